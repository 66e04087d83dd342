package lineardom.console;

import lineardom.io.Columns;

/** The size of the terminal. One smaller than 80 x 24 is treated as that size, and scrolls. */
public record Window(int columns, int rows) {
    public static final Window SMALLEST = new Window(Columns.WIDTH, 24);

    public Window {
        columns = Math.max(Columns.WIDTH, columns);
        rows = Math.max(24, rows);
    }
}

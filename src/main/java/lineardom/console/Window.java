package lineardom.console;

import lineardom.io.Columns;

/** The size of the terminal, in characters. The games need 80 x 24, so a smaller window is treated as that size. */
public record Window(int columns, int rows) {
    private static final int FEWEST_ROWS = 24;
    public static final Window SMALLEST = new Window(Columns.WIDTH, FEWEST_ROWS);

    public Window {
        columns = Math.max(Columns.WIDTH, columns);
        rows = Math.max(FEWEST_ROWS, rows);
    }
}

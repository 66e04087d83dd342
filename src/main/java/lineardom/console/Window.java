package lineardom.console;

/** The size of the terminal. A smaller one is taken for 80 x 24, and scrolls. */
public record Window(int columns, int rows) {
    public static final Window SMALLEST = new Window(Columns.WIDTH, 24);

    public Window {
        columns = Math.max(Columns.WIDTH, columns);
        rows = Math.max(24, rows);
    }
}

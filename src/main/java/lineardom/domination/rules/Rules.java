package lineardom.domination.rules;

/** The size N, the window K, and how each point that the assignment leaves open is read. */
public record Rules(int size, int window, Angle angle, Ban ban, EndOn endOn, Ties ties) {
    public static final int MAX_SIZE = 2000;
    private static final int MOST_PASSES = 12;

    /** Which lines a drawn line bars for the rest of the game. */
    public enum Angle {
        PARALLEL,
        PERPENDICULAR
    }

    /** What the ends of the last K plays bar. */
    public enum Ban {
        ROWS_AND_COLUMNS,
        CELLS
    }

    /** Which invalid plays count toward the two in a row that end the game. */
    public enum EndOn {
        ANGLE,
        INVALID
    }

    /** Which way an exact half goes: toward the far end, or toward the higher end, where drawing starts. */
    public enum Ties {
        END,
        START
    }

    /** The default reading of every open point. */
    public static Rules of(int size, int window) {
        return new Rules(size, window, Angle.PARALLEL, Ban.ROWS_AND_COLUMNS, EndOn.ANGLE, Ties.END);
    }

    /** Time for the bars to lapse, and for each player to decline once more. */
    public int passesToEnd() {
        return Math.min(window, MOST_PASSES - 2) + 2;
    }

    /** The direction that no line may take once a line has been drawn in this one. */
    public Direction barredBy(Direction drawn) {
        return angle == Angle.PARALLEL ? drawn : drawn.quarterTurned();
    }
}

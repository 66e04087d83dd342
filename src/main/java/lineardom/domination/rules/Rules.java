package lineardom.domination.rules;

/** The size N, the window K, and how each point that the assignment leaves open is read. */
public record Rules(int size, int window, Reading reading) {
    public static final int MAX_SIZE = 2000;
    private static final int MOST_PASSES = 12;

    /** Which lines a drawn line bars. */
    public enum Angle {
        PARALLEL,
        PERPENDICULAR
    }

    /** What the ends of the last K plays bar. */
    public enum Ban {
        ROWS_AND_COLUMNS,
        CELLS,
        /** A start bars its cell only as a start, and an end only as an end. */
        SAME_END
    }

    /** Which invalid plays end the game: two in a row, or one by each player however far apart. */
    public enum EndOn {
        ANGLE,
        INVALID,
        EACH_ANGLE,
        EACH_INVALID,
        /** Not even a full board ends the game. */
        NEVER
    }

    /** Which way an exact half goes: toward the lower end, the higher end, or the end that was typed second. */
    public enum Ties {
        END,
        START,
        TYPED
    }

    /** Which cells a line takes. */
    public enum Stroke {
        /** One a step along the longer axis. */
        NEAREST,
        /** Each whose centre is within half a cell of the line. */
        NEAR,
        /** Each whose inside the line passes through. */
        CROSSED
    }

    /** Which cells may be the ends of a line. */
    public enum Ends {
        EMPTY,
        ANY
    }

    /** Whether a rejected line bars its angle too. */
    public enum Against {
        DRAWN,
        TRIED
    }

    /** For how long a line bars its angle. */
    public enum Memory {
        ALL,
        LAST_K
    }

    /** Whether a line may share its midpoint with one of the last K plays. */
    public enum Midpoint {
        FREE,
        BARRED
    }

    /** Whether the angle is tested before the marks and the last K plays, or after every other test. */
    public enum Order {
        ANGLE_FIRST,
        ANGLE_LAST
    }

    /** With every other setting at its default. */
    public Rules(int size, int window, Angle angle, Ban ban, EndOn endOn, Ties ties) {
        this(size, window, Reading.DEFAULT.with(angle).with(ban).with(endOn).with(ties));
    }

    /** The default reading of every open point. */
    public static Rules of(int size, int window) {
        return new Rules(size, window, Reading.DEFAULT);
    }

    /** The same rules, but for one setting. */
    public Rules with(Enum<?> choice) {
        return new Rules(size, window, reading.with(choice));
    }

    public Angle angle() {
        return (Angle) reading.choiceOf(Setting.ANGLE);
    }

    public Ban ban() {
        return (Ban) reading.choiceOf(Setting.BAN);
    }

    public EndOn endOn() {
        return (EndOn) reading.choiceOf(Setting.END_ON);
    }

    public Ties ties() {
        return (Ties) reading.choiceOf(Setting.TIES);
    }

    public Stroke stroke() {
        return (Stroke) reading.choiceOf(Setting.LINE);
    }

    public boolean needsEmptyEnds() {
        return reading.choiceOf(Setting.ENDS) == Ends.EMPTY;
    }

    public boolean rejectedLinesBarAngles() {
        return reading.choiceOf(Setting.AGAINST) == Against.TRIED;
    }

    public boolean anglesLapse() {
        return reading.choiceOf(Setting.WINDOW) == Memory.LAST_K;
    }

    public boolean barsMidpoints() {
        return reading.choiceOf(Setting.MIDPOINT) == Midpoint.BARRED;
    }

    public boolean endsOnAFullBoard() {
        return endOn() != EndOn.NEVER;
    }

    /** Whether a line typed from its other end is another play. */
    public boolean orderOfEndsMatters() {
        return ban() == Ban.SAME_END || ties() == Ties.TYPED && stroke() == Stroke.NEAREST;
    }

    /** Time for the bars to lapse, and for each player to decline once more. */
    public int passesToEnd() {
        return Math.min(window, MOST_PASSES - 2) + 2;
    }

    /** The direction that no line may take once a line has been drawn in this one. */
    public Direction barredBy(Direction drawn) {
        return angle() == Angle.PARALLEL ? drawn : drawn.quarterTurned();
    }

    boolean countsEveryFault() {
        return endOn() == EndOn.INVALID || endOn() == EndOn.EACH_INVALID;
    }

    boolean endsOnAFaultByEach() {
        return endOn() == EndOn.EACH_ANGLE || endOn() == EndOn.EACH_INVALID;
    }

    /** For how many more plays, counting the next, a play stays among the last K. Play 0 is none. */
    int playsLeftInWindow(int play, int playsMade) {
        return play == 0 ? 0 : Math.max(0, window - (playsMade - play));
    }
}

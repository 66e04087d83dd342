package lineardom.domination.rules;

/**
 * The rules of one game of Linear Domination: its two numbers N and K, and its rule settings. Each nested enum lists
 * the choices of one {@link Setting}, with the default first. To <i>bar</i> something is to forbid later lines to use
 * it.
 *
 * @param size N, the number of rows and of columns
 * @param window K, the number of latest plays whose ends restrict the next play
 * @param reading the choice that is made for every setting
 */
public record Rules(int size, int window, Reading reading) {
    public static final int MAX_SIZE = 2000;
    private static final int MAX_PASSES_TO_END = 12;

    /** Whether a drawn line forbids later lines that are parallel to it, or those that are perpendicular to it. */
    public enum Angle {
        PARALLEL,
        PERPENDICULAR
    }

    /** Where the ends of the last K plays forbid a new line to have its ends. */
    public enum Ban {
        ROWS_AND_COLUMNS,
        CELLS,
        /** A start bars its cell only as a start, and an end only as an end. */
        SAME_END
    }

    /**
     * Which invalid plays end the game: only those at a barred angle, or any. It takes two in a row or, with
     * {@code EACH}, one by each player however far apart.
     */
    public enum EndOn {
        ANGLE,
        INVALID,
        EACH_ANGLE,
        EACH_INVALID,
        /** Not even a full board ends the game. */
        NEVER
    }

    /**
     * Which cell a line takes when it passes exactly between two: the one toward its lower end ({@code END}), its upper
     * end ({@code START}), or the end that was typed second ({@code TYPED}).
     */
    public enum Ties {
        END,
        START,
        TYPED
    }

    /** Which cells a line takes. */
    public enum Stroke {
        /** The line takes the nearest cell at each step along its longer axis. */
        NEAREST,
        /** The line takes every cell whose centre is within half a cell of it. */
        NEAR,
        /** The line takes every cell whose inside it passes through. */
        CROSSED
    }

    /** Which cells may be the ends of a line. */
    public enum Ends {
        EMPTY,
        ANY
    }

    /** Whether only the lines that were drawn bar their angle, or the rejected ones too. */
    public enum Against {
        DRAWN,
        TRIED
    }

    /** Whether a line bars its angle for the whole game, or only while it is among the last K plays. */
    public enum Memory {
        ALL,
        LAST_K
    }

    /** Whether a line may share its midpoint with one of the last K plays. */
    public enum Midpoint {
        FREE,
        BARRED
    }

    /**
     * Whether the angle is tested before the ends are, or after every other test. A line that fails several tests is
     * rejected for the first, and that decides whether it counts toward ending the game.
     */
    public enum Order {
        ANGLE_FIRST,
        ANGLE_LAST
    }

    /** Makes rules in which every other setting has its default. */
    public Rules(int size, int window, Angle angle, Ban ban, EndOn endOn, Ties ties) {
        this(size, window, Reading.DEFAULT.with(angle).with(ban).with(endOn).with(ties));
    }

    /** Returns the rules with every setting at its default. */
    public static Rules of(int size, int window) {
        return new Rules(size, window, Reading.DEFAULT);
    }

    /** Returns the same rules with one setting changed to the given choice. */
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

    /** Tells whether a barred angle becomes free again after K plays. */
    public boolean anglesLapse() {
        return reading.choiceOf(Setting.WINDOW) == Memory.LAST_K;
    }

    public boolean barsMidpoints() {
        return reading.choiceOf(Setting.MIDPOINT) == Midpoint.BARRED;
    }

    public boolean endsOnAFullBoard() {
        return endOn() != EndOn.NEVER;
    }

    /** Tells whether exchanging a line's start and end can change what it does. */
    public boolean orderOfEndsMatters() {
        return ban() == Ban.SAME_END || ties() == Ties.TYPED && stroke() == Stroke.NEAREST;
    }

    /**
     * Returns how many passes in a row end the game: K for the recent plays' bars to expire, and then one more by each
     * player. There is a cap, since K may be huge.
     */
    public int passesToEnd() {
        return Math.min(window, MAX_PASSES_TO_END - 2) + 2;
    }

    /** Returns the direction that becomes forbidden when a line is drawn in the given one. */
    public Direction barredBy(Direction drawn) {
        return angle() == Angle.PARALLEL ? drawn : drawn.quarterTurned();
    }

    /** Tells whether any invalid play counts toward ending the game, and not only one at a barred angle. */
    boolean countsEveryFault() {
        return endOn() == EndOn.INVALID || endOn() == EndOn.EACH_INVALID;
    }

    /** Tells whether the two invalid plays that end the game may be any distance apart. */
    boolean endsOnAFaultByEach() {
        return endOn() == EndOn.EACH_ANGLE || endOn() == EndOn.EACH_INVALID;
    }

    /** Returns for how many more plays, counting the next, a play stays among the last K. Play 0 stands for no play. */
    int playsLeftInWindow(int play, int playsMade) {
        return play == 0 ? 0 : Math.max(0, window - (playsMade - play));
    }
}

package lineardom.domination.rules;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Decides whether a line may be drawn. It must pass these tests, whose numbers are used throughout the package:
 *
 * <ol>
 *   <li>Both ends are on the board.
 *   <li>The ends are different cells.
 *   <li>The line is not parallel (or, under {@code angle=perpendicular}, perpendicular) to an earlier line.
 *   <li>Both ends are empty.
 *   <li>Neither end is in a row or column (or, as {@link Rules.Ban} says, on a cell) where one of the last K plays had
 *       an end.
 *   <li>Under {@code midpoint=barred}, none of the last K plays had the same midpoint.
 * </ol>
 *
 * <p>A line's <i>ends</i> are its two endpoints, and <i>barred</i> means forbidden by an earlier play. The first test
 * to fail gives the reason, and a line's start is tested before its end. Under {@code order=angle-last}, test 3 is made
 * last.
 */
public final class Validator {
    private final Rules rules;
    private final Board board;
    private final RecentEnds recentEnds;
    private final BarredAngles angles;

    /** For test 6, this maps each midpoint on the board to the latest play that had it. */
    private final Map<Integer, Integer> midpoints;

    public Validator(Rules rules, Board board) {
        this.rules = rules;
        this.board = board;
        this.recentEnds = new RecentEnds(rules, board);
        this.angles = new BarredAngles(rules);
        this.midpoints = new HashMap<>();
    }

    private Validator(Validator other, Board board) {
        this.rules = other.rules;
        this.board = board;
        this.recentEnds = new RecentEnds(other.recentEnds, board);
        this.angles = other.angles.copy();
        this.midpoints = new HashMap<>(other.midpoints);
    }

    /** Returns a validator for a copy of the board, which remembers the same plays. */
    public Validator copyFor(Board copy) {
        return new Validator(this, copy);
    }

    /** Returns why the line would be invalid as the next play, or nothing if it would be valid. */
    public Optional<Fault> faultOf(Line line) {
        List<Fault> faults = faultsOf(line);
        return faults.isEmpty() ? Optional.empty() : Optional.of(faults.get(0));
    }

    /** Returns every fault of the line, in the order of the tests. */
    public List<Fault> faultsOf(Line line) {
        List<Fault> faults = new ArrayList<>();
        List<Cell> ends = line.isOneCell() ? List.of(line.start()) : List.of(line.start(), line.end());
        for (Cell end : ends) {
            if (!board.contains(end)) {
                faults.add(new Fault.OffBoard(end));
            }
        }
        int barredBy = line.isOneCell() ? 0 : angles.earliestPlay(line.direction());
        if (line.isOneCell()) {
            faults.add(new Fault.OneCell());
        }
        int faultsBeforeAngleTest = faults.size();
        for (Cell end : ends) {
            if (board.contains(end) && !mayBeAnEnd(end)) {
                faults.add(new Fault.NotEmpty(end));
            }
        }
        recentEnds.addFaults(line, faults);
        if (playsLeftFor(latestWithMidpointOf(line)) > 0) {
            faults.add(new Fault.SameMidpoint(latestWithMidpointOf(line)));
        }
        if (barredBy > 0) {
            boolean angleLast = rules.reading().choiceOf(Setting.ORDER) == Rules.Order.ANGLE_LAST;
            int position = angleLast ? faults.size() : faultsBeforeAngleTest;
            faults.add(position, new Fault.BarredAngle(rules.angle(), barredBy));
        }
        return faults;
    }

    /** Tells whether a cell of the board passes test 4, which asks that an end be empty. */
    public boolean mayBeAnEnd(Cell cell) {
        return !rules.needsEmptyEnds() || board.isEmpty(cell);
    }

    /** Returns the indexes of the cells on which a line may now start or end, by tests 4 and 5. */
    public BitSet openEnds() {
        BitSet cells = new BitSet();
        cells.set(0, rules.size() * rules.size());
        if (rules.needsEmptyEnds()) {
            board.clearMarked(cells);
        }
        recentEnds.clearBarred(cells);
        return cells;
    }

    /** Tells whether the line's angle is barred for the rest of the game. Its ends must be different cells. */
    public boolean isBarredForGood(Line line) {
        return !rules.anglesLapse() && angles.earliestPlay(line.direction()) > 0;
    }

    /** Returns for how many more plays, counting the next, temporary bars forbid a line between two board cells. */
    public int playsBarred(Line line) {
        int angle = rules.anglesLapse() ? angles.latestPlay(line.direction()) : 0;
        int ends = Math.max(recentEnds.playsBarredAsStart(line.start()), recentEnds.playsBarredAsEnd(line.end()));
        return Math.max(ends, playsLeftFor(Math.max(angle, latestWithMidpointOf(line))));
    }

    /** Records what a turn forbids. Any line bars its ends for K plays, and a drawn line also bars a direction. */
    public void remember(Turn turn) {
        recentEnds.add(turn.play());
        angles.remember(turn);
        if (rules.barsMidpoints() && turn.play() instanceof Line line && hasMidpointOnTheBoard(line)) {
            midpoints.put(midpointKey(line), turn.number());
        }
    }

    public RecentEnds recentEnds() {
        return recentEnds;
    }

    /** Returns each direction that no line may take, with the earliest play that bars it. */
    public Map<Direction, Integer> barredDirections() {
        return Collections.unmodifiableMap(angles.earliestPlays());
    }

    private int playsLeftFor(int play) {
        return rules.playsLeftInWindow(play, recentEnds.plays());
    }

    private int latestWithMidpointOf(Line line) {
        return rules.barsMidpoints() && hasMidpointOnTheBoard(line) ? midpoints.getOrDefault(midpointKey(line), 0) : 0;
    }

    private boolean hasMidpointOnTheBoard(Line line) {
        return Math.min(line.rowSum(), line.columnSum()) >= 2
                && Math.max(line.rowSum(), line.columnSum()) <= 2L * rules.size();
    }

    private int midpointKey(Line line) {
        return (int) (line.rowSum() * 2 * rules.size() + line.columnSum());
    }
}

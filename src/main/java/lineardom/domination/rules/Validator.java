package lineardom.domination.rules;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A line is valid when its ends are on the board, are two cells, make no barred angle with a drawn line, are empty, and
 * were not used by the last K plays. The first test to fail gives the reason, start before end.
 */
public final class Validator {
    private final Rules rules;
    private final Board board;
    private final RecentEnds recentEnds;
    private final BarredAngles angles;

    /** Test 6: the latest play to have each midpoint on the board. */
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

    /** A validator that remembers the same plays, for a copy of the board. */
    public Validator copyFor(Board copy) {
        return new Validator(this, copy);
    }

    /** Why the line would be invalid as the next play; empty if it would be valid. */
    public Optional<Fault> faultOf(Line line) {
        List<Fault> faults = faultsOf(line);
        return faults.isEmpty() ? Optional.empty() : Optional.of(faults.get(0));
    }

    /** Every way in which the line fails, in the order of the tests. */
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
        int beforeTheLaterTests = faults.size();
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
            boolean last = rules.reading().choiceOf(Setting.ORDER) == Rules.Order.ANGLE_LAST;
            faults.add(last ? faults.size() : beforeTheLaterTests, new Fault.BarredAngle(rules.angle(), barredBy));
        }
        return faults;
    }

    /** Test 4, for a cell on the board. */
    public boolean mayBeAnEnd(Cell cell) {
        return !rules.needsEmptyEnds() || board.isEmpty(cell);
    }

    /** By index, the cells that tests 4 and 5 let be one end or the other. */
    public BitSet openEnds() {
        BitSet cells = new BitSet();
        cells.set(0, rules.size() * rules.size());
        if (rules.needsEmptyEnds()) {
            board.clearMarked(cells);
        }
        recentEnds.clearBarred(cells);
        return cells;
    }

    /** Whether test 3 will fail the line however long one waits. Only for two different ends. */
    public boolean isBarredForGood(Line line) {
        return !rules.anglesLapse() && angles.earliestPlay(line.direction()) > 0;
    }

    /** For how many more plays, counting the next, the bars that lapse forbid a line between two cells. */
    public int playsBarred(Line line) {
        int angle = rules.anglesLapse() ? angles.latestPlay(line.direction()) : 0;
        int ends = Math.max(recentEnds.playsBarredAsStart(line.start()), recentEnds.playsBarredAsEnd(line.end()));
        return Math.max(ends, playsLeftFor(Math.max(angle, latestWithMidpointOf(line))));
    }

    /** Every play bars its ends for a while, and a line that was drawn bars a direction. */
    public void remember(Turn turn) {
        recentEnds.add(turn.play());
        angles.remember(turn);
        if (rules.barsMidpoints() && turn.play() instanceof Line line && hasMidpointOnTheBoard(line)) {
            midpoints.put(midpointOf(line), turn.number());
        }
    }

    public RecentEnds recentEnds() {
        return recentEnds;
    }

    /** Each direction that no line may take, with the earliest play that barred it. */
    public Map<Direction, Integer> barredDirections() {
        return Collections.unmodifiableMap(angles.earliestPlays());
    }

    private int playsLeftFor(int play) {
        return rules.playsLeftInWindow(play, recentEnds.plays());
    }

    private int latestWithMidpointOf(Line line) {
        return rules.barsMidpoints() && hasMidpointOnTheBoard(line) ? midpoints.getOrDefault(midpointOf(line), 0) : 0;
    }

    private boolean hasMidpointOnTheBoard(Line line) {
        return Math.min(line.rowSum(), line.columnSum()) >= 2
                && Math.max(line.rowSum(), line.columnSum()) <= 2L * rules.size();
    }

    private int midpointOf(Line line) {
        return (int) (line.rowSum() * 2 * rules.size() + line.columnSum());
    }
}

package lineardom.domination.generating;

import java.util.ArrayList;
import java.util.List;
import lineardom.domination.rules.Board;
import lineardom.domination.rules.Cell;
import lineardom.domination.rules.Fault;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Outcome;
import lineardom.domination.rules.Rasterizer;
import lineardom.domination.rules.Referee;
import lineardom.domination.rules.Turn;

/**
 * A line that is considered as the next play, with the coverage goals that it would meet. A line that leaves the board
 * meets none.
 */
final class CandidatePlay {
    private final Referee referee;
    private final Board board;
    private final List<Turn> earlier;
    private final Line line;
    private final List<Fault> faults;
    private final List<Cell> cells;
    private final List<Check> checks = new ArrayList<>();

    /** A goal and its witnesses, which are the cells where a program that makes that mistake has a wrong board. */
    record Check(CoverageGoal goal, List<Cell> witnesses) {}

    CandidatePlay(Referee referee, List<Turn> earlier, Line line) {
        this.referee = referee;
        this.board = referee.board();
        this.earlier = earlier;
        this.line = line;
        this.faults = referee.validator().faultsOf(line);
        Rasterizer rasterizer = new Rasterizer(referee.rules());
        if (!board.contains(line.start()) || !board.contains(line.end())) {
            this.cells = List.of();
            return;
        }
        this.cells = line.start().equals(line.end()) ? List.of(line.start()) : rasterizer.cellsOf(line);
        if (referee.isOver()) {
            add(faults.isEmpty() ? endings() : List.of(), cells);
        } else if (faults.isEmpty()) {
            add(new RecentPlayGoals(referee.rules(), earlier, line).ofNearMisses(), cells);
            add(new AngleGoals(referee.rules(), earlier, line).ofNearMisses(), cells);
            addDrawing(rasterizer);
        } else {
            add(faults.size() == 1 ? rejection(faults.get(0)) : List.of(), cells);
            addRunOfFaults();
        }
    }

    Line line() {
        return line;
    }

    List<Check> checks() {
        return checks;
    }

    int kindsOfFault() {
        return (int) faults.stream().map(PlayAttribute::of).distinct().count();
    }

    /** Returns the cells that the play would draw, which are none if it is invalid or the game is over. */
    List<Cell> drawn() {
        return faults.isEmpty() && !referee.isOver() ? cells : List.of();
    }

    private List<CoverageGoal> rejection(Fault fault) {
        RecentPlayGoals bars = new RecentPlayGoals(referee.rules(), earlier, line);
        if (fault instanceof Fault.OneCell) {
            return List.of(CoverageGoal.of(Topic.ONE_CELL));
        }
        if (fault instanceof Fault.BarredAngle) {
            return new AngleGoals(referee.rules(), earlier, line).ofRejection();
        }
        if (fault instanceof Fault.NotEmpty marked) {
            boolean wasAnEnd = earlier.stream()
                    .map(turn -> (Line) turn.play())
                    .anyMatch(other ->
                            marked.end().equals(other.start()) || marked.end().equals(other.end()));
            return List.of(
                    CoverageGoal.of(
                            Topic.NOT_EMPTY,
                            endAt(marked.end()),
                            ownerOf(marked.end()),
                            PlayAttribute.of(referee.toPlay())),
                    CoverageGoal.of(Topic.NOT_EMPTY, wasAnEnd ? PlayAttribute.LAST : PlayAttribute.INSIDE));
        }
        if (fault instanceof Fault.RowUsed || fault instanceof Fault.ColumnUsed) {
            return bars.ofRejection(fault instanceof Fault.RowUsed ? Topic.ROW : Topic.COLUMN);
        }
        return bars.ofRejection(fault instanceof Fault.CellUsed ? Topic.CELL : Topic.MIDPOINT);
    }

    private void addDrawing(Rasterizer rasterizer) {
        PlayAttribute shape = PlayAttribute.shapeOf(line);
        PlayAttribute down = line.endRow() < line.startRow() ? PlayAttribute.UP : PlayAttribute.DOWN;
        PlayAttribute across = line.endColumn() < line.startColumn() ? PlayAttribute.LEFT : PlayAttribute.RIGHT;
        add(
                List.of(
                        CoverageGoal.of(Topic.LINE, shape, down, across),
                        CoverageGoal.of(Topic.LINE, PlayAttribute.of(before(1)))),
                cells);
        for (Cell end : List.of(line.start(), line.end())) {
            add(
                    List.of(
                            CoverageGoal.of(Topic.LINE, endAt(end), shape),
                            CoverageGoal.of(Topic.LINE, endAt(end), down, across)),
                    List.of(end));
            add(List.of(CoverageGoal.of(Topic.LINE, endAt(end), PlayAttribute.ROW, placeOf(end.row()))), cells);
            add(List.of(CoverageGoal.of(Topic.LINE, endAt(end), PlayAttribute.COLUMN, placeOf(end.column()))), cells);
            add(
                    Math.max(end.row(), end.column()) > 9
                            ? List.of(CoverageGoal.of(Topic.TWO_DIGITS, endAt(end)))
                            : List.of(),
                    cells);
            add(
                    board.isEmpty(end)
                            ? List.of()
                            : List.of(CoverageGoal.of(Topic.MARKED_END, endAt(end), ownerOf(end))),
                    cells);
        }
        for (Cell cell : cells) {
            if (board.belongsTo(referee.toPlay(), cell)) {
                checks.add(
                        new Check(CoverageGoal.of(Topic.OWN_MARK, PlayAttribute.of(referee.toPlay())), List.of(cell)));
            } else if (!board.isEmpty(cell) && wasFirstTheOthers(cell)) {
                add(
                        List.of(
                                CoverageGoal.of(Topic.FLIP, PlayAttribute.of(referee.toPlay())),
                                CoverageGoal.of(Topic.FLIP, shape)),
                        List.of(cell));
            }
        }
        for (Rasterizer.Step step : rasterizer.stepsOf(line)) {
            int exact = step.rowTimes() % step.steps() == 0 ? step.columnTimes() : step.rowTimes();
            int twiceOver = 2 * (exact % step.steps());
            if (twiceOver == step.steps()) {
                PlayAttribute parity = exact / step.steps() % 2 == 0 ? PlayAttribute.EVEN : PlayAttribute.ODD;
                add(List.of(CoverageGoal.of(Topic.HALF, shape, down, across, parity)), step.cells());
            } else if (twiceOver > 0) {
                PlayAttribute nearerCell = twiceOver < step.steps() ? PlayAttribute.FIRST : PlayAttribute.LAST;
                add(List.of(CoverageGoal.of(Topic.ROUNDING, shape, down, across, nearerCell)), step.cells());
            }
        }
    }

    /**
     * Tells whether the opponent marked the cell first. Otherwise it is only flipped back, and a program that never
     * flips would show the same mark.
     */
    private boolean wasFirstTheOthers(Cell cell) {
        return earlier.stream()
                .filter(turn -> turn.outcome() instanceof Outcome.Drawn drawn
                        && drawn.cells().contains(cell))
                .limit(1)
                .anyMatch(turn -> turn.player() != referee.toPlay());
    }

    /**
     * Adds the goals for invalid plays that must not end the game. They have no witness cells, because a program that
     * stops here misses the next valid line wherever that lies.
     */
    private void addRunOfFaults() {
        PlayAttribute now = angleOrOther(PlayAttribute.of(faults.get(0)));
        PlayAttribute last = angleOrOther(PlayAttribute.of(before(1)));
        PlayAttribute secondLast = angleOrOther(PlayAttribute.of(before(2)));
        if (last != PlayAttribute.VALID) {
            checks.add(new Check(CoverageGoal.of(Topic.GOES_ON, last, now), List.of()));
        }
        if (secondLast == now) {
            checks.add(new Check(CoverageGoal.of(Topic.GOES_ON, secondLast, last, now), List.of()));
        }
    }

    /**
     * Returns the goals of a play after the end. They record each fault of the play that ended the game, since only its
     * first fault should count toward the ending.
     */
    private List<CoverageGoal> endings() {
        Referee before = Referee.after(referee.rules(), referee.plays().subList(0, earlier.size() - 1));
        Turn last = earlier.get(earlier.size() - 1);
        List<CoverageGoal> goals =
                new ArrayList<>(List.of(CoverageGoal.of(Topic.ENDS, PlayAttribute.of(last.player()))));
        List<Fault> failed = before.validator().faultsOf((Line) last.play());
        for (Fault fault : failed) {
            goals.add(CoverageGoal.of(Topic.ENDS, PlayAttribute.of(last.outcome()), PlayAttribute.of(fault)));
        }
        return goals;
    }

    private void add(List<CoverageGoal> goals, List<Cell> at) {
        if (!goals.isEmpty()) {
            List<Cell> changed = new ArrayList<>(at);
            changed.removeIf(cell -> board.belongsTo(referee.toPlay(), cell));
            for (CoverageGoal goal : changed.isEmpty() ? List.<CoverageGoal>of() : goals) {
                checks.add(new Check(goal, changed));
            }
        }
    }

    /** Returns the outcome of an earlier play. A play from before the game's start counts as a pass. */
    private Outcome before(int playsAgo) {
        return earlier.size() < playsAgo
                ? new Outcome.Passed()
                : earlier.get(earlier.size() - playsAgo).outcome();
    }

    private static PlayAttribute angleOrOther(PlayAttribute outcome) {
        return outcome == PlayAttribute.VALID || outcome == PlayAttribute.ANGLE ? outcome : PlayAttribute.USED;
    }

    private PlayAttribute endAt(Cell cell) {
        return cell.equals(line.start()) ? PlayAttribute.START : PlayAttribute.END;
    }

    private PlayAttribute ownerOf(Cell cell) {
        return board.belongsTo(referee.toPlay(), cell) ? PlayAttribute.OWN : PlayAttribute.OTHERS;
    }

    private PlayAttribute placeOf(int rowOrColumn) {
        return rowOrColumn == 1
                ? PlayAttribute.FIRST
                : rowOrColumn == board.size() ? PlayAttribute.LAST : PlayAttribute.INSIDE;
    }
}

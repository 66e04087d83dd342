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
 * A line that is considered as the next play of a generated test file, with the {@link CoverageGoal}s that it would
 * meet. These are the situations in which it would catch a mistake in a student's program. An invalid line tests a rule
 * only if it breaks no other, and a valid line tests drawing and the rules that it nearly breaks. A line that leaves
 * the board meets no goal.
 */
final class CandidatePlay {
    private final Referee referee;
    private final Board board;
    private final List<Turn> earlier;
    private final Line line;
    private final List<Fault> faults;
    private final List<Cell> cells;
    private final List<GoalWitnesses> goalsMet = new ArrayList<>();

    /** A goal and its <i>witnesses</i>, the cells that a program would get wrong if it failed the goal. */
    record GoalWitnesses(CoverageGoal goal, List<Cell> witnesses) {}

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
            add(faults.isEmpty() ? goalsAfterTheEnd() : List.of(), cells);
        } else if (faults.isEmpty()) {
            add(new RecentPlayGoals(referee.rules(), earlier, line).ofNearMisses(), cells);
            add(new AngleGoals(referee.rules(), earlier, line).ofNearMisses(), cells);
            addDrawingGoals(rasterizer);
        } else {
            add(faults.size() == 1 ? rejectionGoals(faults.get(0)) : List.of(), cells);
            addGameGoesOnGoals();
        }
    }

    Line line() {
        return line;
    }

    List<GoalWitnesses> goalsMet() {
        return goalsMet;
    }

    int kindsOfFault() {
        return (int) faults.stream().map(PlayAttribute::of).distinct().count();
    }

    /** Returns the cells that the play would draw, which are none if it is invalid or the game is over. */
    List<Cell> drawn() {
        return faults.isEmpty() && !referee.isOver() ? cells : List.of();
    }

    private List<CoverageGoal> rejectionGoals(Fault fault) {
        RecentPlayGoals recentPlays = new RecentPlayGoals(referee.rules(), earlier, line);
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
                    CoverageGoal.of(Topic.NOT_EMPTY, wasAnEnd ? PlayAttribute.WAS_AN_END : PlayAttribute.INSIDE));
        }
        if (fault instanceof Fault.RowUsed || fault instanceof Fault.ColumnUsed) {
            return recentPlays.ofRejection(fault instanceof Fault.RowUsed ? Topic.ROW_USED : Topic.COLUMN_USED);
        }
        return recentPlays.ofRejection(fault instanceof Fault.CellUsed ? Topic.CELL_USED : Topic.MIDPOINT_USED);
    }

    private void addDrawingGoals(Rasterizer rasterizer) {
        PlayAttribute shape = PlayAttribute.shapeOf(line);
        PlayAttribute down = line.endRow() < line.startRow() ? PlayAttribute.UP : PlayAttribute.DOWN;
        PlayAttribute across = line.endColumn() < line.startColumn() ? PlayAttribute.LEFT : PlayAttribute.RIGHT;
        add(
                List.of(
                        CoverageGoal.of(Topic.VALID_LINE, shape, down, across),
                        CoverageGoal.of(Topic.VALID_LINE, PlayAttribute.of(outcomeOf(1)))),
                cells);
        for (Cell end : List.of(line.start(), line.end())) {
            add(
                    List.of(
                            CoverageGoal.of(Topic.VALID_LINE, endAt(end), shape),
                            CoverageGoal.of(Topic.VALID_LINE, endAt(end), down, across)),
                    List.of(end));
            CoverageGoal row = CoverageGoal.of(Topic.VALID_LINE, endAt(end), PlayAttribute.ROW, placeOf(end.row()));
            CoverageGoal column =
                    CoverageGoal.of(Topic.VALID_LINE, endAt(end), PlayAttribute.COLUMN, placeOf(end.column()));
            add(List.of(row, column), cells);
            if (Math.max(end.row(), end.column()) > 9) {
                add(List.of(CoverageGoal.of(Topic.TWO_DIGITS, endAt(end))), cells);
            }
            if (!board.isEmpty(end)) {
                add(List.of(CoverageGoal.of(Topic.MARKED_END, endAt(end), ownerOf(end))), cells);
            }
        }
        for (Cell cell : cells) {
            if (board.belongsTo(referee.toPlay(), cell)) {
                goalsMet.add(new GoalWitnesses(
                        CoverageGoal.of(Topic.OWN_MARK, PlayAttribute.of(referee.toPlay())), List.of(cell)));
            } else if (!board.isEmpty(cell) && wasFirstMarkedByOpponent(cell)) {
                add(
                        List.of(
                                CoverageGoal.of(Topic.FLIP, PlayAttribute.of(referee.toPlay())),
                                CoverageGoal.of(Topic.FLIP, shape)),
                        List.of(cell));
            }
        }
        for (Rasterizer.Step step : rasterizer.stepsOf(line)) {
            int exact = step.rowTimes() % step.steps() == 0 ? step.columnTimes() : step.rowTimes();
            int twiceRemainder = 2 * (exact % step.steps());
            if (twiceRemainder == step.steps()) {
                // Both parities are wanted, since some languages round a half to the even neighbour.
                PlayAttribute parity = PlayAttribute.parityOf(exact / step.steps());
                add(List.of(CoverageGoal.of(Topic.EXACT_HALF, shape, down, across, parity)), step.cells());
            } else if (twiceRemainder > 0) {
                PlayAttribute rounding =
                        twiceRemainder < step.steps() ? PlayAttribute.ROUNDED_DOWN : PlayAttribute.ROUNDED_UP;
                add(List.of(CoverageGoal.of(Topic.ROUNDING, shape, down, across, rounding)), step.cells());
            }
        }
    }

    /**
     * Tells whether the opponent marked the cell first. Otherwise it is only flipped back, and a program that never
     * flips would show the same mark.
     */
    private boolean wasFirstMarkedByOpponent(Cell cell) {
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
    private void addGameGoesOnGoals() {
        PlayAttribute now = angleOrOther(PlayAttribute.of(faults.get(0)));
        PlayAttribute last = angleOrOther(PlayAttribute.of(outcomeOf(1)));
        PlayAttribute secondLast = angleOrOther(PlayAttribute.of(outcomeOf(2)));
        if (last != PlayAttribute.VALID) {
            goalsMet.add(new GoalWitnesses(CoverageGoal.of(Topic.GAME_GOES_ON, last, now), List.of()));
        }
        if (secondLast == now) {
            goalsMet.add(new GoalWitnesses(CoverageGoal.of(Topic.GAME_GOES_ON, secondLast, last, now), List.of()));
        }
    }

    /**
     * Returns the goals of a play after the end. They record each fault of the play that ended the game, since only its
     * first fault should count toward the ending.
     */
    private List<CoverageGoal> goalsAfterTheEnd() {
        Referee before = Referee.after(referee.rules(), referee.plays().subList(0, earlier.size() - 1));
        Turn last = earlier.get(earlier.size() - 1);
        List<CoverageGoal> goals =
                new ArrayList<>(List.of(CoverageGoal.of(Topic.PLAY_AFTER_END, PlayAttribute.of(last.player()))));
        List<Fault> failed = before.validator().faultsOf((Line) last.play());
        for (Fault fault : failed) {
            goals.add(CoverageGoal.of(Topic.PLAY_AFTER_END, PlayAttribute.of(last.outcome()), PlayAttribute.of(fault)));
        }
        return goals;
    }

    /**
     * Records the goals. Their witnesses are the affected cells that are not yet the player's, and there must be one.
     */
    private void add(List<CoverageGoal> goals, List<Cell> affected) {
        if (!goals.isEmpty()) {
            List<Cell> changed = new ArrayList<>(affected);
            changed.removeIf(cell -> board.belongsTo(referee.toPlay(), cell));
            for (CoverageGoal goal : changed.isEmpty() ? List.<CoverageGoal>of() : goals) {
                goalsMet.add(new GoalWitnesses(goal, changed));
            }
        }
    }

    /** Returns the outcome of an earlier play. A play from before the game's start counts as a pass. */
    private Outcome outcomeOf(int playsAgo) {
        return earlier.size() < playsAgo
                ? new Outcome.Passed()
                : earlier.get(earlier.size() - playsAgo).outcome();
    }

    private static PlayAttribute angleOrOther(PlayAttribute outcome) {
        return outcome == PlayAttribute.VALID || outcome == PlayAttribute.ANGLE ? outcome : PlayAttribute.OTHER_FAULT;
    }

    private PlayAttribute endAt(Cell cell) {
        return cell.equals(line.start()) ? PlayAttribute.START : PlayAttribute.END;
    }

    private PlayAttribute ownerOf(Cell cell) {
        return board.belongsTo(referee.toPlay(), cell) ? PlayAttribute.OWN : PlayAttribute.OPPONENTS;
    }

    private PlayAttribute placeOf(int rowOrColumn) {
        return rowOrColumn == 1
                ? PlayAttribute.FIRST
                : rowOrColumn == board.size() ? PlayAttribute.LAST : PlayAttribute.INSIDE;
    }
}

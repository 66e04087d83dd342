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

/** All that a line would test as the next play. One that is off the board tests nothing here. */
final class Probe {
    private final Referee referee;
    private final Board board;
    private final List<Turn> earlier;
    private final Line line;
    private final List<Fault> faults;
    private final List<Cell> cells;
    private final List<Check> checks = new ArrayList<>();

    /** A purpose, and the cells on which a program that errs there differs, unless later lines cover them all. */
    record Check(Purpose purpose, List<Cell> witnesses) {}

    Probe(Referee referee, List<Turn> earlier, Line line) {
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
            add(new BarPurposes(referee.rules(), earlier, line).ofNearMisses(), cells);
            add(new AnglePurposes(referee.rules(), earlier, line).ofNearMisses(), cells);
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
        return (int) faults.stream().map(Facet::of).distinct().count();
    }

    /** None, unless it is valid. */
    List<Cell> drawn() {
        return faults.isEmpty() && !referee.isOver() ? cells : List.of();
    }

    private List<Purpose> rejection(Fault fault) {
        BarPurposes bars = new BarPurposes(referee.rules(), earlier, line);
        if (fault instanceof Fault.OneCell) {
            return List.of(Purpose.of(Topic.ONE_CELL));
        }
        if (fault instanceof Fault.BarredAngle) {
            return new AnglePurposes(referee.rules(), earlier, line).ofRejection();
        }
        if (fault instanceof Fault.NotEmpty marked) {
            boolean wasAnEnd = earlier.stream()
                    .map(turn -> (Line) turn.play())
                    .anyMatch(other ->
                            marked.end().equals(other.start()) || marked.end().equals(other.end()));
            return List.of(
                    Purpose.of(Topic.NOT_EMPTY, endAt(marked.end()), ownerOf(marked.end()), Facet.of(referee.toPlay())),
                    Purpose.of(Topic.NOT_EMPTY, wasAnEnd ? Facet.LAST : Facet.INSIDE));
        }
        if (fault instanceof Fault.RowUsed || fault instanceof Fault.ColumnUsed) {
            return bars.ofRejection(fault instanceof Fault.RowUsed ? Topic.ROW : Topic.COLUMN);
        }
        return bars.ofRejection(fault instanceof Fault.CellUsed ? Topic.CELL : Topic.MIDPOINT);
    }

    private void addDrawing(Rasterizer rasterizer) {
        Facet shape = Facet.shapeOf(line);
        Facet down = line.endRow() < line.startRow() ? Facet.UP : Facet.DOWN;
        Facet across = line.endColumn() < line.startColumn() ? Facet.LEFT : Facet.RIGHT;
        add(List.of(Purpose.of(Topic.LINE, shape, down, across), Purpose.of(Topic.LINE, Facet.of(before(1)))), cells);
        for (Cell end : List.of(line.start(), line.end())) {
            add(
                    List.of(
                            Purpose.of(Topic.LINE, endAt(end), shape),
                            Purpose.of(Topic.LINE, endAt(end), down, across)),
                    List.of(end));
            add(List.of(Purpose.of(Topic.LINE, endAt(end), Facet.ROW, placeOf(end.row()))), cells);
            add(List.of(Purpose.of(Topic.LINE, endAt(end), Facet.COLUMN, placeOf(end.column()))), cells);
            add(
                    Math.max(end.row(), end.column()) > 9
                            ? List.of(Purpose.of(Topic.TWO_DIGITS, endAt(end)))
                            : List.of(),
                    cells);
            add(
                    board.isEmpty(end) ? List.of() : List.of(Purpose.of(Topic.MARKED_END, endAt(end), ownerOf(end))),
                    cells);
        }
        for (Cell cell : cells) {
            if (board.belongsTo(referee.toPlay(), cell)) {
                checks.add(new Check(Purpose.of(Topic.OWN_MARK, Facet.of(referee.toPlay())), List.of(cell)));
            } else if (!board.isEmpty(cell) && wasFirstTheOthers(cell)) {
                add(
                        List.of(Purpose.of(Topic.FLIP, Facet.of(referee.toPlay())), Purpose.of(Topic.FLIP, shape)),
                        List.of(cell));
            }
        }
        for (Rasterizer.Step step : rasterizer.stepsOf(line)) {
            int exact = step.rowTimes() % step.steps() == 0 ? step.columnTimes() : step.rowTimes();
            int twiceOver = 2 * (exact % step.steps());
            if (twiceOver == step.steps()) {
                Facet parity = exact / step.steps() % 2 == 0 ? Facet.EVEN : Facet.ODD;
                add(List.of(Purpose.of(Topic.HALF, shape, down, across, parity)), step.cells());
            } else if (twiceOver > 0) {
                Facet way = twiceOver < step.steps() ? Facet.FIRST : Facet.LAST;
                add(List.of(Purpose.of(Topic.ROUNDING, shape, down, across, way)), step.cells());
            }
        }
    }

    /** A cell that is flipped back looks the same to a program that never flips. */
    private boolean wasFirstTheOthers(Cell cell) {
        return earlier.stream()
                .filter(turn -> turn.outcome() instanceof Outcome.Drawn drawn
                        && drawn.cells().contains(cell))
                .limit(1)
                .anyMatch(turn -> turn.player() != referee.toPlay());
    }

    /** A program that ends the game here misses the next valid line, wherever that lies. */
    private void addRunOfFaults() {
        Facet now = angleOrOther(Facet.of(faults.get(0)));
        Facet last = angleOrOther(Facet.of(before(1)));
        Facet secondLast = angleOrOther(Facet.of(before(2)));
        if (last != Facet.VALID) {
            checks.add(new Check(Purpose.of(Topic.GOES_ON, last, now), List.of()));
        }
        if (secondLast == now) {
            checks.add(new Check(Purpose.of(Topic.GOES_ON, secondLast, last, now), List.of()));
        }
    }

    /** A play that fails several tests must count toward the end by the first of them. */
    private List<Purpose> endings() {
        Referee before = Referee.after(referee.rules(), referee.plays().subList(0, earlier.size() - 1));
        Turn last = earlier.get(earlier.size() - 1);
        List<Purpose> purposes = new ArrayList<>(List.of(Purpose.of(Topic.ENDS, Facet.of(last.player()))));
        List<Fault> failed = before.validator().faultsOf((Line) last.play());
        for (Fault fault : failed) {
            purposes.add(Purpose.of(Topic.ENDS, Facet.of(last.outcome()), Facet.of(fault)));
        }
        return purposes;
    }

    private void add(List<Purpose> purposes, List<Cell> at) {
        if (!purposes.isEmpty()) {
            List<Cell> changed = new ArrayList<>(at);
            changed.removeIf(cell -> board.belongsTo(referee.toPlay(), cell));
            for (Purpose purpose : changed.isEmpty() ? List.<Purpose>of() : purposes) {
                checks.add(new Check(purpose, changed));
            }
        }
    }

    /** Before the first play, nothing was wrong. */
    private Outcome before(int playsAgo) {
        return earlier.size() < playsAgo
                ? new Outcome.Passed()
                : earlier.get(earlier.size() - playsAgo).outcome();
    }

    private static Facet angleOrOther(Facet outcome) {
        return outcome == Facet.VALID || outcome == Facet.ANGLE ? outcome : Facet.USED;
    }

    private Facet endAt(Cell cell) {
        return cell.equals(line.start()) ? Facet.START : Facet.END;
    }

    private Facet ownerOf(Cell cell) {
        return board.belongsTo(referee.toPlay(), cell) ? Facet.OWN : Facet.OTHERS;
    }

    private Facet placeOf(int rowOrColumn) {
        return rowOrColumn == 1 ? Facet.FIRST : rowOrColumn == board.size() ? Facet.LAST : Facet.INSIDE;
    }
}

package lineardom.domination.grading.expected;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import lineardom.domination.rules.Board;
import lineardom.domination.rules.Cell;
import lineardom.domination.rules.Ending;
import lineardom.domination.rules.Fault;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Outcome;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Player;
import lineardom.domination.rules.Rasterizer;
import lineardom.domination.rules.Rules;
import lineardom.domination.rules.Streaks;
import lineardom.domination.rules.Turn;
import lineardom.domination.rules.Validator;

/**
 * Plays a move file one play at a time, so that grading can inspect the correct board at any point. It follows the same
 * rules as the referee, with one addition for students who round differently: at any "half", where a line passes
 * exactly halfway between two cells, it can be told to take the other cell.
 */
public final class Replay {
    private final Rules rules;
    private final List<Play> plays;
    private final Set<Half> roundedOtherwise;
    private final Board board;
    private final Validator validator;
    private final Rasterizer rasterizer;
    private final Streaks streaks;
    private int playsMade;
    private int cellsMarked;

    /** A step of a play's line that falls exactly between two cells. The referee takes {@code usual}. */
    public record Half(int play, Cell usual, Cell other) {}

    /**
     * {@code roundedOtherwise} has the halves to round to the other cell. The caller may add to it during the replay.
     */
    public Replay(Rules rules, List<Play> plays, Set<Half> roundedOtherwise) {
        this.rules = rules;
        this.plays = plays;
        this.roundedOtherwise = roundedOtherwise;
        this.board = new Board(rules.size());
        this.validator = new Validator(rules, board);
        this.rasterizer = new Rasterizer(rules);
        this.streaks = new Streaks(rules);
    }

    /** Tells whether the game is not over, and has another play. */
    public boolean goesOn() {
        return playsMade < plays.size() && ending() == Ending.NO_MORE_PLAYS;
    }

    public Ending ending() {
        boolean full = rules.endsOnAFullBoard() && cellsMarked == rules.size() * rules.size();
        return full ? Ending.BOARD_FULL : streaks.ending().orElse(Ending.NO_MORE_PLAYS);
    }

    /** Plays on until the given number of plays are made, or the game ends. */
    public Replay upTo(int count) {
        while (playsMade < count && goesOn()) {
            play();
        }
        return this;
    }

    public Turn play() {
        Play play = plays.get(playsMade);
        Player player = Player.ofPlay(playsMade + 1);
        Outcome outcome = new Outcome.Passed();
        if (play instanceof Line line) {
            Optional<Fault> fault = validator.faultOf(line);
            outcome = fault.isPresent() ? fault.get() : board.draw(player, cellsOf(line));
        }
        Turn turn = new Turn(++playsMade, play, outcome);
        cellsMarked += outcome instanceof Outcome.Drawn drawn ? drawn.marked() : 0;
        validator.remember(turn);
        streaks.count(outcome);
        return turn;
    }

    /** Returns every way in which the next play is invalid. */
    public List<Fault> nextFaults() {
        return plays.get(playsMade) instanceof Line line ? validator.faultsOf(line) : List.of();
    }

    /** Returns the exact halves of the next play, which must be valid. Strokes that take both cells have none. */
    public List<Half> nextHalves() {
        List<Half> halves = new ArrayList<>();
        if (plays.get(playsMade) instanceof Line line && rules.stroke() == Rules.Stroke.NEAREST) {
            for (Rasterizer.Step step : rasterizer.stepsOf(line)) {
                Cell usual = step.cells().get(0);
                // The position is (rowTimes / steps, columnTimes / steps), and one of the two is always whole.
                int remainder = step.rowTimes() % step.steps() + step.columnTimes() % step.steps();
                if (2 * remainder == step.steps()) {
                    // The other cell is the usual one mirrored in the line's exact position.
                    Cell other = new Cell(
                            2 * step.rowTimes() / step.steps() - usual.row(),
                            2 * step.columnTimes() / step.steps() - usual.column());
                    halves.add(new Half(playsMade + 1, usual, other));
                }
            }
        }
        return halves;
    }

    public int playsMade() {
        return playsMade;
    }

    public Board board() {
        return board;
    }

    private List<Cell> cellsOf(Line line) {
        List<Cell> cells = rasterizer.cellsOf(line);
        for (Half half : roundedOtherwise.isEmpty() ? List.<Half>of() : nextHalves()) {
            if (roundedOtherwise.contains(half)) {
                cells.set(cells.indexOf(half.usual()), half.other());
            }
        }
        return cells;
    }
}

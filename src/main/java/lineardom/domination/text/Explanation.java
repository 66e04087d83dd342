package lineardom.domination.text;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import lineardom.domination.rules.Board;
import lineardom.domination.rules.Cell;
import lineardom.domination.rules.Ending;
import lineardom.domination.rules.Fault;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Outcome;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Player;
import lineardom.domination.rules.Rasterizer;
import lineardom.domination.rules.Referee;
import lineardom.domination.rules.Rules;
import lineardom.domination.rules.Setting;
import lineardom.domination.rules.Turn;
import lineardom.io.Words;

/**
 * Explains one play to a student, for the {@code explain} command and for {@code why} typed in a game. It shows the
 * board before the play, each of the validator's numbered tests with its arithmetic, each step of drawing the line, and
 * the board afterward. The verdicts all come from the referee, so the explanation cannot disagree with the game.
 */
public final class Explanation {
    private static final int MAX_PLAYS_LISTED = 20;

    private final Referee referee;
    private final Rules rules;
    private final Consumer<String> lines;

    private Explanation(Referee before, Consumer<String> lines) {
        this.referee = before;
        this.rules = before.rules();
        this.lines = lines;
    }

    /**
     * Explains the play, and makes it in the referee's game. The text is passed on a line at a time, since a board may
     * be very large.
     */
    public static void of(Play play, Referee before, Consumer<String> lines) {
        new Explanation(before, lines).explain(play);
    }

    private void explain(Play play) {
        lines.accept(Transcript.describe(new Turn(referee.plays().size() + 1, play, referee.preview(play))));
        addBoard("Before");
        if (play instanceof Line line) {
            addTests(line, referee.validator().faultsOf(line));
            if (referee.preview(line) instanceof Outcome.Drawn) {
                addSteps(line);
            }
        } else {
            lines.accept("\nA pass is not tested. It is one of the last K plays, and bars nothing.");
        }
        Turn turn = referee.play(play);
        addBoard("After");
        lines.accept(
                referee.isOver()
                        ? "Game over: " + referee.ending().reason(rules)
                        : "The game goes on: " + whyItGoesOn(turn));
    }

    private String whyItGoesOn(Turn turn) {
        int empty = rules.size() * rules.size() - referee.scorer().total();
        String cells = Words.count(empty, "cell is", "cells are") + " empty";
        if (turn.outcome() instanceof Outcome.Passed) {
            return "this is pass " + referee.passes() + " in a row, and it ends on " + Ending.PASSES.reason(rules);
        }
        if (!rules.endsOnAFullBoard()) {
            return "under end-on=never, only passes end it";
        }
        if (!(turn.outcome() instanceof Fault fault)) {
            return "the play was valid, and " + cells;
        }
        boolean anyFaultCounts = rules.endOn() == Rules.EndOn.INVALID || rules.endOn() == Rules.EndOn.EACH_INVALID;
        boolean inARow = rules.endOn() == Rules.EndOn.ANGLE || rules.endOn() == Rules.EndOn.INVALID;
        String counts = inARow ? "is only the first" : "counts, but the other player has made none";
        return "it ends on " + Ending.TWO_FAULTS.reason(rules) + ", and this play "
                + (anyFaultCounts || fault instanceof Fault.BarredAngle ? counts : "was rejected for another reason");
    }

    private void addBoard(String title) {
        lines.accept("\n" + title + ":");
        BoardPicture.of(referee.board()).forEachLine(lines);
        lines.accept(Transcript.scoreLine(referee.scorer()));
    }

    private void addTests(Line line, List<Fault> faults) {
        lines.accept("");
        addTest(
                1,
                "both ends are on the board",
                faults,
                Fault.OffBoard.class::isInstance,
                List.of(line.start() + " and " + line.end() + " against 1 to " + rules.size()));
        addTest(
                2,
                "the ends are two cells",
                faults,
                Fault.OneCell.class::isInstance,
                List.of("down " + down(line) + ", right " + right(line)));
        boolean angleLast = rules.reading().choiceOf(Setting.ORDER) == Rules.Order.ANGLE_LAST;
        if (!angleLast) {
            addAngleTest(line, faults);
        }
        addTest(
                4,
                rules.needsEmptyEnds() ? "both ends are empty" : "under ends=any, an end may be marked",
                faults,
                Fault.NotEmpty.class::isInstance,
                List.of(describeOwner(line.start()) + "; " + describeOwner(line.end())));
        addTest(
                5,
                rules.window() == 0 ? "K is 0, so no end is barred" : RulesText.ban(rules),
                faults,
                fault -> fault instanceof Fault.RowUsed
                        || fault instanceof Fault.ColumnUsed
                        || fault instanceof Fault.CellUsed,
                describeRecentPlays(earlier -> earlier.start() + " to " + earlier.end()));
        if (rules.barsMidpoints()) {
            List<String> details = new ArrayList<>(List.of("its midpoint is " + midpointOf(line)));
            details.addAll(describeRecentPlays(Explanation::midpointOf));
            addTest(
                    6,
                    rules.window() == 0
                            ? "K is 0, so no midpoint is barred"
                            : "its midpoint is not that of " + RulesText.recent(rules),
                    faults,
                    Fault.SameMidpoint.class::isInstance,
                    details);
        }
        if (angleLast) {
            addAngleTest(line, faults);
        }
    }

    private void addAngleTest(Line line, List<Fault> faults) {
        addTest(
                3,
                "it is not " + Words.of(rules.angle()) + " to " + RulesText.linesThatBar(rules),
                faults,
                Fault.BarredAngle.class::isInstance,
                angleArithmetic(line, faults));
    }

    /** Reports one test: the faults that belong to it, or else the rule that was met, and then its arithmetic. */
    private void addTest(
            int number, String ruleMet, List<Fault> faults, Predicate<Fault> belongs, List<String> details) {
        String found =
                faults.stream().filter(belongs).map(Fault::reason).distinct().collect(joining("; "));
        lines.accept("Test " + number + (found.isEmpty() ? " passes: " + ruleMet : " FAILS: " + found));
        details.forEach(step -> lines.accept("  " + step));
    }

    /**
     * Compares the line with the earliest line behind each barred direction, by their cross product for parallel lines
     * or their dot product for perpendicular ones.
     */
    private List<String> angleArithmetic(Line line, List<Fault> faults) {
        List<Integer> plays = referee.validator().barredDirections().values().stream()
                .sorted()
                .toList();
        if (plays.isEmpty() || line.start().equals(line.end())) {
            return List.of(plays.isEmpty() ? "there is no such line" : "one cell has no direction");
        }
        boolean parallel = rules.angle() == Rules.Angle.PARALLEL;
        List<String> details =
                new ArrayList<>(List.of((parallel ? "down x right' - right x down'" : "down x down' + right x right'")
                        + " is 0 just where two lines are " + Words.of(rules.angle())));
        for (int i = 0; i < plays.size(); i++) {
            Line other = (Line) referee.plays().get(plays.get(i) - 1);
            long first = parallel ? right(other) : down(other);
            long second = parallel ? down(other) : right(other);
            if (i < MAX_PLAYS_LISTED || faults.contains(new Fault.BarredAngle(rules.angle(), plays.get(i)))) {
                BigInteger value =
                        product(down(line), first).add(product(parallel ? -right(line) : right(line), second));
                details.add("play " + plays.get(i) + " (" + other + "): " + factor(down(line)) + " x " + factor(first)
                        + (parallel ? " - " : " + ") + factor(right(line)) + " x " + factor(second) + " = " + value);
            }
        }
        if (plays.size() > MAX_PLAYS_LISTED) {
            details.add("and so on, for " + plays.size() + " directions");
        }
        return details;
    }

    /** Describes each of the last K plays, or only the latest of them if there are many. */
    private List<String> describeRecentPlays(Function<Line, String> described) {
        int made = referee.plays().size();
        int count = Math.min(made, rules.window());
        List<String> details = new ArrayList<>();
        if (count > MAX_PLAYS_LISTED) {
            details.add("the latest " + MAX_PLAYS_LISTED + " of " + count + ":");
        }
        for (int play = made - Math.min(count, MAX_PLAYS_LISTED) + 1; play <= made; play++) {
            details.add("play " + play + ": "
                    + (referee.plays().get(play - 1) instanceof Line line ? described.apply(line) : "pass"));
        }
        return details;
    }

    private void addSteps(Line line) {
        List<Rasterizer.Step> steps = new Rasterizer(rules).stepsOf(line);
        lines.accept("\nFrom " + steps.get(0).cells().get(0) + ", the line takes " + RulesText.cellsTaken(rules) + ":");
        for (int i = 0; i < steps.size(); i++) {
            Rasterizer.Step step = steps.get(i);
            lines.accept("  step " + i + ": row " + mixedNumber(step.rowTimes(), step.steps()) + ", column "
                    + mixedNumber(step.columnTimes(), step.steps()) + rounding(step) + " -> "
                    + step.cells().stream()
                            .map(cell -> cell + " " + effectOn(cell))
                            .collect(joining(", ")));
        }
    }

    /** Describes how a step is rounded to a cell. At most one of its row and column is not a whole number. */
    private String rounding(Rasterizer.Step step) {
        int remainder = step.rowTimes() % step.steps() + step.columnTimes() % step.steps();
        if (remainder == 0 || rules.stroke() != Rules.Stroke.NEAREST) {
            return remainder == 0 ? ", exact" : "";
        }
        Cell cell = step.cells().get(0);
        String rounded = step.rowTimes() % step.steps() == 0 ? "column " + cell.column() : "row " + cell.row();
        String toward = switch (rules.ties()) {
            case END -> "the far end";
            case START -> "where the steps began";
            case TYPED -> "the end typed second";
        };
        return 2 * remainder == step.steps()
                ? ", a half, goes to " + rounded + " (toward " + toward + ")"
                : ", rounds to " + rounded;
    }

    private String effectOn(Cell cell) {
        return referee.board().isEmpty(cell)
                ? "marked"
                : referee.board().belongsTo(referee.toPlay(), cell) ? "kept" : "flipped";
    }

    private String describeOwner(Cell cell) {
        Board board = referee.board();
        return cell
                + (!board.contains(cell)
                        ? " is no cell"
                        : board.isEmpty(cell) ? " is empty" : board.belongsTo(Player.X, cell) ? " is X's" : " is O's");
    }

    private static String midpointOf(Line line) {
        return "(" + half(line.rowSum()) + "," + half(line.columnSum()) + ")";
    }

    private static String half(long sum) {
        return BigDecimal.valueOf(sum).divide(BigDecimal.valueOf(2)).toPlainString();
    }

    /** Writes a quotient in lowest terms, so that 10 / 4 becomes {@code 2 1/2}. */
    private static String mixedNumber(int top, int bottom) {
        int divisor = BigInteger.valueOf(top).gcd(BigInteger.valueOf(bottom)).intValue();
        return top / bottom + (top % bottom == 0 ? "" : " " + top % bottom / divisor + "/" + bottom / divisor);
    }

    private static BigInteger product(long first, long second) {
        return BigInteger.valueOf(first).multiply(BigInteger.valueOf(second));
    }

    private static String factor(long value) {
        return value < 0 ? "(" + value + ")" : String.valueOf(value);
    }

    private static long down(Line line) {
        return (long) line.endRow() - line.startRow();
    }

    private static long right(Line line) {
        return (long) line.endColumn() - line.startColumn();
    }
}

package lineardom.domination.grading.match;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lineardom.domination.grading.expected.BoardOrientation;
import lineardom.domination.grading.expected.Grid;
import lineardom.domination.grading.expected.TestCase;
import lineardom.domination.grading.parse.PrintedGame;
import lineardom.domination.rules.Board;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Player;
import lineardom.domination.rules.Rasterizer;

/**
 * How much a wrongly played game resembles a move file, so that a student's output can be matched to that file although
 * its boards are not the correct ones.
 *
 * @param echoed the share of the file's first plays that the output repeats in its text
 * @param drawn the share of the output's first boards that each draw a play of the file, in order; or, where there is
 *     only a final board, the share of its marked cells that are right
 */
record Similarity(double echoed, double drawn) {
    /** Only the first boards and plays are compared, since they are enough to recognise a game. */
    private static final int MOST_BOARDS = 8;

    private static final int MOST_PLAYS = 24;
    private static final int ECHOES_SOUGHT = 8;
    private static final double CLOSE_SHARE = 0.5;
    private static final double REMOTE_SHARE = 0.25;
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");

    static Similarity of(PrintedGame printedGame, TestCase test) {
        if (printedGame.size() != test.size()) {
            return new Similarity(0, 0);
        }
        List<Grid> boards = printedGame.grids().stream().limit(MOST_BOARDS).toList();
        double drawn = 0;
        for (BoardOrientation orientation : BoardOrientation.values()) {
            List<Grid> read =
                    boards.stream().map(grid -> grid.read(orientation)).toList();
            for (List<Grid> turned :
                    List.of(read, read.stream().map(Grid::transposed).toList())) {
                double share = turned.size() == 1
                        ? turned.get(0).shareAgreeingWith(test.finalBoard())
                        : shareOfLines(turned, test);
                drawn = Math.max(drawn, share);
            }
        }
        return new Similarity(echoedPlays(printedGame, test), drawn);
    }

    /**
     * Returns the share of the file's first plays whose four numbers are printed, in either direction or transposed.
     */
    static double echoedPlays(PrintedGame printedGame, TestCase test) {
        Set<Play> echoed = new HashSet<>();
        printedGame.text(MOST_PLAYS).forEach(text -> {
            int[] numbers = NUMBER.matcher(text)
                    .results()
                    .map(MatchResult::group)
                    .mapToInt(Integer::parseInt)
                    .toArray();
            for (int at = 0; at + 4 <= numbers.length; at++) {
                Line line = new Line(numbers[at], numbers[at + 1], numbers[at + 2], numbers[at + 3]);
                Line turned = new Line(line.startColumn(), line.startRow(), line.endColumn(), line.endRow());
                Stream.of(line, line.reversed(), turned, turned.reversed()).forEach(echoed::add);
            }
        });
        List<Play> plays =
                test.plays().subList(0, Math.min(ECHOES_SOUGHT, test.plays().size()));
        return plays.stream().filter(echoed::contains).count() / Math.max(2.0, plays.size());
    }

    boolean echoesItsPlays() {
        return echoed > CLOSE_SHARE;
    }

    boolean drawsItsLines() {
        return drawn > CLOSE_SHARE;
    }

    boolean isClose() {
        return echoesItsPlays() || drawsItsLines();
    }

    boolean isRemote() {
        return Math.max(echoed, drawn) < REMOTE_SHARE;
    }

    /** Echoed plays are exact, while lines can be alike by chance, so any match by echoes ranks above any by lines. */
    double strength() {
        return echoesItsPlays() ? 1 + echoed + drawn : drawn;
    }

    /** Aligns the boards' changes with the plays (a weighted longest common subsequence), and returns the mean fit. */
    private static double shareOfLines(List<Grid> boards, TestCase test) {
        List<Play> plays =
                test.plays().subList(0, Math.min(MOST_PLAYS, test.plays().size()));
        Rasterizer rasterizer = new Rasterizer(test.rules());
        Grid before = Grid.of(new Board(test.size()));
        double[] matched = new double[plays.size() + 1];
        for (Grid after : boards) {
            BoardChange change = new BoardChange(before, after, rasterizer);
            double[] next = matched.clone();
            for (int play = 1; play <= plays.size() && !before.equals(after); play++) {
                double fit = plays.get(play - 1) instanceof Line line ? change.likeness(line, Player.ofPlay(play)) : 0;
                next[play] = Math.max(Math.max(next[play], next[play - 1]), matched[play - 1] + fit);
            }
            matched = next;
            before = after;
        }
        return matched[plays.size()] / Math.max(1, boards.size());
    }
}

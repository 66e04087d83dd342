package lineardom.domination.grading;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lineardom.domination.grading.printout.Grid;
import lineardom.domination.grading.printout.Printout;
import lineardom.domination.grading.printout.Way;
import lineardom.domination.rules.Cell;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Outcome;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Player;
import lineardom.domination.rules.Rasterizer;
import lineardom.domination.rules.Referee;

/** How well a wrong game fits a move file of its size: by the lines that it draws, and the plays that it echoes. */
final class Fit {
    /** So good a fit is no chance. Another game's is about 0.3. */
    static final double SURE = 0.7;

    /** The start of a game tells enough. */
    private static final int MOST_BOARDS = 8;

    private static final int MOST_PLAYS = 24;

    /** What it counts against a file that the program would have had to reject one of its valid plays. */
    private static final double SKIPPED = 0.15;

    /** A change that misses a line by this much is nothing like it. */
    private static final double UNLIKE = 0.6;

    /** Two crowded boards are much alike by chance, so likeness counts for less than lines do. */
    private static final double LIKENESS = 0.8;

    private static final double ECHOES = 0.5;
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");

    private Fit() {}

    /** About 1 for a game with a small slip, and more if it echoes the plays. */
    static double of(Printout printout, Assignment game) {
        double best = 0;
        for (Way way : Way.values()) {
            Printout read = printout.with(grid -> grid.read(way));
            for (Printout turned : List.of(read, read.with(Grid::transposed))) {
                double likeness = printout.showsOneBoard() ? LIKENESS * likeness(turned.last(), game.finalBoard()) : 0;
                best = Math.max(best, Math.max(likeness, ofLines(turned, game)));
            }
        }
        return best + ECHOES * ofEchoes(printout, game);
    }

    /** The share of the file's first plays that stand in the text. */
    static double ofEchoes(Printout printout, Assignment game) {
        Set<Play> echoed = new HashSet<>();
        printout.text(MOST_PLAYS).forEach(text -> {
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
                game.plays().subList(0, Math.min(MOST_BOARDS, game.plays().size()));
        return plays.stream().filter(echoed::contains).count() / Math.max(2.0, plays.size());
    }

    /** Lays the changes against the plays in order, as well as they will go. */
    private static double ofLines(Printout printout, Assignment game) {
        List<Play> plays =
                game.plays().subList(0, Math.min(MOST_PLAYS, game.plays().size()));
        Referee referee = new Referee(game.rules());
        Grid before = Grid.of(referee.board());
        List<Boolean> valid = new ArrayList<>();
        plays.forEach(play -> valid.add(referee.play(play).outcome() instanceof Outcome.Drawn));
        // By how many plays have been used up: the best total for the changes so far.
        double[] best = new double[plays.size() + 1];
        for (int used = 1; used < best.length; used++) {
            best[used] = best[used - 1] - (valid.get(used - 1) ? SKIPPED : 0);
        }
        List<Printout.Shown> boards = printout.afterTheStart();
        int changes = Math.min(MOST_BOARDS, boards.size());
        for (Printout.Shown shown : boards.subList(0, changes)) {
            Change change = new Change(before, shown.grid(), new Rasterizer(game.rules()));
            double[] next = best.clone();
            for (int used = 1; used < best.length && !before.equals(shown.grid()); used++) {
                double match = plays.get(used - 1) instanceof Line line
                        ? Math.max(0, 1 - change.misfit(line, Player.ofPlay(used)) / UNLIKE)
                        : 0;
                double skipping = next[used - 1] - (valid.get(used - 1) ? SKIPPED : 0);
                next[used] = Math.max(next[used], Math.max(skipping, best[used - 1] + match));
            }
            best = next;
            before = shown.grid();
        }
        // Many games start alike, so one line that fits is not yet sure.
        return Arrays.stream(best).max().orElseThrow() / (changes + 0.5);
    }

    private static double likeness(Grid printed, Grid right) {
        double alike = 0;
        int marked = 0;
        for (int row = 1; row <= right.size(); row++) {
            for (int column = 1; column <= right.size(); column++) {
                byte one = printed.at(new Cell(row, column));
                byte other = right.at(new Cell(row, column));
                marked += one != Grid.EMPTY || other != Grid.EMPTY ? 1 : 0;
                alike += one == Grid.EMPTY || other == Grid.EMPTY ? 0 : one == other ? 1 : 0.25;
            }
        }
        return alike / Math.max(1, marked);
    }
}

package lineardom.domination.grading.verdict;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lineardom.domination.grading.expected.BoardOrientation;
import lineardom.domination.grading.expected.Grid;
import lineardom.domination.grading.expected.Replay;
import lineardom.domination.grading.expected.TestCase;
import lineardom.domination.grading.match.FoundGame;
import lineardom.domination.grading.parse.ParsedOutput;
import lineardom.domination.grading.parse.PrintedBoard;
import lineardom.domination.grading.parse.ScoreCheck;
import lineardom.domination.rules.Board;
import lineardom.domination.rules.Cell;
import lineardom.domination.rules.Player;
import lineardom.domination.text.Transcript;
import lineardom.io.Echo;

/**
 * Writes the lines that explain a verdict to a student or grader. For a failure they show the first wrong play, the
 * correct board beside the printed one, the cells that differ, and a hint if the mistake is a common one.
 */
record ResultDetail(TestCase test, FoundGame game) {
    private static final int MOST_LINES_QUOTED = 6;

    /** Of a larger board, the part around the first difference is shown. */
    private static final int LARGEST_SHOWN = 20;

    private static final int MOST_CELLS_LISTED = 8;
    private static final int WIDTH = 78;

    List<String> noBoard() {
        int size = test.rules().size();
        List<String> lines = new ArrayList<>(List.of("Sought in %s: %d rows of %d cells, each X, O or empty"
                .formatted(Echo.name(game.output().shown()), size, size)));
        if (game.printedGame().isBlank()) {
            lines.add("It is empty");
        } else if (game.printedGame().size() > 0) {
            lines.add("Its boards have only " + game.printedGame().size() + " rows and columns");
        }
        quoteTheEnding(lines);
        return lines;
    }

    List<String> of(ComparisonResult comparison, ScoreCheck score) {
        List<String> lines = new ArrayList<>();
        if (comparison.mistake().isPresent()) {
            describe(comparison.mistake().get(), lines);
            quoteThePlay(comparison.mistake().get(), lines);
        }
        if (comparison.orientation() != BoardOrientation.PLAIN) {
            lines.add("Read with " + comparison.orientation().description());
        }
        if (score == ScoreCheck.WRONG || comparison.mistake().isEmpty()) {
            lines.add("Score " + score.words() + " beside the last board of "
                    + Echo.name(game.output().shown()));
        }
        quoteTheEnding(lines);
        return lines;
    }

    /** Quotes a run's last lines, since the student has no saved file in which to look them up. */
    private void quoteTheEnding(List<String> lines) {
        ParsedOutput output = game.output().parsed();
        List<String> last = output.ending().lines();
        boolean endedUnusually = output.ending().showsACrash() || !output.hasBoards();
        if (!game.output().isSaved() && !last.isEmpty() && endedUnusually) {
            quote("It printed:", lastOf(last, MOST_LINES_QUOTED), lines);
        }
    }

    /** Quotes what a run printed around the wrong board, since words such as "invalid move" often reveal the bug. */
    private void quoteThePlay(Mistake mistake, List<String> lines) {
        List<PrintedBoard> boards = game.printedGame().boards();
        int at = boards.stream().map(PrintedBoard::line).toList().indexOf(mistake.line());
        if (game.output().isSaved() || at < 0 || game.printedGame().crashed()) {
            return;
        }
        boolean drewNothing = mistake.cause() == Cause.REJECTED_A_VALID_PLAY || mistake.cause() == Cause.STOPPED_EARLY;
        List<String> after = new ArrayList<>(boards.get(at).between().lines());
        after.addAll((at == boards.size() - 1
                        ? game.printedGame().after()
                        : boards.get(at + 1).before())
                .lines());
        List<String> before =
                drewNothing ? List.of() : lastOf(wordsIn(boards.get(at).before().lines()), MOST_LINES_QUOTED / 2);
        quote("Before that board it printed:", before, lines);
        quote(
                "After that board it printed:",
                wordsIn(after).stream().limit(MOST_LINES_QUOTED - before.size()).toList(),
                lines);
    }

    /** Keeps only the lines that have a letter, which leaves out column labels. */
    private static List<String> wordsIn(List<String> text) {
        return text.stream()
                .filter(line -> line.chars().anyMatch(Character::isLetter))
                .toList();
    }

    private static List<String> lastOf(List<String> text, int most) {
        return text.subList(Math.max(0, text.size() - most), text.size());
    }

    private static void quote(String title, List<String> text, List<String> lines) {
        if (!text.isEmpty()) {
            lines.add(title);
            text.forEach(line -> lines.add("  " + Echo.shortened(line.replace('\t', ' '), 150)));
        }
    }

    private void describe(Mistake mistake, List<String> lines) {
        List<Cell> differences = mistake.printed().differencesFrom(mistake.right());
        if (mistake.play() > 0) {
            lines.add(playLine(mistake.play()));
        }
        Cell corner = topLeftOfViewAround(differences.isEmpty() ? new Cell(1, 1) : differences.get(0));
        List<String> right = picture("right", mistake.right(), corner);
        List<String> printed = picture("printed (line " + mistake.line() + ")", mistake.printed(), corner);
        int width = right.stream().mapToInt(String::length).max().orElseThrow() + 4;
        if (2 * width > WIDTH) {
            lines.addAll(right);
            lines.addAll(printed);
        } else {
            IntStream.range(0, right.size())
                    .forEach(row -> lines.add(right.get(row)
                            + rightAligned("", width - right.get(row).length())
                            + printed.get(row)));
        }
        String more = differences.size() > MOST_CELLS_LISTED
                ? " and " + (differences.size() - MOST_CELLS_LISTED) + " more"
                : "";
        lines.add("Differs at "
                + differences.stream()
                        .limit(MOST_CELLS_LISTED)
                        .map(Cell::toString)
                        .collect(joining(" ")) + more);
        boolean drewAKnownPlayWrongly = mistake.cause() == Cause.DREW_OTHER_CELLS && mistake.play() > 0;
        if (drewAKnownPlayWrongly && onlyFailedToFlip(mistake, differences)) {
            lines.add("It only failed to flip the opponent's cells");
        }
        if (drewAKnownPlayWrongly && onlyRoundedOtherwise(mistake, differences)) {
            lines.add("It only took the other cell where the line passes exactly halfway between two");
        }
        for (int distance : new int[] {1, -1}) {
            if (!mistake.printed().isEmpty()
                    && mistake.printed().equals(mistake.right().shifted(distance))) {
                lines.add("The board is right, but shifted one row "
                        + (distance > 0 ? "down and one column right" : "up and one column left")
                        + ": rows and columns count from 1");
            }
        }
    }

    private String playLine(int play) {
        Replay game = test.replay().upTo(play - 1);
        return game.goesOn()
                ? Transcript.describe(game.play())
                : "The game was over after play " + game.playsMade() + ": "
                        + game.ending().reason(test.rules());
    }

    private boolean onlyFailedToFlip(Mistake mistake, List<Cell> differences) {
        Player opponent = Player.ofPlay(mistake.play()).opponent();
        Board before = test.replay().upTo(mistake.play() - 1).board();
        return differences.stream()
                .allMatch(cell ->
                        before.belongsTo(opponent, cell) && mistake.printed().at(cell) == Grid.markOf(opponent));
    }

    private boolean onlyRoundedOtherwise(Mistake mistake, List<Cell> differences) {
        Replay game = test.replay().upTo(mistake.play() - 1);
        byte mark = Grid.markOf(Player.ofPlay(mistake.play()));
        return game.goesOn()
                && game.nextHalves().stream()
                        .filter(half -> mistake.printed().at(half.other()) == mark
                                && mistake.printed().at(half.usual()) != mark)
                        .flatMap(half -> Stream.of(half.usual(), half.other()))
                        .toList()
                        .containsAll(differences);
    }

    private Cell topLeftOfViewAround(Cell cell) {
        IntUnaryOperator first = place ->
                Math.max(1, Math.min(place - LARGEST_SHOWN / 2, test.rules().size() - LARGEST_SHOWN + 1));
        return new Cell(first.applyAsInt(cell.row()), first.applyAsInt(cell.column()));
    }

    private static List<String> picture(String title, Grid grid, Cell corner) {
        int width = String.valueOf(grid.size()).length();
        int shown = Math.min(grid.size(), LARGEST_SHOWN);
        List<String> lines = new ArrayList<>(List.of(rightAligned("", width + 1) + title));
        for (int row = corner.row() - 1; row < corner.row() + shown; row++) {
            boolean heading = row < corner.row();
            StringBuilder line = new StringBuilder(rightAligned(heading ? "" : String.valueOf(row), width));
            for (int column = corner.column(); column < corner.column() + shown; column++) {
                String cell = heading ? String.valueOf(column) : Character.toString(grid.at(new Cell(row, column)));
                line.append(rightAligned(cell, width + 1));
            }
            lines.add(line.toString());
        }
        return lines;
    }

    private static String rightAligned(String text, int width) {
        return " ".repeat(width - text.length()) + text;
    }
}

package lineardom.domination.grading.parse;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.zip.CRC32;
import lineardom.domination.grading.expected.KnownGames;
import lineardom.io.TextLines;

/**
 * Parses the text that a student's program printed into games, each a list of boards with the text around them. The
 * assignment fixes no output format, so {@link BoardFinder} infers it. Anything that looks like a board but cannot be
 * parsed is reported in the result.
 */
public final class OutputParser {
    /** A program that prints this many lines more than all the games could take is stuck in a loop. */
    private static final int SPARE_LINES = 300_000;

    private OutputParser() {}

    public static ParsedOutput parse(TextLines output, KnownGames known) {
        OutputLines lines = new OutputLines(output, mostLinesFor(known));
        BoardFinder finder = new BoardFinder(lines, known);
        List<PrintedBoard> boards = new ArrayList<>();
        Set<RowFormat> formats = new LinkedHashSet<>();
        int done = 0;
        for (LayoutMatch.PlacedBoard board : finder.boards()) {
            SurroundingText before =
                    SurroundingText.of(lines.texts().subList(Math.min(done, board.first()), board.first()));
            add(
                    boards,
                    new PrintedBoard(
                            board.grid(),
                            lines.numberAt(board.first()),
                            1,
                            !board.format().cellSymbols().isStandard(),
                            before,
                            SurroundingText.of(List.of())));
            formats.add(board.format());
            done = board.last() + 1;
        }
        SurroundingText ending = SurroundingText.of(lines.texts().subList(done, lines.size()));
        return new ParsedOutput(
                GameSplitter.gamesIn(new PrintedGame(boards, ending), known),
                finder.leftOver(),
                formats.stream().map(RowFormat::describe).distinct().collect(joining("; and ")),
                ending,
                transcriptChecksumsIn(lines.texts()));
    }

    private static long mostLinesFor(KnownGames known) {
        // Each play is allowed four lines for each row of its board, and 20 lines of text.
        return SPARE_LINES
                + known.all().stream()
                        .mapToLong(test -> test.plays().size() * (4L * test.size() + 20))
                        .sum();
    }

    /** A board that is printed again counts once, unless a heading shows that it starts another game. */
    private static void add(List<PrintedBoard> boards, PrintedBoard board) {
        PrintedBoard last = boards.isEmpty() ? null : boards.get(boards.size() - 1);
        if (last != null && last.grid().equals(board.grid()) && !board.before().namesAnotherGameThan(last.before())) {
            board.before().lines().forEach(last.between()::add);
            boards.set(boards.size() - 1, last.printedAgain());
        } else {
            boards.add(board);
        }
    }

    /**
     * Returns a checksum of each part that looks like lineardom's own output, by which a copy of that is recognised.
     */
    private static Set<Long> transcriptChecksumsIn(List<String> lines) {
        Set<Long> checksums = new HashSet<>();
        CRC32 checksum = null;
        for (String line : lines) {
            checksum = line.startsWith("Linear Domination: ") ? new CRC32() : checksum;
            if (checksum != null) {
                checksum.update((line + "\n").getBytes(UTF_8));
                if (line.startsWith("Winner: ")) {
                    checksums.add(checksum.getValue());
                    checksum = null;
                }
            }
        }
        return checksums;
    }
}

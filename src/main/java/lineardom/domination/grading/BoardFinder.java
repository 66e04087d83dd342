package lineardom.domination.grading;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import lineardom.domination.rules.Player;
import lineardom.io.TextLines;
import lineardom.io.UserError;

/** Lifts the boards out of a program's output, whatever stands around them. */
final class BoardFinder {

    /** Boards with nothing between them are taken so many at a time, to bound the memory. */
    private static final int BOARDS_AT_ONCE = 1000;

    /** Past this many more boards than plays, the program is stuck in a loop. */
    private static final int MOST_SPARE_PRINTS = 10_000;

    private static final Pattern COLOUR_CODE = Pattern.compile("\033\\[[0-9;?]*+[A-Za-z]");

    private final int size;
    private final int mostBoards;
    private final RowReader reader;
    private final List<Printout.Shown> boards = new ArrayList<>();

    /** The rows since the last text. */
    private final List<Row> rows = new ArrayList<>();

    private Row style;
    private Framing framing = Framing.NONE;
    private int prints;
    private int cutOffAt;
    private boolean binary;

    /** The numbers in the text beside the latest board, and in the text since. */
    private final BitSet numbersBeside = new BitSet();

    private final BitSet numbersSince = new BitSet();

    private BoardFinder(int size, int mostBoards) {
        this.size = size;
        this.mostBoards = mostBoards;
        this.reader = new RowReader(size);
    }

    /** Stops after so many different boards, since one more than a game has plays is already wrong. */
    static Printout find(TextLines output, int size, int mostBoards) {
        BoardFinder finder = new BoardFinder(size, mostBoards);
        String trouble = "";
        try {
            for (String line = output.readAnyLine(); line != null && !finder.hasEnough(); line = output.readAnyLine()) {
                finder.read(
                        line.indexOf('\033') < 0
                                ? line
                                : COLOUR_CODE.matcher(line).replaceAll(""),
                        output.number());
            }
        } catch (UserError failure) {
            trouble = failure.getMessage();
        }
        finder.endRows();
        if (trouble.isEmpty() && finder.boards.isEmpty()) {
            trouble = output.number() == 0 ? "the file is empty" : finder.binary ? "the file is not text" : "";
        }
        return new Printout(finder.boards, finder.cutOffAt, finder.isScoreFound(), trouble);
    }

    private boolean hasEnough() {
        return boards.size() >= mostBoards || prints > MOST_SPARE_PRINTS + 2L * mostBoards;
    }

    private void read(String text, int line) {
        List<Row> found = reader.rowsIn(text, line);
        rows.addAll(found);
        boolean prose = found.isEmpty() && isProse(text);
        // A blank line ends a board, but may also stand between the rows of one.
        if (prose || text.isBlank() && rows.size() >= size || rows.size() >= BOARDS_AT_ONCE * size) {
            endRows();
        }
        if (prose) {
            binary |= text.indexOf(0) >= 0;
            noteNumbers(text);
        }
    }

    private static boolean isProse(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (Character.isLetterOrDigit(text.charAt(at))) {
                return true;
            }
        }
        return false;
    }

    private void endRows() {
        if (rows.isEmpty()) {
            return;
        }
        // A row with both a mark and a blank shows best how this program writes them.
        rows.stream()
                .filter(Row::hasMarks)
                .min(Comparator.comparing(row -> row.blank().isEmpty()))
                .filter(row -> style == null || !row.blank().isEmpty() || !row.isWrittenLike(style))
                .ifPresent(row -> style = row);
        Row like = style == null ? widest() : style;
        List<Row> kept = rows.stream()
                .filter(row -> row.hasMarks() || isBlankRowLike(row, like))
                .toList();
        Optional<Framing> fitting = Framing.of(kept, size, framing);
        framing = fitting.orElse(framing);
        List<Row> plain = fitting.orElse(Framing.NONE).rowsOf(kept, size);
        int whole = plain.size() - plain.size() % size;
        for (int first = 0; first < whole && !hasEnough(); first += size) {
            add(plain.subList(first, first + size));
        }
        if (whole < plain.size() && plain.subList(whole, plain.size()).stream().anyMatch(Row::hasMarks)) {
            cutOffAt = plain.get(whole).line();
        }
        rows.clear();
    }

    /** With no mark seen yet: a row has more between its cells than a ruled line has. */
    private Row widest() {
        return Collections.max(
                rows,
                Comparator.comparing((Row row) -> row.gap().length()).thenComparing(row -> !"-".equals(row.blank())));
    }

    private static boolean isBlankRowLike(Row row, Row like) {
        return row.isWrittenLike(like)
                || " ".equals(row.blank()) && like.blank().isEmpty();
    }

    private void add(List<Row> board) {
        byte[] cells = new byte[size * size];
        for (int row = 0; row < size; row++) {
            System.arraycopy(board.get(row).cells(), 0, cells, row * size, size);
        }
        Grid grid = new Grid(size, cells);
        prints++;
        int last = boards.size() - 1;
        if (last >= 0 && boards.get(last).grid().equals(grid)) {
            boards.set(
                    last,
                    new Printout.Shown(
                            grid, boards.get(last).line(), boards.get(last).times() + 1));
        } else {
            boards.add(new Printout.Shown(grid, board.get(0).line(), 1));
            numbersBeside.clear();
        }
        numbersBeside.or(numbersSince);
        numbersSince.clear();
        cutOffAt = 0;
    }

    private void noteNumbers(String text) {
        List<Integer> numbers = new ArrayList<>();
        int number = -1;
        for (int at = 0; at <= text.length(); at++) {
            int digit = at < text.length() ? Character.digit(text.charAt(at), 10) : -1;
            if (digit < 0 && number >= 0) {
                numbers.add(number);
            }
            number = digit < 0 ? -1 : Math.min(10 * Math.max(0, number) + digit, size * size + 1);
        }
        boolean columnNumbers = numbers.size() >= size
                && text.chars().noneMatch(Character::isLetter)
                && numbers.get(numbers.size() - 1) - numbers.get(0) == numbers.size() - 1;
        if (!columnNumbers) {
            numbers.forEach(numbersSince::set);
        }
    }

    private boolean isScoreFound() {
        numbersBeside.or(numbersSince);
        return !boards.isEmpty()
                && Arrays.stream(Player.values())
                        .allMatch(player -> numbersBeside.get(
                                boards.get(boards.size() - 1).grid().count(Grid.markOf(player))));
    }
}

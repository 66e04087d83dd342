package lineardom.domination.grading.printout;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import lineardom.io.TextLines;

/** Reads an output into its boards and the text between them. A long one is taken a page at a time. */
public final class PrintoutReader {
    /** A page holds at least one board of the largest size. */
    private static final int PAGE_LINES = 50_000;

    private static final int PAGE_CHARACTERS = 1 << 20;

    /** Characters for each cell and lines for each row, in the roomiest layout that a page must have room for. */
    private static final int ROOMIEST = 6;

    /** So many different boards are a program stuck in a loop. */
    private static final int MOST_BOARDS = 100_000;

    private final Set<Integer> sizes;
    private final int largest;
    private final List<Printout.Shown> boards = new ArrayList<>();
    private final List<PrintedLine> page = new ArrayList<>();
    private final Set<Integer> strayWidths = new HashSet<>();
    private Remarks since = new Remarks();
    private long characters;
    private int strayRows;
    private int cutOffAt;

    private PrintoutReader(Set<Integer> sizes) {
        this.sizes = sizes;
        this.largest = Collections.max(sizes);
    }

    /** Seeks boards of these sizes only, in so many lines at most. */
    public static Printout read(TextLines output, Set<Integer> sizes, long mostLines) {
        PrintoutReader reader = new PrintoutReader(sizes);
        for (String line = output.readAnyLine();
                line != null && output.number() <= mostLines && reader.boards.size() < MOST_BOARDS;
                line = output.readAnyLine()) {
            reader.add(line, output.number());
        }
        reader.turnPage(0);
        Printout.Strays strays = reader.strayWidths.size() > 2
                ? Printout.Strays.RAGGED_ROWS
                : reader.strayRows > 1 ? Printout.Strays.ROWS : Printout.Strays.NONE;
        return new Printout(reader.boards, reader.since, reader.cutOffAt, strays);
    }

    private void add(String line, int number) {
        page.addAll(PrintedLine.of(line, number));
        characters += line.length();
        if (page.size() >= PAGE_LINES || characters > PAGE_CHARACTERS + 2L * ROOMIEST * largest * largest) {
            turnPage(Math.min(ROOMIEST * largest, page.size() / 2));
        }
    }

    /** So many lines at the end may be the start of a board, and stay for the next page. */
    private void turnPage(int kept) {
        BoardFinder finder = new BoardFinder(page, sizes);
        int done = 0;
        for (Sighting.Board board : finder.boards()) {
            takeText(page.subList(done, board.first()));
            takeBoard(board);
            done = board.last() + 1;
        }
        int end = Math.max(done, page.size() - kept);
        takeText(page.subList(done, end));
        cutOffAt = finder.cutOff() < 0 ? 0 : page.get(finder.cutOff()).number();
        page.subList(0, end).clear();
        characters = 0;
        for (PrintedLine line : page) {
            characters += line.text().length();
        }
    }

    private void takeText(List<PrintedLine> lines) {
        for (PrintedLine line : lines) {
            since.add(line.text());
            if (line.marks() > 0
                    && line.words().isEmpty()
                    && line.squeezed().chars().filter(Character::isDigit).count() < 2) {
                strayRows++;
                if (line.squeezed().length() == line.marks()) {
                    strayWidths.add(line.shape().length());
                }
            }
        }
    }

    /** A board printed again is the same print, unless a heading shows that it starts another game. */
    private void takeBoard(Sighting.Board board) {
        Printout.Shown last = boards.isEmpty() ? null : boards.get(boards.size() - 1);
        if (last != null && last.grid().equals(board.grid()) && !since.startsAnotherGameThan(last.before())) {
            since.lines().forEach(last.between()::add);
            boards.set(
                    boards.size() - 1,
                    new Printout.Shown(
                            last.grid(), last.line(), last.times() + 1, last.look(), last.before(), last.between()));
        } else {
            int line = page.get(board.first()).number();
            boards.add(new Printout.Shown(board.grid(), line, 1, board.layout().look(), since, new Remarks()));
        }
        since = new Remarks();
    }
}

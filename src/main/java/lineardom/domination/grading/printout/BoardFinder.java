package lineardom.domination.grading.printout;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Finds the boards in some lines by their shape. Each line that is in no board yet suggests the layouts under which it
 * would be a row, and the layout whose boards account for the most marks has the first claim.
 */
final class BoardFinder {
    /** Bounds on the work for a long file of junk. */
    private static final long MOST_CHARACTERS_READ = 20_000_000;

    private static final int MOST_LINES_ASKED = 20_000;

    private final List<PrintedLine> lines;
    private final List<Sighting> sightings = new ArrayList<>();
    private final List<Sighting.Board> boards = new ArrayList<>();
    private final BitSet taken = new BitSet();
    private final Set<Integer> sizes;
    private final Set<String> asked = new HashSet<>();
    private final Set<Layout> tried = new HashSet<>();
    private final long mostLayouts;

    /** The lines that some layout explains, the words that those lines have, and the looks of those layouts. */
    private final BitSet seen = new BitSet();

    private final Set<String> prefixes = new HashSet<>();
    private final Set<String> looks = new HashSet<>();

    BoardFinder(List<PrintedLine> lines, Set<Integer> sizes) {
        this.lines = lines;
        this.sizes = sizes;
        long characters = 1;
        for (PrintedLine line : lines) {
            characters += line.text().length() + 20;
        }
        this.mostLayouts = 20 + MOST_CHARACTERS_READ / characters;
        PrintedLine.setLabelsApart(lines);
        // Marks with no words say the most, and leave few other lines to be asked.
        ask(line -> line.marks() > 0 && line.words().isEmpty());
        ask(line -> line.marks() > 0);
        ask(line -> true);
        choose();
    }

    /** In the order of the lines. */
    List<Sighting.Board> boards() {
        return boards;
    }

    /** The place of a board that is not whole and comes after all the others, or -1. */
    int cutOff() {
        int place = sightings.isEmpty() ? -1 : sightings.get(0).cutOff();
        return !boards.isEmpty() && place > boards.get(boards.size() - 1).last() ? place : -1;
    }

    private void ask(Predicate<PrintedLine> which) {
        for (int place = seen.nextClearBit(0); place < lines.size(); place = seen.nextClearBit(place + 1)) {
            PrintedLine line = lines.get(place);
            boolean prose = !line.words().isEmpty() && !prefixes.isEmpty() && !prefixes.contains(line.words());
            if (!prose && which.test(line) && asked.size() < MOST_LINES_ASKED && asked.add(line.shape())) {
                List<Layout> layouts = new ArrayList<>(VisibleBlanks.suggestedBy(line, sizes));
                layouts.addAll(DividedCells.suggestedBy(line, sizes));
                layouts.addAll(SpacedCells.suggestedBy(line, sizes));
                for (Layout layout : layouts) {
                    boolean worthALook = line.marks() > 0 || looks.isEmpty() || looks.contains(layout.look());
                    if (worthALook && tried.size() < mostLayouts && tried.add(layout)) {
                        look(layout);
                    }
                }
            }
        }
    }

    private void look(Layout layout) {
        Sighting sighting = new Sighting(layout, lines);
        if (!sighting.boards().isEmpty()) {
            sightings.add(sighting);
        }
        // A few cells are too easily seen by chance for their lines to count as explained.
        if (sighting.marks() > 0 && layout.size() > 3) {
            looks.add(layout.look());
            for (Sighting.Board board : sighting.boards()) {
                seen.set(board.first(), board.last() + 1);
                prefixes.add(lines.get(board.last()).words());
            }
        }
    }

    /** Where marks do not decide, the likelier layout is plain, shows play, loses no marks, and has more rows. */
    private void choose() {
        sightings.sort(Comparator.comparingInt((Sighting one) -> -one.marks())
                .thenComparing(one -> one.layout() instanceof VisibleBlanks visible && visible.isFarFetched())
                .thenComparing(one -> one.cellsInPlay() == 0)
                .thenComparingInt(Sighting::marksLost)
                .thenComparingInt(one -> -one.boards().size() * one.layout().size())
                .thenComparingInt(one -> -one.boards().size())
                .thenComparingInt(one -> -one.cellsInPlay()));
        if (sightings.isEmpty()) {
            return;
        }
        Layout best = sightings.get(0).layout();
        String look = best.look();
        // Where games of two sizes share a file, the smaller's layout may see part of the larger's board.
        for (Sighting sighting : sightings) {
            for (Sighting.Board board : sighting.boards()) {
                if (board.alone()
                        && board.layout().look().equals(look)
                        && board.layout().size() > best.size()) {
                    take(board);
                }
            }
        }
        for (Sighting sighting : sightings) {
            for (Sighting.Board board : sighting.boards()) {
                if (board.layout().look().equals(look) || isPlainlyABoard(board)) {
                    take(board);
                }
            }
        }
        boards.sort(Comparator.comparingInt(Sighting.Board::first));
    }

    /** A program may print in two layouts, such as one for the final board. */
    private boolean isPlainlyABoard(Sighting.Board board) {
        return !board.grid().isEmpty()
                && board.grid().size() > 2
                && lines.get(board.last()).words().equals(usualWords());
    }

    private void take(Sighting.Board board) {
        if (taken.get(board.first(), board.last() + 1).isEmpty()) {
            taken.set(board.first(), board.last() + 1);
            boards.add(board);
        }
    }

    private String usualWords() {
        return boards.isEmpty() ? "" : lines.get(boards.get(0).last()).words();
    }
}

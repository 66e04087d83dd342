package lineardom.domination.grading.printout;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * What a program printed, for one game or a whole file of them: its boards in order, and the text around them.
 *
 * @param after the text after the last board
 * @param cutOffAt the line of a last board that is not whole, or 0
 * @param strays what is left over that looks like rows
 */
public record Printout(List<Shown> boards, Remarks after, int cutOffAt, Strays strays) {
    /**
     * A board, with the line where it first stands and how many times running it was printed.
     *
     * @param look how it is written
     * @param between the text between its prints
     */
    public record Shown(Grid grid, int line, int times, String look, Remarks before, Remarks between) {
        public Shown showing(Grid other) {
            return new Shown(other, line, times, look, before, between);
        }

        /** Whether a 0 was taken for an empty cell, though it may be an O on a full board. */
        public boolean hasZerosForBlanks() {
            return look.endsWith(VisibleBlanks.ZERO);
        }
    }

    /** Lines of marks that are in no board. */
    public enum Strays {
        NONE,
        /** Of another size than was sought, or too few. */
        ROWS,
        /** With spaces for empty cells, but not of one width, so that no mark's place can be told. */
        RAGGED_ROWS
    }

    /** Text with no board in it. */
    public static Printout of(Remarks text) {
        return new Printout(List.of(), text, 0, Strays.NONE);
    }

    /** N, or 0 with no board. */
    public int size() {
        return boards.isEmpty() ? 0 : last().size();
    }

    /** Without the empty board at the start, if there is one. */
    public List<Shown> afterTheStart() {
        return boards.subList(!boards.isEmpty() && boards.get(0).grid().isEmpty() ? 1 : 0, boards.size());
    }

    public Grid last() {
        return boards.get(boards.size() - 1).grid();
    }

    public boolean showsOneBoard() {
        return afterTheStart().size() <= 1;
    }

    public boolean crashed() {
        return after.showsACrash();
    }

    public boolean isBlank() {
        return boards.isEmpty() && after.lines().isEmpty() && strays == Strays.NONE;
    }

    /** The same, with every board changed. */
    public Printout with(UnaryOperator<Grid> change) {
        List<Shown> changed = new ArrayList<>();
        for (Shown shown : boards) {
            changed.add(shown.showing(change.apply(shown.grid())));
        }
        return new Printout(changed, after, cutOffAt, strays);
    }

    /** Whether the two have the same boards, or one has only the other's last. */
    public boolean agreesWith(Printout other) {
        if (boards.isEmpty() || other.boards.isEmpty()) {
            return boards.isEmpty() && other.boards.isEmpty();
        }
        return showsOneBoard() || other.showsOneBoard() ? last().equals(other.last()) : grids().equals(other.grids());
    }

    /** Whether one program could have printed both, to judge by how the boards are written and the words between. */
    public boolean soundsLike(Printout other) {
        Set<String> shared = words();
        int fewest = Math.min(shared.size(), other.words().size());
        int most = Math.max(shared.size(), other.words().size());
        shared.retainAll(other.words());
        return boards.get(0).look().equals(other.boards.get(0).look())
                && 2 * shared.size() >= fewest
                && most <= 2 * fewest + 6;
    }

    /** The text around the first so many boards, and after the last. */
    public Stream<String> text(int mostBoards) {
        return Stream.concat(
                        boards.stream().limit(mostBoards).flatMap(shown -> Stream.of(shown.before(), shown.between())),
                        Stream.of(after))
                .flatMap(remarks -> remarks.lines().stream());
    }

    private Set<String> words() {
        Set<String> words = new HashSet<>();
        text(3).forEach(line -> words.addAll(List.of(line.split("\\P{L}+"))));
        words.removeIf(word -> word.length() < 2);
        return words;
    }

    private List<Grid> grids() {
        return afterTheStart().stream().map(Shown::grid).toList();
    }
}

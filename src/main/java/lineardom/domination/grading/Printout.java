package lineardom.domination.grading;

import java.util.List;

/**
 * The boards that a program printed, in order, each different from the one before.
 *
 * @param cutOffAt the line of a last board that is not whole, or 0
 * @param scoreFound whether both counts of the last board stand in the text next to it
 * @param trouble what kept the file from being read to its end, or from being text; often nothing
 */
record Printout(List<Shown> boards, int cutOffAt, boolean scoreFound, String trouble) {
    /** A board, the line where it first stands, and how many times running it was printed. */
    record Shown(Grid grid, int line, int times) {}

    static Printout unreadable(String cause) {
        return new Printout(List.of(), 0, false, cause);
    }

    /** Without the empty board at the start, if there is one. */
    List<Shown> afterTheStart() {
        return boards.subList(!boards.isEmpty() && boards.get(0).grid().isEmpty() ? 1 : 0, boards.size());
    }

    Grid last() {
        return boards.get(boards.size() - 1).grid();
    }

    boolean showsOneBoard() {
        return afterTheStart().size() <= 1;
    }

    boolean hasTheBoardsOf(Printout other) {
        return afterTheStart().stream()
                .map(Shown::grid)
                .toList()
                .equals(other.afterTheStart().stream().map(Shown::grid).toList());
    }
}

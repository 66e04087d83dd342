package lineardom.domination.grading.parse;

import java.util.List;
import java.util.stream.Stream;
import lineardom.domination.grading.expected.Grid;
import lineardom.domination.grading.expected.TestCase;

/**
 * What a student's program printed for one game: its boards in order, if any, and the text around them.
 *
 * @param after the text after the last board
 */
public record PrintedGame(List<PrintedBoard> boards, SurroundingText after) {
    /** Returns the board's size N, or 0 if there is no board. */
    public int size() {
        return boards.isEmpty() ? 0 : last().grid().size();
    }

    public PrintedBoard last() {
        return boards.get(boards.size() - 1);
    }

    /** Returns the boards without the empty one that a program may print at the start. */
    public List<PrintedBoard> played() {
        return boards.subList(!boards.isEmpty() && boards.get(0).grid().isEmpty() ? 1 : 0, boards.size());
    }

    public List<Grid> grids() {
        return played().stream().map(PrintedBoard::grid).toList();
    }

    /** Tells whether there is at most one board, apart from an empty one at the start. */
    public boolean showsOneBoard() {
        return played().size() <= 1;
    }

    /** Tells whether the boards are correct for the move file: either all of its boards, or only the final one. */
    public boolean shows(TestCase test) {
        return size() == test.size() && test.isShownBy(grids());
    }

    public boolean hasOtherMarks() {
        return boards.stream().anyMatch(PrintedBoard::otherMarks);
    }

    public boolean crashed() {
        return after.showsACrash();
    }

    public boolean isBlank() {
        return boards.isEmpty() && after.lines().isEmpty();
    }

    /** Tells whether the two have the same boards, or one has only the other's last. */
    public boolean agreesWith(PrintedGame other) {
        if (boards.isEmpty() || other.boards.isEmpty()) {
            return boards.isEmpty() && other.boards.isEmpty();
        }
        return showsOneBoard() || other.showsOneBoard()
                ? last().grid().equals(other.last().grid())
                : grids().equals(other.grids());
    }

    /** Returns the text around the given number of boards from the start, and after the last. */
    public Stream<String> text(int mostBoards) {
        return Stream.concat(
                        boards.stream().limit(mostBoards).flatMap(board -> Stream.of(board.before(), board.between())),
                        Stream.of(after))
                .flatMap(text -> text.lines().stream());
    }
}

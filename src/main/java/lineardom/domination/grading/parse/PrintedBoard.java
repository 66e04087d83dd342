package lineardom.domination.grading.parse;

import lineardom.domination.grading.expected.Grid;

/**
 * A board in an output, with the text that leads up to it.
 *
 * @param line where it first stands
 * @param times how many times in a row it was printed
 * @param otherMarks whether it was printed with other marks than X and O
 * @param between the text between those prints
 */
public record PrintedBoard(
        Grid grid, int line, int times, boolean otherMarks, SurroundingText before, SurroundingText between) {
    PrintedBoard printedAgain() {
        return new PrintedBoard(grid, line, times + 1, otherMarks, before, between);
    }

    PrintedBoard withTextBefore(SurroundingText text) {
        return new PrintedBoard(grid, line, times, otherMarks, text, between);
    }
}

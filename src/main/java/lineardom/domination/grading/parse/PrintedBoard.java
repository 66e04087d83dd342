package lineardom.domination.grading.parse;

import lineardom.domination.grading.expected.Grid;

/**
 * A board that a student's program printed, with the text before it. Consecutive prints of one board count as one.
 *
 * @param line the line of the output on which its first print starts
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

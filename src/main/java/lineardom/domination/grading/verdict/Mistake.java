package lineardom.domination.grading.verdict;

import lineardom.domination.grading.expected.Grid;

/**
 * The first board at which a student's output differs from the correct one, which is {@code right}.
 *
 * @param play the number of the play that went wrong, or 0 if none can be named
 * @param printed the program's board there
 * @param line the line of the output on which that board starts
 */
record Mistake(Cause cause, int play, Grid right, Grid printed, int line) {}

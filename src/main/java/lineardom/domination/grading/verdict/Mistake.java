package lineardom.domination.grading.verdict;

import lineardom.domination.grading.expected.Grid;

/**
 * The first place where a program's board is not the referee's.
 *
 * @param play its number, or 0 if none can be named
 * @param printed the program's board there
 * @param line where that board stands in the output
 */
record Mistake(Cause cause, int play, Grid right, Grid printed, int line) {}

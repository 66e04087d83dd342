/**
 * Gives each move file its verdict. Start with {@link lineardom.domination.grading.verdict.Marker}, which holds the
 * evidence that each verdict needs, and leaves the rest to the grader. {@code BoardComparison} finds a game's first
 * wrong play, and {@code ReadingSearch} the reading of the rules that a failing program follows.
 */
package lineardom.domination.grading.verdict;

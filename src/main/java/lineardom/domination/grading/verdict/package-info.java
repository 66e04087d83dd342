/**
 * Gives each move file its verdict. Start with {@link lineardom.domination.grading.verdict.TestEvaluator}, which turns
 * a student's matched games into a {@code StudentResult}, and leaves unclear cases to the grader. {@code
 * BoardComparison} finds a game's first wrong play, and {@code ReadingSearch} finds which interpretation of the rules a
 * failing program follows.
 */
package lineardom.domination.grading.verdict;

/**
 * Turns the text that a program printed into games. Start with {@link lineardom.domination.grading.parse.OutputParser}.
 *
 * <p>{@code OutputLines} cleans the lines. {@code RowFormats} proposes which tokens could be X, O and an empty cell,
 * and {@code BoardFinder} keeps the one that reads most, by the referee's boards in a tie. {@code GameSplitter} cuts
 * the boards into games. Separately, {@code GridLikeBlocks} looks for anything like a grid that was not read, so that a
 * format which defeats the parser is reported to the grader and never failed.
 */
package lineardom.domination.grading.parse;

/**
 * Grades what students' programs print for a move file (a game's input) against the boards of the referee, which is
 * our own implementation of the rules. "The grader" in comments is the person who grades.
 *
 * <p>Start with {@link lineardom.domination.grading.Grader}, which takes one student through the stages. Each stage is
 * a package:
 *
 * <ol>
 *   <li>{@code submission} finds the students and their files;
 *   <li>{@code source} gets their outputs, from saved files or by having {@code run} run their program;
 *   <li>{@code parse} reads each output into games;
 *   <li>{@code match} tells which game is which move file's;
 *   <li>{@code verdict} gives each move file a verdict, or leaves it to the grader;
 *   <li>{@code points} applies the grader's decisions and the rubric;
 *   <li>{@code export} writes the results.
 * </ol>
 *
 * <p>The package {@code expected} holds the referee's boards, which several stages compare with, and {@code sheet} the
 * tables that they read and write.
 */
package lineardom.domination.grading;

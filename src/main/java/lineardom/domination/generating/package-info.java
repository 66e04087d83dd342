/**
 * Generates move files that test a student's program, and reports what a set of move files covers. Start with {@link
 * lineardom.domination.generating.TestFile}.
 *
 * <p>A set is made from the course's rules and a seed. {@code RandomFiles} picks random games, {@code GreedyFiles} adds
 * games whose plays each meet a {@code CoverageGoal}, and {@code EndingFiles} adds two that test the end of the game.
 * {@code Coverage} checks a grader's own files against the same goals. A seed gives the same files in every release.
 */
package lineardom.domination.generating;

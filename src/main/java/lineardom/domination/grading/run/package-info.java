/**
 * Builds and runs a student's program. Start with {@link lineardom.domination.grading.run.StudentProgram}: it unpacks a
 * submission into a {@code Workspace}, gets a {@code Launch} from the grader's command or from {@code LaunchSearch},
 * and gives a {@code RunResult} for each move file. {@code Language} is the table of languages.
 */
package lineardom.domination.grading.run;

/**
 * Turns verdicts into points. Start with {@link lineardom.domination.grading.points.Rubric}, which gives a {@code
 * Grade} for each student's result. {@code Decisions} first puts in what the grader has settled by hand.
 */
package lineardom.domination.grading.points;

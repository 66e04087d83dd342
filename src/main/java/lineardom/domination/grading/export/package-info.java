/**
 * Puts results into words and files. Start with {@link lineardom.domination.grading.export.ReportFolder}, which lists
 * the files of a report. Each other class turns {@code StudentResult}s into one text, and none of them decides a mark.
 */
package lineardom.domination.grading.export;

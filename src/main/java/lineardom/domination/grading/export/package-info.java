/**
 * Puts results into words and files. Start with {@link lineardom.domination.grading.export.ReportFiles}, which lists
 * the files of a report. Each other class turns results into one text, and none of them decides a verdict.
 */
package lineardom.domination.grading.export;

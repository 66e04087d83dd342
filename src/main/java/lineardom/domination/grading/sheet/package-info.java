/**
 * Tables that a grader opens in a spreadsheet, read and written with FastCSV. Start with {@link
 * lineardom.domination.grading.sheet.Sheet}; {@code Roster} tells which student one of its rows is about.
 */
package lineardom.domination.grading.sheet;

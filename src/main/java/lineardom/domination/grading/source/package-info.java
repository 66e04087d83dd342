/**
 * Gets a student's outputs, and has each one parsed. Start with {@link
 * lineardom.domination.grading.source.OutputSource}: {@code SavedFiles} reads what was handed in, and {@code
 * ProgramRun} runs the student's program. What cannot be read comes back as a {@code Problem}, and is never dropped.
 */
package lineardom.domination.grading.source;

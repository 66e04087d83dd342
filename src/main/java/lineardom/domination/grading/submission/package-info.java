/**
 * Finds out who handed in what, and opens their files. It knows nothing of boards. Read {@link SubmissionFinder} first.
 *
 * <p>A folder or zip is seen as a tree of {@link Entry} objects. The finder divides it among students, by the names of
 * a course site's {@link Download} or else by which folders hold outputs of the same move file. Each {@link Submission}
 * then gives its {@link SubmittedFile}s for grading, or a copy for running, within the limits of an {@link Unpacker}.
 */
package lineardom.domination.grading.submission;

package lineardom.domination.grading.source;

import java.util.Optional;
import lineardom.domination.grading.expected.TestCase;

/**
 * A student's file, or a run's output, that could not be read. It is kept so that the student does not fail for it.
 *
 * @param shown the name or path by which messages refer to it
 * @param path its place among the student's files
 * @param test the move file that it is known to be the output of
 * @param isAnOutput whether it is certainly an output, in which case the move files that it may belong to are UNREAD
 * @param cause a line that names the file and says why
 */
public record Problem(String shown, String path, Optional<TestCase> test, boolean isAnOutput, String cause) {}

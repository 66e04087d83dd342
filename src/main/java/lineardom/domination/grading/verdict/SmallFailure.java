package lineardom.domination.grading.verdict;

import java.util.Optional;
import lineardom.domination.grading.expected.TestCase;
import lineardom.domination.rules.Reading;
import lineardom.domination.rules.Rules;
import lineardom.domination.text.MoveFile;

/**
 * A student's first failure, reproduced on as small a move file as could be found, so that it is easy to debug.
 *
 * @param original the course's file that it was cut down from
 * @param reading an interpretation of the rules under which the output for the small file would be correct
 */
public record SmallFailure(TestCase original, TestResult testResult, Optional<Reading> reading) {
    /** Returns the small file's text, without rule settings, which a student's program could not read. */
    public String text() {
        return MoveFile.write(
                Rules.of(testResult.test().size(), testResult.test().rules().window()),
                testResult.test().plays());
    }
}

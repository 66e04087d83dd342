package lineardom.domination.grading.verdict;

import java.util.Optional;
import lineardom.domination.grading.expected.TestCase;
import lineardom.domination.rules.Reading;
import lineardom.domination.rules.Rules;
import lineardom.domination.text.MoveFile;

/**
 * A student's first failure, on the smallest move file that still shows it.
 *
 * @param original the course's file that it was cut down from
 * @param reading the reading of the rules that would explain what the program did on the small file
 */
public record SmallFailure(TestCase original, TestResult testResult, Optional<Reading> reading) {
    /** The small file, as plain as the files that students' programs read. */
    public String text() {
        return MoveFile.write(
                Rules.of(testResult.test().size(), testResult.test().rules().window()),
                testResult.test().plays());
    }
}

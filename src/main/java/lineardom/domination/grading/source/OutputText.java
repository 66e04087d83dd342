package lineardom.domination.grading.source;

import java.util.Optional;
import lineardom.domination.grading.expected.TestCase;
import lineardom.domination.grading.parse.ParsedOutput;

/**
 * One file, or what one run printed.
 *
 * @param shown where a grader finds it
 * @param path its place among the student's files, whose names may say which game it is
 * @param test the move file that it is known to be the output of, as a run's is
 */
public record OutputText(String shown, String path, Optional<TestCase> test, Kind kind, ParsedOutput parsed) {
    /** How the text came about. */
    public enum Kind {
        SAVED,
        RUN,
        TIMED_OUT_RUN
    }

    public boolean isSaved() {
        return kind == Kind.SAVED;
    }
}

package lineardom.domination.grading.source;

import java.util.Optional;
import lineardom.domination.grading.expected.TestCase;
import lineardom.domination.grading.parse.ParsedOutput;

/**
 * One parsed output of a student's program: a file that they saved, or what it printed when we ran it.
 *
 * @param shown the name or path by which messages refer to it
 * @param path its place among the student's files, whose names may say which game it is
 * @param test the move file that it is the output of, if that is known in advance, as it is for a run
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

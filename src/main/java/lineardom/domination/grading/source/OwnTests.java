package lineardom.domination.grading.source;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import lineardom.domination.grading.expected.KnownGames;
import lineardom.domination.grading.expected.TestCase;
import lineardom.domination.grading.submission.SubmittedFile;
import lineardom.domination.rules.Reading;
import lineardom.domination.rules.Rules;
import lineardom.domination.text.MoveFile;
import lineardom.io.TextLines;
import lineardom.io.UserError;

/**
 * Collects the move files that a student wrote to test their program, so that their outputs are not mistaken for wrong
 * outputs of the course's files. Copies of the course's move files are recognised and not counted.
 */
final class OwnTests {
    private static final int MOST_TESTS = 50;
    private static final int MOST_BYTES = 1 << 20;

    private final KnownGames course;
    private final List<TestCase> own = new ArrayList<>();

    OwnTests(KnownGames course) {
        this.course = course;
    }

    KnownGames known() {
        return course.withOwn(own);
    }

    int count() {
        return own.size();
    }

    /** Records the file if it is a new move file. Returns true for any move file, since that cannot be an output. */
    boolean addIfAMoveFile(SubmittedFile file) {
        if (!file.isPlain()) {
            return false;
        }
        // Even a large file is opened, because opening counts it toward the student's size limit.
        try (TextLines lines = file.open()) {
            if (file.size() > MOST_BYTES) {
                return false;
            }
            MoveFile moves = MoveFile.read(lines);
            if (moves.plays().isEmpty()) {
                // A file with no plays is a move file only if it parsed without warnings.
                return moves.notes().isEmpty();
            }
            boolean isNew = Stream.concat(course.courseTests().stream(), own.stream())
                    .noneMatch(test -> test.hasTheMovesOf(moves));
            if (isNew && own.size() < MOST_TESTS) {
                // The student's file is played under the course's interpretation of the rules.
                Reading reading = course.courseTests().get(0).rules().reading();
                own.add(new TestCase(
                        file.path(),
                        new Rules(moves.rules().size(), moves.rules().window(), reading),
                        moves.plays()));
            }
            return true;
        } catch (UserError notAMoveFile) {
            return false;
        }
    }
}

package lineardom.domination.grading.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.util.List;
import lineardom.domination.grading.expected.TestCase;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Reading;
import lineardom.domination.rules.Rules;
import lineardom.domination.text.MoveFile;
import lineardom.io.TextFiles;

/**
 * A move file as it is given to a student's program: its bytes, and the test case with its correct boards. Variants of
 * it are made to shrink a failure, and to check that a program really reads its input.
 */
public record MoveFileCopy(TestCase test, byte[] bytes) {
    /** Every test that is derived from one of the course's move files has this file name. */
    public static final String SMALL_FILE = "small.txt";

    /**
     * Returns another game under the same rules. {@code window} is K, the number of recent plays that restrict a new
     * one.
     */
    public MoveFileCopy with(int size, int window, List<Play> plays) {
        // Settings that came from the command line stay out of the new file, as the student's program expects none.
        Reading settingsInFile = MoveFile.read(TextFiles.typed(new ByteArrayInputStream(bytes), test.name()))
                .rules()
                .reading();
        return new MoveFileCopy(
                new TestCase(SMALL_FILE, new Rules(size, window, test.rules().reading()), plays),
                MoveFile.write(new Rules(size, window, settingsInFile), plays).getBytes(UTF_8));
    }

    /** Returns the game as seen in a mirror. It keeps the board size and K, so it exposes output that is hard-coded. */
    MoveFileCopy mirrored() {
        int flip = test.size() + 1;
        return with(
                test.size(),
                test.rules().window(),
                test.plays().stream()
                        .map(play -> play instanceof Line line
                                ? new Line(
                                        line.startRow(),
                                        flip - line.startColumn(),
                                        line.endRow(),
                                        flip - line.endColumn())
                                : play)
                        .toList());
    }

    /** Returns the same plays on a board of another size, which exposes a program that never reads the size. */
    MoveFileCopy withSizeChangedByOne() {
        return with(
                test.size() == Rules.MAX_SIZE ? test.size() - 1 : test.size() + 1,
                test.rules().window(),
                test.plays());
    }
}

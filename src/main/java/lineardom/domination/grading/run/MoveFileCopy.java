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

/** A move file, with the bytes that a program is given. */
public record MoveFileCopy(TestCase test, byte[] bytes) {
    /** A game that is made from one of the course's has this name. */
    public static final String SMALL_FILE = "small.txt";

    /** Another game under the same rules. Its file has the settings that are written in this one, and no others. */
    public MoveFileCopy with(int size, int window, List<Play> plays) {
        Reading written = MoveFile.read(TextFiles.typed(new ByteArrayInputStream(bytes), test.name()))
                .rules()
                .reading();
        return new MoveFileCopy(
                new TestCase(SMALL_FILE, new Rules(size, window, test.rules().reading()), plays),
                MoveFile.write(new Rules(size, window, written), plays).getBytes(UTF_8));
    }

    /** The game as seen in a mirror. It has the same N and K, so a program cannot tell it apart without playing it. */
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

    MoveFileCopy onAnotherBoard() {
        return with(
                test.size() == Rules.MAX_SIZE ? test.size() - 1 : test.size() + 1,
                test.rules().window(),
                test.plays());
    }
}

package lineardom.domination.generating;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import lineardom.Run;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * A course may have handed out the files of a seed, so they stay as released, though new files may follow them. Each
 * line of {@code generated/522af06.txt} is a count of files, their digest and the options. That release's jar made it:
 *
 * <pre>
 * java -jar lineardom.jar generate DIR OPTIONS
 * cd DIR; cat $(seq -f test-%g.txt COUNT) | sha256sum
 * </pre>
 *
 * A set takes over a second, so only the first ten are checked unless {@code -Dseeds=50} asks for all.
 */
class ReleasedSeedsTest {
    static List<String> releasedSets() throws IOException {
        return Files.readAllLines(Path.of("src/test/resources/generated/522af06.txt")).stream()
                .limit(Integer.getInteger("seeds", 10))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("releasedSets")
    void aSeedsSetBeginsWithTheReleasedFiles(String line, @TempDir Path folder)
            throws IOException, NoSuchAlgorithmException {
        String[] parts = line.split(" ", 3);

        Run.of(Stream.concat(Stream.of("generate", folder), Stream.of(parts[2].split(" ")))
                .toArray());

        MessageDigest digest = MessageDigest.getInstance("SHA-256");
        for (int number = 1; number <= Integer.parseInt(parts[0]); number++) {
            digest.update(Files.readAllBytes(folder.resolve("test-" + number + ".txt")));
        }
        assertEquals(parts[1], HexFormat.of().formatHex(digest.digest()), parts[2]);
    }
}

package lineardom.powergrid.setup;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import lineardom.Run;
import lineardom.io.TextFiles;
import lineardom.io.UserError;
import lineardom.powergrid.computer.ComputerPlayer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Saves that are changed and then given the right checksum, so that the reader behind it is what is tested. */
class DamagedSaveTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ^rules .*        | rules chess          | rules must be house or published
            ^dice .*         | dice many            | a 64-bit integer
            ^cash Zoë.*      | cash Nobody, 5       | there is no player "Nobody"
            ^fuel Zoë.*      | fuel Zoë, 9, 9, 9, 9 | does not fit
            ^order .*        | order Zoë, Zoë       | name each player once
            ^(house .*)      | $1;;$1               | no space for that house
            ^(owns .*)       | $1;;$1               | is in two places
            ^round .*        | ''                   | the round line is missing
            ^command .*      | command discard 3    | no auction is open
            """)
    void aSaveThatBreaksTheRulesIsRefusedWithItsCause(String line, String changed, String cause) throws IOException {
        String text = String.join("\n", statements()).replaceFirst("(?m)" + line, changed.replace(";;", "\n"));

        Run.assertContains(
                cause,
                assertThrows(UserError.class, () -> load(text.lines().toList())).getMessage());
    }

    @Test
    void noChangeToAnyLineIsACrash() throws IOException {
        Random random = new Random(1);
        int refused = 0;
        for (int i = 0; i < 400; i++) {
            List<String> lines = new ArrayList<>(statements());
            int at = random.nextInt(lines.size());
            lines.set(
                    at,
                    random.nextBoolean()
                            ? lines.get(random.nextInt(lines.size()))
                            : lines.get(at).replaceFirst("\\d+", "" + random.nextInt(60)));
            try {
                ComputerPlayer.playOut(load(lines).referee());
            } catch (UserError refusal) {
                assertTrue(refusal.getMessage().matches("save:\\d+: (?!.*checksum).*"), refusal.getMessage());
                refused++;
            }
        }
        assertTrue(refused > 50 && refused < 350, "both results should be common: " + refused);
    }

    private static List<String> statements() throws IOException {
        List<String> lines = Files.readAllLines(Path.of("src/test/resources/saves/powergrid-1.save"));
        return lines.subList(1, lines.size() - 1);
    }

    private static RecordedGame load(List<String> statements) {
        return RecordedGame.load(TextFiles.of(SaveFile.write(statements, 2), "save"));
    }
}

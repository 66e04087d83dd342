package lineardom.othello;

import static lineardom.Run.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import lineardom.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StrengthLadderTest {
    private static final String AGAINST_WHITE = "3\n2\n";
    private static final String DEFAULT_NAMES_AND_STANDARD_BOARD = "\n\nnone\n3\n";

    @TempDir
    Path folder;

    @Test
    void everyFormatOfSaveKeepsTheSeatAndTheStrength() throws IOException {
        for (String name : List.of("game.txt", "game.ggf", "game.pgn")) {
            Path save = folder.resolve(name);
            Run.atTerminal(
                    folder,
                    AGAINST_WHITE + "3\n" + DEFAULT_NAMES_AND_STANDARD_BOARD + "save " + save + "\n",
                    "othello");

            assertContains("Computer (strength 3)", Files.readString(save));
            assertEquals(List.of("[WhiteSeat \"expert\"]", "[Strength \"3\"]"), tagsAfterLoading(save));
        }
    }

    @Test
    void theMenuIsOneLadderThatAlsoTakesALevel() {
        Run run = answering("hardest\n0\nMedium");

        assertContains("1, 2  has just learnt the rules", run.err());
        assertFalse(run.err().contains("Level"));
        assertContains("\"hardest\" is not a strength (1 to 10) or a level", run.err());
        assertContains("the strength must be from 1 to 10, not 0", run.err());
        assertContains("against Computer (medium)", run.out());
    }

    @Test
    void fullStrengthIsNamedExpertHoweverItIsChosen() {
        for (String answer : List.of("", "10", "expert")) {
            assertContains("against Computer (expert)", answering(answer).out());
        }
    }

    @Test
    void aSecondComputerIsNumberedAndOnlyExpertShowsAStrength() {
        Run run = Run.atTerminal(folder, "3\n\n", "othello", "--black", "easy", "--white", "expert", "--strength", 2);

        assertContains("Enter for Computer (easy)", run.err());
        assertContains("Enter for Computer 2 (strength 2)", run.err());
    }

    @Test
    void optionsWinOverAName() throws IOException {
        Path save = fourLinesAgainst("Computer 2 (strength 3)");

        assertEquals(List.of("[WhiteSeat \"expert\"]", "[Strength \"7\"]"), tagsAfterLoading(save, "--strength", "7"));
        assertEquals(List.of("[WhiteSeat \"easy\"]"), tagsAfterLoading(save, "--white", "easy"));
        assertEquals(List.of(), tagsAfterLoading(save, "--white", "human"));
    }

    @Test
    void aStrengthThatAnOptionChangedIsKeptByTheNextSave() throws IOException {
        Path again = folder.resolve("again.txt");

        Run.typing("save " + again + "\n", "othello", fourLinesAgainst("Computer (strength 3)"), "--strength", 7);

        assertEquals(List.of("[WhiteSeat \"expert\"]", "[Strength \"7\"]"), tagsAfterLoading(again));
    }

    @Test
    void tagsWinOverAName() throws IOException {
        String tags = "[White \"Computer (strength 3)\"]\n[WhiteSeat \"expert\"]\n";
        Path stronger = Run.write(folder.resolve("stronger.pgn"), tags + "[Strength \"6\"]\n\n1. f5 d6 *\n");
        Path full = Run.write(folder.resolve("full.pgn"), tags + "\n1. f5 d6 *\n");

        assertEquals(List.of("[WhiteSeat \"expert\"]", "[Strength \"6\"]"), tagsAfterLoading(stronger));
        assertEquals(List.of("[WhiteSeat \"expert\"]"), tagsAfterLoading(full));
    }

    @Test
    void aNameWithALevelStillSeatsItAndOneWithNoSuchStrengthIsAPersons() throws IOException {
        assertEquals(List.of("[WhiteSeat \"hard\"]"), tagsAfterLoading(fourLinesAgainst("Computer (hard)")));
        assertEquals(List.of(), tagsAfterLoading(fourLinesAgainst("Computer (strength 11)")));
    }

    private Run answering(String answer) {
        return Run.atTerminal(folder, AGAINST_WHITE + answer + "\n" + DEFAULT_NAMES_AND_STANDARD_BOARD, "othello");
    }

    private Path fourLinesAgainst(String white) throws IOException {
        String board = ".".repeat(27) + "WB......BW" + ".".repeat(27);
        return Run.write(folder.resolve("game.txt"), "Ada\n" + white + "\nAda\n" + board + "\n");
    }

    /** A PGN save shows who is seated and at what strength, so the loaded game is saved as one. */
    private List<String> tagsAfterLoading(Path save, String... options) throws IOException {
        Path again = folder.resolve("again.pgn");
        Files.deleteIfExists(again);
        Run.typing(
                "save " + again + "\n",
                Stream.concat(Stream.of("othello", save), Stream.of(options)).toArray());
        return Files.readAllLines(again).stream()
                .filter(line -> line.matches("\\[(\\w+Seat|Strength) .*"))
                .toList();
    }
}

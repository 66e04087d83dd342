package lineardom.othello;

import static lineardom.Run.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import lineardom.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConcessionTest {
    private static final String START = "-".repeat(27) + "O*------*O" + "-".repeat(27);

    @TempDir
    Path folder;

    /** After c1 in the last two rows White has no move, and either concedes or forfeits the turn. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            f5d6   | goto 0  | Black | Black 2, White 2
            f5d6   | c3      | White | Black 5, White 2
            XO-O-  | c1      | White | Black 3, White 1
            XO-O-  | c1;pass | Black | Black 3, White 1
            """)
    void aSavedConcessionComesBackAndUndoTakesBackOnlyThat(String game, String typed, String loser, String counts) {
        String start = game.startsWith("X") ? game + "-".repeat(59) + " X" : game;
        for (String name : new String[] {"saved.pgn", "saved.ggf"}) {
            Path file = folder.resolve(name);
            Run.atTerminal(folder, typed.replace(';', '\n') + "\n2\ny\nsave " + file + "\n", "othello", start);

            String[] screens = Run.atTerminal(folder, "undo\nredo\n", "othello", file)
                    .out()
                    .split("  a b c d e f g h");

            assertEquals(4, screens.length);
            assertContains(" wins; " + loser + " conceded", screens[1]);
            assertContains(counts, screens[2]);
            assertContains(loser + " to move", screens[2]);
            assertContains(" wins; " + loser + " conceded", screens[3]);
        }
    }

    @Test
    void aPlayerWhoResignedOutOfTurnIsTheLoserAndTheTurnStaysTheOpponents() throws IOException {
        Path file = Run.write(folder.resolve("game.ggf"), ggf("-64.000:r"));
        Path save = folder.resolve("save.txt");

        Run run = Run.atTerminal(folder, "save " + save + "\nundo\n", "othello", file);

        assertContains("Game over: Bo (White) wins; Ada (Black) conceded", run.out());
        assertContains("Black 4, White 1; move 1 was f5\nBo (White) to move", run.out());
        assertEquals("Bo", Files.readAllLines(save).get(2));
    }

    @Test
    void aGameSavedAfterItsConcessionWasUndoneHasNoResult() throws IOException {
        Path file = Run.write(folder.resolve("game.pgn"), "[Result \"0-1\"]\n0-1\n");
        Path save = folder.resolve("save.pgn");

        Run.atTerminal(folder, "undo\nsave " + save + "\n", "othello", file);

        assertContains("[Result \"*\"]", Files.readString(save));
    }

    @ParameterizedTest
    @ValueSource(strings = {"40-24", "64-0", "1/2-1/2", "*", "+64.000:t", "+2.000:s", "+12.000"})
    void noOtherResultIsTakenForAConcession(String result) throws IOException {
        String text = result.startsWith("+") ? ggf(result) : "[Result \"" + result + "\"]\nf5\n";

        String out = Run.of("othello", Run.write(folder.resolve("game"), text)).out();

        assertContains("(White) to move", out);
        assertFalse(out.contains("Game over"), out);
    }

    private static String ggf(String result) {
        return "(;GM[Othello]PB[Ada]PW[Bo]RE[" + result + "]BO[8 " + START + " *]B[f5];)";
    }
}

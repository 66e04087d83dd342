package lineardom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static lineardom.Run.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lineardom.console.GameSaver;
import lineardom.console.SafeFiles;
import lineardom.console.Terminal;
import lineardom.io.TextFiles;
import lineardom.io.UserError;
import lineardom.play.Save;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NothingIsLostTest {
    @TempDir
    Path folder;

    @Test
    void gamesThatWantAFreeNameAtOnceEachGetTheirOwn() {
        IntStream.range(0, 16)
                .parallel()
                .forEach(game -> new GameSaver(terminal("", OutputStream.nullOutputStream()), "game-%d")
                        .autosave(new Save(file -> "game " + game, List.of())));

        assertEquals(
                16,
                Stream.of(folder.toFile().listFiles())
                        .map(file -> TextFiles.open(file.toPath()).readLine())
                        .distinct()
                        .count());
    }

    @Test
    void aNewGameKeepsTheSaveThatItsAutosaveWouldReplace() throws IOException {
        Path save = folder.resolve("a.save");
        List<String> games = new ArrayList<>();
        for (int plant = 3; plant <= 5; plant++) {
            Run.typing("auction " + plant, "powergrid", "--players", "Ada,Bo", "--autosave", save);
            games.add(Files.readString(save));
        }

        assertEquals(games.get(1), Files.readString(folder.resolve("a.save~")));
        assertEquals(games.get(0), Files.readString(folder.resolve("a.save~1")));
    }

    @Test
    void savingOverTheResumedFileKeepsItsTitlesAndComments() throws IOException {
        Path file = Run.write(
                folder.resolve("game.txt"),
                "Test 1\nN=5 # small\nK=0 # no bars\n(1,1) (2,2) # good\n# then\n1 2 1 4 # bad\n");

        Run.typing("undo\npass\nsave " + file + "\n", "--load", file, "--ties", "start");

        assertEquals(
                "Test 1\nN=5 # small\nK=0 ties=start # no bars\n(1,1) (2,2) # good\n# then\n# bad\npass\n",
                Files.readString(file));
    }

    @Test
    void filesThatAreWrittenTogetherAreNotLeftHalfWritten() {
        Map<Path, String> texts = new TreeMap<>(Map.of(folder.resolve("a"), "a", folder.resolve("no/such"), "b"));

        assertThrows(UserError.class, () -> SafeFiles.createAll(folder, texts));
        assertEquals(0, folder.toFile().list().length);
    }

    @ParameterizedTest
    @CsvSource({"Broken pipe, 0", "No space left on device, 2"})
    void powerGridSavesItselfWhenItsOutputFails(String failure, int exitCode) throws IOException {
        Terminal terminal = terminal("auction 3\npass\n", failingOn("auctions plant", failure));

        assertEquals(exitCode, Launcher.run(terminal, "powergrid", "--players", "Ada,Bo"));
        assertContains("command auction 3 3", Files.readString(folder.resolve("powergrid-1.save")));
    }

    @ParameterizedTest
    @CsvSource({
        "-n 5, 1 1 2 2, Play 1, domination-1.txt, 1 1 2 2",
        "othello, 3;1;A;B;;3;d3, plays d3, othello-1.pgn, 1. d3",
        "'powergrid --players Ada,Bo', auction 3, Bids, powergrid-1.save, command auction 3 3"
    })
    void aGameThatThrowsIsSavedWithItsLastMove(String start, String typed, String cue, String file, String move)
            throws IOException {
        OutputStream faulty = new ByteArrayOutputStream() {
            private boolean thrown;

            @Override
            public synchronized void write(byte[] bytes, int from, int length) {
                super.write(bytes, from, length);
                if (!thrown && toString(UTF_8).matches("(?s).*" + cue + "\\b(?!,).*")) {
                    thrown = true;
                    throw new IllegalStateException("a fault of ours");
                }
            }
        };
        InputStream in = new ByteArrayInputStream(typed.replace(';', '\n').getBytes(UTF_8));

        assertEquals(2, Launcher.run(Run.terminal(folder, in, faulty, faulty, true), start.split(" ")));

        assertContains(Failures.BUG, faulty.toString());
        assertContains(move, Files.readString(folder.resolve(file)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"check", "grade"})
    void aDifferenceIsStillExitOneWhenTheOutputCloses(String command) {
        assertEquals(
                1,
                Launcher.run(
                        terminal("", failingOn("", "Broken pipe")),
                        command,
                        "testdata/1.txt",
                        "expected-output/2.txt"));
    }

    @Test
    void theWorkGoesOnWhenStandardErrorCloses() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();

        assertEquals(
                0,
                Launcher.run(
                        Run.terminal(InputStream.nullInputStream(), out, failingOn("", "Broken pipe"), false),
                        "testdata/1.txt",
                        "testdata/2.txt"));
        assertTrue(out.toString(UTF_8).endsWith(Files.readString(Path.of("expected-output/2.txt"))));
    }

    private Terminal terminal(String input, OutputStream out) {
        return Run.terminal(
                folder, new ByteArrayInputStream(input.getBytes(UTF_8)), out, OutputStream.nullOutputStream(), false);
    }

    private static OutputStream failingOn(String text, String message) {
        return new OutputStream() {
            private final StringBuilder written = new StringBuilder();

            @Override
            public void write(int b) throws IOException {
                if (written.append((char) b).indexOf(text) >= 0) {
                    throw new IOException(message);
                }
            }
        };
    }
}

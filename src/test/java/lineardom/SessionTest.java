package lineardom;

import static lineardom.Run.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The contract that every game keeps: what a person learns in one holds in the others. */
class SessionTest {
    @TempDir
    Path folder;

    /** A game against the computer: how it starts, a legal move, what shows that move, and how it is loaded. */
    enum Game {
        DOMINATION("-n 5 --o easy --seed 1", "", "1 1 2 3\n", "Play 1: X 1 1 2 3", "--seed 1 --load"),
        OTHELLO(
                "othello --white easy --unplayable none --seed 1",
                "3\nAda\nComputer (easy)\n3\n",
                "d3\n",
                "plays d3",
                "othello --seed 1 --load"),
        POWER_GRID(
                "powergrid --players Ada --computers 1 --first-order seats --seed 1",
                "",
                "auction 3\n",
                "Ada auctions plant 3",
                "powergrid --load");

        private final String start;
        private final String menus;
        private final String move;
        private final String shown;
        private final String load;

        Game(String start, String menus, String move, String shown, String load) {
            this.start = start;
            this.menus = menus;
            this.move = move;
            this.shown = shown;
            this.load = load;
        }
    }

    @ParameterizedTest
    @EnumSource
    void questionsChangeNothingAndAHintIsALegalMoveWithItsReason(Game game) {
        Run run = play(game, "help\nboard\nmoves\nhint\n");
        Matcher hint = Pattern.compile("Hint: (.*?) \\(.+").matcher(run.err());

        assertTrue(hint.find(), run.err());
        assertContains("lineardom othello, lineardom powergrid", run.err());
        assertFalse(run.err().contains("lineardom: "), run.err());
        assertEquals(List.of(), saves());
        assertFalse(play(game, hint.group(1) + "\n").err().contains("lineardom: "));
    }

    @ParameterizedTest
    @EnumSource
    void undoGoesBackToThePersonsDecisionAndRedoForwardAgain(Game game) throws IOException {
        Run run = play(
                game,
                saveAs("start") + game.move + saveAs("moved") + "undo\n" + saveAs("undone") + "undo\nredo\n"
                        + saveAs("redone") + "redo\n");

        assertEquals(read("start"), read("undone"));
        assertEquals(read("moved"), read("redone"));
        assertNotEquals(read("start"), read("moved"));
        assertContains("nothing to undo", run.err());
        assertContains("nothing to redo", run.err());
    }

    @ParameterizedTest
    @EnumSource
    void aNewMoveLeavesNothingToRedo(Game game) {
        assertContains(
                "nothing to redo",
                play(game, game.move + "undo\n" + game.move + "redo\n").err());
    }

    @ParameterizedTest
    @EnumSource
    void theEndOfInputSavesUnderAFreeNameAndTheGameLoadsWithTheComputerInItsSeat(Game game) throws IOException {
        Run run = play(game, game.move);
        Path first = saves().get(0);
        play(game, game.move);

        assertContains("Saved to " + first, run.err());
        assertEquals(2, saves().size());
        String next = game == Game.DOMINATION
                ? "pass"
                : Run.atTerminal(folder, "hint\n", loading(game, first))
                        .err()
                        .replaceFirst("(?s).*Hint: (.*?) \\(.*", "$1");
        Run.atTerminal(folder, next + "\n" + saveAs("loaded"), loading(game, first));
        play(game, game.move + next + "\n" + saveAs("unbroken"));
        assertEquals(read("unbroken"), read("loaded"));
    }

    @ParameterizedTest
    @EnumSource
    void onATerminalTheRestOfTheLineIsTheNameAndNothingSavedIsAskedAboutAgain(Game game) {
        Run run = play(game, game.move + saveAs("game #2") + "quit\n");

        assertTrue(Files.exists(folder.resolve("game #2")));
        assertFalse(run.err().contains("Save the game first?"));
    }

    @ParameterizedTest
    @EnumSource
    void inAPipeASaveThatNeedsAQuestionIsRefusedAndTheNextLineIsPlayed(Game game) throws IOException {
        Run.write(folder.resolve("essay"), "mine");

        Run run = Run.typing(game.menus + saveAs("essay") + game.move + "quit\nn\n", (Object[]) game.start.split(" "));

        assertEquals("mine", read("essay"));
        assertContains("not saved, since the file exists", run.err());
        assertContains(game.shown, run.out());
    }

    @ParameterizedTest
    @ValueSource(strings = {"othello", "powergrid"})
    void menusTakeHelpAndQuitAtEveryQuestion(String game) {
        Run run = Run.atTerminal(folder, "help\n\nhelp\nquit\nnever read\n", game);

        assertEquals(2, run.err().split("The games: ").length - 1);
        assertFalse(run.err().contains("lineardom: "), run.err());
    }

    @Test
    void aLoadMenuListsTheFoldersSaves() {
        play(Game.POWER_GRID, Game.POWER_GRID.move);

        assertContains(
                "Round 1, Step 1", Run.atTerminal(folder, "2\n1\n", "powergrid").err());
    }

    @Test
    void aFinishedGameShowsItsResultFirstAndCanStillBeUndone() {
        Run run = Run.atTerminal(folder, "pass\npass\nundo\n1 1 2 2\nquit\nn\n", "-n", 3);

        assertTrue(run.out().matches("(?s).*2 passes in a row.*Undo: back to play 2.*Winner: O\n"), run.out());
        assertEquals(List.of(), saves());
    }

    private Run play(Game game, String typed) {
        return Run.atTerminal(folder, game.menus + typed, (Object[]) game.start.split(" "));
    }

    private static Object[] loading(Game game, Path save) {
        return Stream.concat(Stream.of(game.load.split(" ")), Stream.of(save)).toArray();
    }

    private String saveAs(String name) {
        return "save " + folder.resolve(name) + "\n";
    }

    private String read(String name) throws IOException {
        return Files.readString(folder.resolve(name));
    }

    private List<Path> saves() {
        return Stream.of(folder.toFile().listFiles()).map(File::toPath).sorted().toList();
    }
}

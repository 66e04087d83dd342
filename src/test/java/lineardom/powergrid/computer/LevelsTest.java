package lineardom.powergrid.computer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import lineardom.Run;
import lineardom.io.TextFiles;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.Powering;
import lineardom.powergrid.rules.RuleSet;
import lineardom.powergrid.rules.Standing;
import lineardom.powergrid.rules.phase.BuildingPhase;
import lineardom.powergrid.rules.phase.BureaucracyPhase;
import lineardom.powergrid.rules.phase.ResourcePhase;
import lineardom.powergrid.setup.ActionText;
import lineardom.powergrid.setup.RecordedGame;
import lineardom.powergrid.setup.Scene;
import lineardom.search.Level;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LevelsTest {
    private static final String DECK = "13,20,21,22,23,24,25,26,27,28,29,30,31,32,33,34,35";

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(names = {"EASY", "HARD"})
    void twoGamesThatDifferOnlyInHiddenCardsGetTheSameChoices(Level level) {
        // After the two cards that are drawn, the decks have another order, and other plants removed.
        Scene one = new Scene(RuleSet.PUBLISHED, 2, "13,20,21,22,23,24,25,26,27,28");
        Scene other = new Scene(RuleSet.PUBLISHED, 2, "13,20,50,46,11,12,44,14,42,15");
        other.map().dice().roll(2);

        while (!(one.referee().phase() instanceof BureaucracyPhase)) {
            Action action = new Computer().choose(one.referee(), level);
            assertEquals(ActionText.write(action), ActionText.write(new Computer().choose(other.referee(), level)));
            one.referee().play(action).ifPresent(ComputerPlayer::fail);
            other.referee().play(action).ifPresent(ComputerPlayer::fail);
        }
    }

    @Test
    void expertsAdviceDoesNotDependOnHiddenCardsEither() {
        assertEquals(
                new Computer().advise(new Scene(RuleSet.HOUSE, 3, DECK).referee()),
                new Computer()
                        .advise(new Scene(RuleSet.HOUSE, 3, "13,46,44,42,40,39,38,37,36,11,12,14,15,16,17,18,19")
                                .referee()));
    }

    @Test
    void hardTakesAWinThatIsThere() {
        // Ada powers 13 with no fuel. Bo has the coal for 7 now, and would power all his cities next round.
        Scene scene = lastRound()
                .owns("Ada", 50, 37, 27)
                .owns("Bo", 36, 31, 46)
                .holds("Bo", 3, 0)
                .passUntil(BuildingPhase.class)
                .play("Bo: done");

        playHard(scene, "Ada");

        assertTrue(scene.referee().isOver());
        assertEquals(List.of(scene.player("Ada")), Standing.winners(scene.map()));
    }

    @Test
    void hardBuysTheFuelForItsLastRound() {
        // Ada is about to end the game powering 15. Bo buys first, and needs all three plants to beat that.
        Scene scene = lastRound().owns("Ada", 50, 44, 37).owns("Bo", 36, 26, 28).passUntil(ResourcePhase.class);

        playHard(scene, "Bo");

        assertEquals(16, Powering.cities(scene.player("Bo"), 16, scene.map().market()));
    }

    @Test
    void hardScrapsThePlantThatPowersLeastAtTheEnd() {
        // Plant 33 costs nothing to run, but only with 20, which powers one more, can Bo beat Ada's 15.
        Scene scene = new Scene(RuleSet.HOUSE, 2, "24,25,26,27,28,29,30,31,32,34,35,38,39,40,42,46")
                .later(2)
                .houses("Ada", 16)
                .houses("Bo", 16)
                .owns("Ada", 50, 44, 37)
                .owns("Bo", 33, 20, 36);
        scene.player("Bo").pay(700);
        scene.map().plantMarket().dropTooSmall(scene.map());
        scene.play("Ada: pass; Bo: auction 24");

        assertEquals(new Action.Discard(33), new Computer().choose(scene.referee(), Level.HARD));
    }

    @Test
    void levelsComeFromTheOptionThePlayersFileOrTheMenuAndAreKeptInASave() throws IOException {
        Path save = folder.resolve("game.save");
        Run.write(folder.resolve("players.txt"), "money 50\nhuman Ada\ncomputer Volt, easy\ncomputer Watt\n");

        Run.typing("save " + save, "powergrid", "--setup", folder, "--first-order", "seats");
        assertEquals(List.of("level Volt, easy"), levelsIn(save));
        Run.typing("save " + save, "powergrid", "--load", save, "--level", "medium,expert");
        assertEquals(List.of("level Watt, expert"), levelsIn(save));
        Run.atTerminal(folder, "1\nAda\n1\n\n\n\n\nsave " + save + "\ny\n", "powergrid", "--first-order", "seats");
        assertEquals(List.of("level Computer 1, hard"), levelsIn(save));
        Run.of("powergrid", "--computers", 3, "--level", "easy,hard").assertRefused("one each: 3, not 2");
    }

    @Test
    void simulateGivesEachLevelsShareWithItsInterval() {
        String out = Run.of(
                        "powergrid",
                        "simulate",
                        "--games",
                        40,
                        "--computers",
                        3,
                        "--level",
                        "easy,medium,medium",
                        "--seed",
                        1)
                .out();

        assertTrue(
                out.matches("(?s).*Rounds: [^\n]*\neasy, 1 seat: [^\n]*\nmedium, 2 seats: [\\d.]+% of the wins"
                        + " \\(95% interval [\\d.]+% to [\\d.]+%\\)\n"),
                out);
    }

    @Test
    void aSaveOfTheSecondFormatStillOpens() throws IOException {
        String save = Files.readString(Path.of("src/test/resources/saves/powergrid-2.save"));

        assertEquals(save, RecordedGame.load(TextFiles.of(save, "save")).save());
    }

    /**
     * Both have 16 cities and money enough, and the 17th house ends the game. Ada is first in order, so she builds
     * last.
     */
    private static Scene lastRound() {
        return new Scene(RuleSet.HOUSE, 2, DECK).later(2).houses("Ada", 16).houses("Bo", 16);
    }

    private static void playHard(Scene scene, String name) {
        assertEquals(name, scene.referee().phase().player().name());
        scene.referee().play(new Computer().choose(scene.referee(), Level.HARD)).ifPresent(ComputerPlayer::fail);
    }

    private static List<String> levelsIn(Path save) throws IOException {
        return Files.readAllLines(save).stream()
                .filter(line -> line.startsWith("level "))
                .toList();
    }
}

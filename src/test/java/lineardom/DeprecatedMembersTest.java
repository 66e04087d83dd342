package lineardom;

import static lineardom.Run.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import lineardom.console.Palette;
import lineardom.console.Window;
import lineardom.io.Output;
import lineardom.io.TextFiles;
import lineardom.othello.rules.Board;
import lineardom.othello.text.SaveFile;
import lineardom.powergrid.computer.Computer;
import lineardom.powergrid.computer.ComputerPlayer;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.RuleSet;
import lineardom.powergrid.rules.phase.Referee;
import lineardom.powergrid.setup.RecordedGame;
import lineardom.powergrid.setup.Scene;
import lineardom.powergrid.view.Display;
import lineardom.search.Level;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The program no longer calls these members, but a release offered them, so they must still work. */
@Deprecated
class DeprecatedMembersTest {
    private static final String DECK = "13,20,21,22,23,24,25,26,27,28,29,30,31,32,33,34,35";
    private static final String TRIMMED_SAVE = "Ada\nBo\nBo\n" + " ".repeat(27) + "WB      BW\n";

    @Test
    void anOthelloSaveIsToldFromOtherText() {
        assertTrue(SaveFile.isSave(TextFiles.of(TRIMMED_SAVE, "a.txt")));
        assertFalse(SaveFile.isSave(TextFiles.of("f5d6c3\n", "a.txt")));
    }

    @Test
    void readingATrimmedOthelloSaveNotesThatItWasPadded() {
        List<String> notes = new ArrayList<>();

        Board board = SaveFile.read(TextFiles.of(TRIMMED_SAVE, "a.txt"), notes::add);

        assertEquals("Bo", board.toMove().name());
        assertEquals(List.of("a.txt: the board is short of 64 squares, so it is padded with empty ones"), notes);
    }

    @ParameterizedTest
    @EnumSource(Level.class)
    void theStaticChoiceIsThatOfTheLevel(Level level) {
        Referee game = scene().referee();

        assertEquals(new Computer().choose(game, level), ComputerPlayer.choose(game, level));
    }

    @Test
    void theLimitInAnAuctionIsExperts() {
        Referee game = scene().play("auction 4").referee();

        assertEquals(new Computer().limitIn(game), new ComputerPlayer().limitIn(game));
    }

    @Test
    void adviceIsLegalAndHasAChanceAtEveryDecisionOfARound() {
        Referee game = scene().referee();

        while (game.map().round() == 1) {
            ComputerPlayer.Advice advice = ComputerPlayer.advise(game);

            assertTrue(advice.chance() > 0 && advice.chance() < 1, advice::toString);
            assertEquals(Optional.empty(), game.play(advice.action()));
        }
    }

    @Test
    void adviceGivesTheLeaderTheBetterChance() {
        Scene ahead = scene().later(2).owns("Ada", 36, 46, 50).owns("Bo", 11).houses("Ada", 15);
        Scene behind = scene().later(2).owns("Bo", 36, 46, 50).owns("Ada", 11).houses("Bo", 15);

        assertTrue(chanceOfAda(ahead) > 0.5);
        assertTrue(chanceOfAda(behind) < 0.5);
    }

    @Test
    void aStepHasItsActionTheGameBeforeItAndWhetherACardWasDrawn() {
        RecordedGame game = new RecordedGame(scene().map());
        String start = game.save();

        game.play(new Action.Auction(4, 4));
        game.play(Action.PASS);

        List<RecordedGame.Step> steps = game.steps();
        assertEquals(
                List.of(new Action.Auction(4, 4), Action.PASS),
                steps.stream().map(RecordedGame.Step::action).toList());
        assertEquals(
                List.of("Ada", "Bo"),
                steps.stream()
                        .map(step -> step.before().phase().player().name())
                        .toList());
        assertEquals(
                List.of(false, true),
                steps.stream().map(RecordedGame.Step::drew).toList());
        assertFalse(steps.get(1).roundStart().isEmpty());
        assertContains(String.join("\n", steps.get(1).roundStart()), start);
        assertFalse(steps.get(1).turnGoesOn());
    }

    @Test
    void stepsReachBackToTheStartOfTheRoundBeforeAndCanAllBeTakenBack() {
        RecordedGame game = new RecordedGame(scene().map());
        playUntilRound(2, game);
        String secondRound = game.save();
        playUntilRound(3, game);
        String thirdRound = game.save();
        game.play(ComputerPlayer.choose(game.referee()));
        List<RecordedGame.Step> steps = game.steps();

        assertTrue(steps.stream().anyMatch(RecordedGame.Step::turnGoesOn));
        game.takeBack(1);
        assertEquals(thirdRound, game.save());
        game.takeBack(steps.size() - 1);
        assertEquals(secondRound, game.save());
    }

    @Test
    void theDrawnMapHasEveryCityInOneWindowButOnlyWithTheTable() {
        Scene scene = scene();
        Display display = new Display(new Output(OutputStream.nullOutputStream(), "nowhere"));
        display.watch(scene.map());

        assertEquals(Optional.empty(), display.drawnMap(scene.player("Ada"), Window.SMALLEST));
        display.useTable(Palette.PLAIN);
        String drawn = display.drawnMap(scene.player("Ada"), Window.SMALLEST).orElseThrow();

        scene.map().cities().forEach(city -> assertContains(city.name(), drawn));
        assertTrue(drawn.lines().count() < Window.SMALLEST.rows());
    }

    private static Scene scene() {
        return new Scene(RuleSet.HOUSE, 2, DECK);
    }

    private static double chanceOfAda(Scene scene) {
        double chance = ComputerPlayer.advise(scene.referee()).chance();
        return scene.referee().phase().player() == scene.player("Ada") ? chance : 1 - chance;
    }

    private static void playUntilRound(int round, RecordedGame game) {
        while (game.map().round() < round) {
            game.play(ComputerPlayer.choose(game.referee())).ifPresent(ComputerPlayer::fail);
        }
    }
}

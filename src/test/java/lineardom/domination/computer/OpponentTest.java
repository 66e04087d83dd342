package lineardom.domination.computer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import lineardom.Run;
import lineardom.domination.Games;
import lineardom.domination.Readings;
import lineardom.domination.rules.Cell;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Referee;
import lineardom.domination.rules.Rules;
import lineardom.search.Level;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class OpponentTest {
    @ParameterizedTest
    @EnumSource(Level.class)
    void underEveryReadingEachPlayIsValidAndOnlyASearchPassesByChoice(Level level) {
        Random random = new Random(4);
        for (int reading = 0; reading < 16; reading++) {
            Rules rules = Readings.numbered(reading, 1 + reading % 4, random.nextInt(4));
            // Where a line may end on a mark the game is endless, and a search spends its whole budget on each play.
            int mostPlays = rules.needsEmptyEnds() ? 100 : level == Level.EXPERT ? 0 : level == Level.HARD ? 1 : 10;
            List<Play> plays = List.of();
            for (Optional<Situation> now = Games.after(rules, plays);
                    now.isPresent() && plays.size() < mostPlays;
                    now = Games.after(rules, plays)) {
                Play play = Opponent.choose(level, now.get(), random);
                if (play instanceof Line line) {
                    assertEquals(Optional.empty(), now.get().validator().faultOf(line));
                } else if (level == Level.EASY || level == Level.MEDIUM) {
                    assertEquals(List.of(), Referee.after(rules, plays).validLines());
                }
                plays = Games.with(plays, play);
            }
        }
    }

    @Test
    void mediumDrawsALineThatMostImprovesItsLead() {
        Random random = new Random(5);
        for (int reading = 0; reading < 16; reading++) {
            Rules rules = Readings.numbered(reading, 7, reading % 2);
            List<Play> plays = Games.randomOpening(rules, 5, random);
            Situation situation = Games.after(rules, plays).orElseThrow();
            ToIntFunction<Play> lead =
                    play -> Games.lead(rules, Games.with(plays, play)) * (plays.size() % 2 == 0 ? 1 : -1);
            assertEquals(
                    Referee.after(rules, plays).validLines().stream()
                            .mapToInt(lead)
                            .max()
                            .orElseThrow(),
                    lead.applyAsInt(Opponent.choose(Level.MEDIUM, situation, random)));
        }
    }

    @ParameterizedTest
    @EnumSource(Level.class)
    void onALargeBoardTheLastValidLineIsNotMissed(Level level) {
        // One row is drawn, so level lines are barred. Plays off the board then bar every cell but row 2 and (3,1).
        int size = 300;
        Rules rules = new Rules(
                size, Integer.MAX_VALUE, Rules.Angle.PARALLEL, Rules.Ban.CELLS, Rules.EndOn.ANGLE, Rules.Ties.END);
        List<Play> plays = new ArrayList<>(List.of(new Line(1, 1, 1, size)));
        for (int cell = 2 * size + 1; cell < size * size; cell++) {
            plays.add(new Line(0, 0, cell / size + 1, cell % size + 1));
        }
        Situation situation = Games.after(rules, plays).orElseThrow();
        Line line = assertInstanceOf(Line.class, Opponent.choose(level, situation, new Random(6)));
        assertTrue(List.of(line.start(), line.end()).contains(new Cell(3, 1)));
        assertEquals(Optional.empty(), situation.validator().faultOf(line));
    }

    @Test
    void theSameSeedGivesTheSameGameAndAnotherSeedAnother() {
        Function<Integer, Run> game = seed -> Run.of("-n", 5, "-k", 1, "--x", "easy", "--o", "hard", "--seed", seed);
        assertEquals(game.apply(1), game.apply(1));
        assertNotEquals(game.apply(1), game.apply(2));
    }

    @Test
    void twoExpertsOnASmallBoardEndOnItsExactValue() {
        Run.assertContains(
                "Final score: X 15, O 0",
                Run.of("-n", 4, "-k", 1, "--x", "expert", "--o", "expert").out());
    }
}

package lineardom.powergrid.setup;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import lineardom.Run;
import lineardom.io.TextFiles;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.Fuel;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Market;
import lineardom.powergrid.rules.PlantCard;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Powering;
import lineardom.powergrid.rules.RuleSet;
import lineardom.powergrid.rules.Tokens;
import lineardom.powergrid.rules.phase.Scrapping;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rules hold at the limits of what {@code rules.txt} accepts. */
class UnusualFiguresTest {
    private static final int GAMES = Integer.getInteger("games", 2);
    private static final int MOST_ROUNDS = 100;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        // end, step2, plants owned, plants in the game, players
        "1, 7, 3, 40, 3",
        "5, 9, 3, 40, 4",
        "9, 1, 1, 40, 2",
        "12, 6, 6, 40, 2",
        "17, 7, 6, 14, 6",
        "500, 500, 1, 14, 3"
    })
    void randomGamesKeepTheFiguresEndAndSurviveASave(int end, int step2, int owned, int plants, int players)
            throws IOException {
        Run.write(folder.resolve("rules.txt"), "end " + end + "\nstep2 " + step2 + "\nplants " + owned);
        Run.write(
                folder.resolve("plants.txt"),
                IntStream.range(0, plants)
                        .mapToObj(i ->
                                "plant %d, %s, 2, %d\n".formatted(3 + i, i % 2 == 0 ? "hybrid" : "coal", 1 + i / 6))
                        .collect(joining()));
        SetupFiles files = new SetupFiles(Optional.of(folder));
        for (int seed = 0; seed < GAMES; seed++) {
            RuleSet rules = RuleSet.values()[seed % 2];
            NewGame settings = new NewGame(
                    files,
                    rules,
                    files.roster().seating(List.of(), players),
                    files.atlas(Optional.empty()),
                    List.of(),
                    NewGame.FirstOrder.RANDOM,
                    List.of());
            RecordedGame game = new RecordedGame(SaveLoadDirector.newGame(settings, seed));
            Random random = new Random(seed);
            while (!game.referee().isOver()) {
                assertFiguresHold(game, end, step2, owned);
                List<Action> legal = game.referee().legalActions();
                int round = game.map().round();
                assertEquals(Optional.empty(), game.play(legal.get(random.nextInt(legal.size()))));
                if (game.map().round() > round) {
                    assertTrue(game.map().mostCities() < end, "a round began after the end was reached");
                    assertTrue(game.map().mostCities() < step2 || game.map().step() > 1, "Step 2 is overdue");
                    game = RecordedGame.load(TextFiles.of(game.save(), "save"));
                }
            }
            assertTrue(game.map().mostCities() >= end || game.map().step() == 3, "the game ended early");
        }
    }

    /** Trying every order and every mix of coal and oil would take over a billion steps here. */
    @Test
    void sixLargeHybridsRunAsFarAsTheirFuelGoes() {
        Player player = new Player(new Player.Seating("Ada", Player.Kind.HUMAN), 0);
        IntStream.rangeClosed(1, 6).forEach(number -> player.acquire(new PlantCard(number, Fuel.HYBRID, 10, number)));
        player.hold(new Tokens(28, 27, 0, 0));
        Market market = new SetupFiles(Optional.empty()).market().marketFor(2);

        Powering.Plan plan = Powering.best(player, player.cards(), 100, market);

        assertEquals(2 + 3 + 4 + 5 + 6, plan.cities());
        assertEquals(50, plan.burnt().total());
    }

    private static void assertFiguresHold(RecordedGame game, int end, int step2, int owned) {
        GameMap map = game.map();
        assertTrue(map.round() < MOST_ROUNDS);
        assertTrue(map.rules() == RuleSet.PUBLISHED || map.mostCities() < end, "the last house did not end the game");
        boolean everyCityIsTaken =
                map.cities().stream().noneMatch(city -> city.houses().isEmpty());
        assertTrue(map.step() != 2 || map.mostCities() >= step2 || everyCityIsTaken, "Step 2 began early");
        for (Player player : map.seats()) {
            boolean scraps = game.referee().phase() instanceof Scrapping phase && phase.player() == player;
            assertTrue(
                    scraps ? player.cards().size() == owned + 1 : player.cards().size() <= owned);
            assertTrue(player.money() >= 0 && player.storage().fits(player.fuel()));
        }
    }
}

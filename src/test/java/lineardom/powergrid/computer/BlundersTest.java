package lineardom.powergrid.computer;

import static lineardom.Run.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lineardom.Run;
import lineardom.io.TextFiles;
import lineardom.io.TextLines;
import lineardom.play.Request;
import lineardom.powergrid.computer.expert.Expert;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.Dice;
import lineardom.powergrid.rules.GameObserver;
import lineardom.powergrid.rules.PlantCard;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.RuleSet;
import lineardom.powergrid.rules.Standing;
import lineardom.powergrid.rules.Tokens;
import lineardom.powergrid.rules.phase.Bidding;
import lineardom.powergrid.rules.phase.BuildingPhase;
import lineardom.powergrid.rules.phase.Referee;
import lineardom.powergrid.rules.phase.ResourcePhase;
import lineardom.powergrid.setup.ActionText;
import lineardom.powergrid.setup.NewGame;
import lineardom.powergrid.setup.RecordedGame;
import lineardom.powergrid.setup.SaveLoadDirector;
import lineardom.powergrid.setup.Scene;
import lineardom.powergrid.setup.SetupFiles;
import lineardom.search.Hashing;
import lineardom.search.Level;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a practised player would never do. */
class BlundersTest {
    private static final SetupFiles FILES = new SetupFiles(Optional.empty());
    private static final String DECK = "13,20,21,22,23,24,25,26,27,28,29,30,31,32,33,34,35";

    @ParameterizedTest
    @EnumSource(names = {"HARD", "EXPERT"})
    void itScrapsTheTwoCityPlantAndKeepsTheSix(Level level) {
        Referee game = saved("scraps-its-best").referee();

        assertEquals(new Action.Discard(10), new Computer().choose(game, level));
    }

    @ParameterizedTest
    @EnumSource(names = {"HARD", "EXPERT"})
    void nobodyScrapsAPlantAsStrongAsTheNewOneWhileKeepingAWeakerOne(Level level) {
        Referee game = saved("swaps-like-for-like").referee();
        List<Integer> before = game.map().seats().stream().map(Player::capacity).toList();
        List<List<PlantCard>> owned =
                game.map().seats().stream().map(Player::cards).toList();

        passAndPlayOutTheAuctions(game, level);

        for (int seat = 0; seat < before.size(); seat++) {
            Player player = game.map().seats().get(seat);
            assertTrue(player.capacity() > before.get(seat) || player.cards().equals(owned.get(seat)), player.name());
        }
    }

    @Test
    void theDecidingPlantDoesNotGoAtItsFaceValue() {
        Referee game = saved("lets-the-winner-buy").referee();
        game.play(Action.PASS);
        game.play(new Action.Auction(36, 36));

        Computer computer = new Computer();
        int highest = 0;

        while (game.phase() instanceof Bidding bidding) {
            highest = bidding.bid();
            game.play(computer.choose(game, Level.EXPERT)).ifPresent(ComputerPlayer::fail);
        }

        // The plant would give the opener capacity for 16 cities, and both rivals have over 160 Elektro.
        assertTrue(highest > 36, "it went for " + highest);
    }

    @Test
    void inTheLastRoundNoFuelIsStoredThatNoRivalNeeds() {
        RecordedGame game = saved("lets-the-winner-buy");
        String commands = "pass; auction 36; pass; pass; discard 27; auction 38 64; pass; discard 19; auction 40;"
                + " discard 15; buy coal 2, oil 4; done; buy garbage 5, uranium 2; done; buy coal 3, oil 1; done";
        for (String command : commands.split("; ")) {
            assertEquals(Optional.empty(), game.play(ActionText.read(Request.of(command), game.map())), command);
        }
        Player buyer = game.referee().phase().player();

        game.play(new Computer().choose(game.referee(), Level.EXPERT));

        // The buyer is the last, and has plants that burn 5 coal and 3 oil.
        assertEquals(Tokens.NONE, buyer.fuel().beyond(new Tokens(5, 3, 0, 0)));
    }

    @Test
    void aHintTakesTheWinThatIsOnTheBoard(@TempDir Path folder) {
        Object[] args = {"powergrid", "--load", fileOf("passes-up-a-win"), "--autosave", folder.resolve("a.save")};
        String hint = Run.typing("hint\n", args).err().replaceFirst("(?s).*Hint: (build [^(]*) \\(.*", "$1");

        assertContains("Winner: Ada", Run.typing(hint + "\ndone\n", args).out());
    }

    @Test
    void aWinIsTakenWhereTheCheapestHouseFirstWouldMissIt() {
        Scene scene =
                new Scene(RuleSet.HOUSE, 2, DECK).later(1).houses("Ada", 15).owns("Ada", 50, 44, 37);
        scene.passUntil(BuildingPhase.class).play("Bo: done");
        int least = leastForTwoHouses(scene.referee());
        scene.player("Ada").pay(scene.player("Ada").money() - least);

        scene.referee().play(new Computer().choose(scene.referee(), Level.HARD));

        assertTrue(scene.referee().isOver());
        assertEquals(List.of(scene.player("Ada")), Standing.winners(scene.map()));
    }

    @Test
    void itFinishesAGameFromAnEditedSaveWithMillionsAndTooManyCities() {
        Scene scene =
                new Scene(RuleSet.HOUSE, 2, DECK).later(2).houses("Ada", 17).houses("Bo", 3);
        scene.owns("Ada", 36, 25, 20).owns("Bo", 42, 31, 15).holds("Bo", 14, 0);
        scene.map().seats().forEach(player -> player.earn(50_000_000));

        ComputerPlayer.playOut(scene.referee(), List.of(Level.HARD, Level.HARD));

        assertTrue(scene.referee().isOver());
    }

    @Test
    void untilTheFirstDrawItKnowsThatPlant13IsOnTop() {
        Scene scene = new Scene(RuleSet.HOUSE, 2, DECK);

        assertEquals(Set.of(13), imaginedTopCards(scene));
        assertTrue(imaginedTopCards(scene.play("auction 3; pass")).size() > 10);
    }

    @Test
    void itHasOneLimitForAWholeAuctionAndRaisesByOneThatFar() {
        Scene scene = new Scene(RuleSet.HOUSE, 3, DECK).play("auction 4");
        int limit = new Expert(2).limitIn(scene.referee());

        for (int bid = 4; bid < limit; bid += 3) {
            assertEquals(limit, new Expert(2).limitIn(scene.referee()));
            assertEquals(new Action.Bid(bid + 1), new Expert(2).choose(scene.referee()));
            scene.play("Bo: bid " + (bid + 1) + "; Cy: bid " + (bid + 2) + "; Ada: bid " + (bid + 3));
        }

        assertEquals(Action.PASS, new Expert(2).choose(scene.referee()));
        assertTrue(limit < 12, "plant 4 is not worth " + limit);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5, 6})
    void inWholeGamesNoPurchaseLowersCapacityNoFirstCityIsDarkAndNoWinInTwoHousesIsMissed(int players) {
        for (RuleSet rules : RuleSet.values()) {
            Referee game = newGame(rules, players);
            Computer computer = new Computer();
            Map<Player, Integer> capacities = new HashMap<>();
            game.map().attach(new GameObserver() {
                @Override
                public void paid(Player player, int cities, Tokens burnt, int income) {
                    assertTrue(player.capacity() >= capacities.getOrDefault(player, 0));
                    assertTrue(cities > 0 || player.cities() == 0 || game.map().round() > 1);
                    capacities.put(player, player.capacity());
                }
            });

            while (!game.isOver()) {
                Player player = game.phase().player();
                boolean mayWin = game.phase() instanceof BuildingPhase && winsAtOnce(game, 2);
                game.play(computer.choose(game, Level.HARD)).ifPresent(ComputerPlayer::fail);
                assertTrue(
                        !mayWin || game.isOver() && Standing.winners(game.map()).contains(player));
            }

            assertTrue(game.map().round() < 16, "the game took " + game.map().round() + " rounds");
        }
    }

    private static void passAndPlayOutTheAuctions(Referee game, Level level) {
        Computer computer = new Computer();
        game.play(Action.PASS);
        while (!(game.phase() instanceof ResourcePhase)) {
            game.play(computer.choose(game, level)).ifPresent(ComputerPlayer::fail);
        }
    }

    /** By trying every way to build up to so many houses, and then ending the turn. */
    private static boolean winsAtOnce(Referee game, int houses) {
        int seat = game.map().seats().indexOf(game.phase().player());
        return game.map().mostCities() + houses >= game.map().limits().endCities()
                && game.legalActions().stream().anyMatch(action -> {
                    Referee trial = game.copy();
                    trial.play(action);
                    return trial.isOver()
                            ? Standing.winners(trial.map())
                                    .equals(List.of(trial.map().seats().get(seat)))
                            : action instanceof Action.Build && houses > 0 && winsAtOnce(trial, houses - 1);
                });
    }

    private static int leastForTwoHouses(Referee game) {
        return game.map().openTo(game.phase().player()).stream()
                .mapToInt(first -> {
                    Referee trial = game.copy();
                    trial.play(new Action.Build(first));
                    Player builder = trial.phase().player();
                    return game.phase().player().money()
                            - builder.money()
                            + trial.map().openTo(builder).stream()
                                    .mapToInt(second -> trial.map().buildingCost(builder, second))
                                    .min()
                                    .orElse(1000);
                })
                .min()
                .orElseThrow();
    }

    private static Set<Integer> imaginedTopCards(Scene scene) {
        return IntStream.range(0, 100)
                .mapToObj(seed -> scene.map()
                        .imagined(new Dice(Hashing.mix(seed)))
                        .plantMarket()
                        .deck()
                        .top()
                        .get(0)
                        .number())
                .collect(Collectors.toSet());
    }

    private static Referee newGame(RuleSet rules, int players) {
        return new Referee(SaveLoadDirector.newGame(
                new NewGame(
                        FILES,
                        rules,
                        FILES.roster().seating(List.of(), players),
                        FILES.atlas(Optional.empty()),
                        List.of(),
                        NewGame.FirstOrder.RANDOM,
                        List.of()),
                players));
    }

    private static RecordedGame saved(String name) {
        try (TextLines lines = TextFiles.open(fileOf(name))) {
            return RecordedGame.load(lines);
        }
    }

    private static Path fileOf(String name) {
        return Path.of("src/test/resources/blunders", name + ".save");
    }
}

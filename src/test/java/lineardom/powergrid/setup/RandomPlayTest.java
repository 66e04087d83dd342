package lineardom.powergrid.setup;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lineardom.io.TextFiles;
import lineardom.play.Request;
import lineardom.powergrid.MadeUpSetup;
import lineardom.powergrid.computer.ComputerPlayer;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Plant;
import lineardom.powergrid.rules.PlantCard;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Resource;
import lineardom.powergrid.rules.RuleSet;
import lineardom.powergrid.rules.Tokens;
import lineardom.powergrid.rules.phase.Referee;
import lineardom.powergrid.rules.phase.Scrapping;
import lineardom.search.Hashing;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A short run by default. For a long one: {@code mvn test -Dtest=RandomPlayTest -Dgames=10000}. */
class RandomPlayTest {
    private static final int GAMES = Integer.getInteger("games", 40);
    private static final int MOST_ROUNDS = 100;
    private static final SetupFiles FILES = new SetupFiles(Optional.empty());

    static Stream<Arguments> tables() {
        return IntStream.rangeClosed(2, 6)
                .boxed()
                .flatMap(players -> Stream.of(RuleSet.values())
                        .flatMap(rules ->
                                Stream.of(SetupFiles.BuiltInMap.values()).map(map -> arguments(players, rules, map))));
    }

    /** Half of the games mix in the computer's choices, which reach the late game that random play seldom does. */
    @ParameterizedTest
    @MethodSource("tables")
    void everyGameKeepsTheRulesEndsAndSurvivesASaveAtAnyPrompt(int players, RuleSet rules, SetupFiles.BuiltInMap map) {
        Roster roster = FILES.roster().seating(List.of(), players);
        NewGame settings = new NewGame(
                FILES, rules, roster, FILES.atlas(Optional.of(map)), List.of(), NewGame.FirstOrder.RANDOM, List.of());
        for (int seed = 0; seed < Math.max(2, GAMES / 20); seed++) {
            Random random = new Random(Hashing.mix(seed * 8L + players));
            playOut(new RecordedGame(SaveLoadDirector.newGame(settings, random.nextLong())), seed % 2 == 1, random);
        }
    }

    @Test
    void soDoesEveryGameOnAMadeUpSetUp() {
        for (int seed = 0; seed < GAMES; seed++) {
            Random random = new Random(Hashing.mix(seed));
            GameMap map = MadeUpSetup.mixed(seed).newGame(RuleSet.values()[seed / 2 % 2], 2 + seed % 5, seed);
            playOut(new RecordedGame(map), seed % 2 == 1, random);
        }
    }

    private static void playOut(RecordedGame unbroken, boolean withComputer, Random random) {
        RecordedGame reloaded = reloaded(unbroken);
        while (!unbroken.referee().isOver()) {
            boolean computer = withComputer && random.nextInt(4) > 0;
            Action action =
                    computer ? ComputerPlayer.choose(unbroken.referee()) : anyAction(unbroken.referee(), random);
            boolean listed = unbroken.referee().legalActions().contains(action);
            Referee copy = unbroken.referee().copy();
            if (unbroken.play(action).isPresent()) {
                assertFalse(listed, "a listed action was refused");
                assertFalse(computer, "the computer was refused");
                continue;
            }
            // The second game never sees the refused actions, so it shows that they changed nothing.
            assertEquals(
                    Optional.empty(),
                    reloaded.play(ActionText.read(Request.of(ActionText.write(action)), reloaded.map())));
            assertInvariants(unbroken);
            assertTrue(listed
                    || action instanceof Action.Auction
                    || action instanceof Action.Bid
                    || action instanceof Action.Run);
            assertEquals(Optional.empty(), copy.play(action));
            assertEquals(stateOf(unbroken.referee()), stateOf(copy));
            if (random.nextInt(40) == 0) {
                reloaded = reloaded(reloaded);
                assertEquals(unbroken.save(), reloaded.save());
            }
        }
        assertTrue(reloaded.referee().isOver());
        assertEquals(SaveLoadDirector.save(unbroken.map()), SaveLoadDirector.save(reloaded.map()));
    }

    private static List<Object> stateOf(Referee game) {
        return List.of(
                game.legalActions().stream().map(ActionText::write).toList(),
                game.isOver() ? "" : game.phase().player().name(),
                game.map().plantMarket().offer(),
                game.map().market().supply(),
                game.map().progression(),
                game.map().order().stream()
                        .map(player -> List.of(player.name(), player.money(), player.fuel(), player.cities()))
                        .toList());
    }

    private static RecordedGame reloaded(RecordedGame game) {
        return RecordedGame.load(TextFiles.of(game.save(), "save"));
    }

    private static void assertInvariants(RecordedGame game) {
        GameMap map = game.map();
        int[] tokens = Resource.ALL.stream()
                .mapToInt(resource -> map.market().stock().of(resource)
                        + map.market().supply().of(resource))
                .toArray();
        for (Player player : map.seats()) {
            assertTrue(player.money() >= 0);
            boolean scrapping = !game.referee().isOver() && game.referee().phase() instanceof Scrapping;
            assertTrue(player.plants().size() <= map.limits().ownedPlants() + (scrapping ? 1 : 0));
            assertEquals(
                    player.cities(),
                    map.cities().stream()
                            .filter(city -> city.hasHouseOf(player))
                            .count());
            for (Plant plant : player.plants()) {
                assertTrue(plant.held().total() <= 2 * plant.card().burns());
                for (Resource resource : Resource.ALL) {
                    int held = plant.held().of(resource);
                    assertTrue(held == 0
                            || held > 0 && plant.card().fuel().resources().contains(resource));
                    tokens[resource.ordinal()] += held;
                }
            }
        }
        assertArrayEquals(new int[] {24, 24, 24, 12}, tokens);
        assertTrue(map.cities().stream().allMatch(city -> city.houses().size() <= map.step()));
        assertTrue(map.round() < MOST_ROUNDS);
    }

    /** Of any kind, and often illegal. */
    private static Action anyAction(Referee game, Random random) {
        GameMap map = game.map();
        List<PlantCard> plants = Stream.concat(
                        map.plantMarket().offer().stream(), game.phase().player().cards().stream())
                .toList();
        int plant =
                plants.isEmpty() ? 3 : plants.get(random.nextInt(plants.size())).number();
        Resource resource = Resource.ALL.get(random.nextInt(4));
        return switch (random.nextInt(30)) {
            case 0 -> Action.PASS;
            case 1 -> Action.AUTO;
            case 2, 3, 4 -> new Action.Auction(plant, plant - 1 + random.nextInt(4));
            case 5 -> new Action.Bid(random.nextInt(60));
            case 6, 7 -> new Action.Discard(plant);
            case 8, 9 -> new Action.Keep(resource);
            case 10, 11, 12, 13, 14, 15 -> new Action.Buy(resource, random.nextInt(4));
            case 16, 17, 18, 19, 20, 21 ->
                new Action.Run(plant, new Tokens(random.nextInt(3), random.nextInt(2), 0, 0));
            default ->
                new Action.Build(map.cities().get(random.nextInt(map.cities().size())));
        };
    }
}

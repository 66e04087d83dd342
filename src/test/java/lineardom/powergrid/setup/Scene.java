package lineardom.powergrid.setup;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import lineardom.play.Request;
import lineardom.powergrid.rules.City;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Progression;
import lineardom.powergrid.rules.Refusal;
import lineardom.powergrid.rules.RuleSet;
import lineardom.powergrid.rules.Tokens;
import lineardom.powergrid.rules.phase.Phase;
import lineardom.powergrid.rules.phase.Referee;

/** A table laid out for a test, for Ada, Bo and so on in that order, and then played with typed commands. */
public final class Scene {
    private static final SetupFiles FILES = new SetupFiles(Optional.empty());
    private static final Atlas GERMANY = FILES.atlas(Optional.of(SetupFiles.BuiltInMap.GERMANY));
    private static final List<String> NAMES = List.of("Ada", "Bo", "Cy", "Di", "Ed", "Flo");
    private static final List<String> REGIONS = List.of("west", "southwest", "northwest", "east", "northeast");

    private final GameMap map;
    private Referee referee;

    /** On the map of Germany, with the deck as {@code --deck} gives it. */
    public Scene(RuleSet rules, int players, String deck) {
        Roster roster = FILES.roster().seating(NAMES.subList(0, players), 0);
        List<String> regions = REGIONS.subList(0, rules.limitsFor(players).regions());
        map = SaveLoadDirector.newGame(
                new NewGame(FILES, rules, roster, GERMANY, regions, NewGame.FirstOrder.SEATS, List.of(deck.split(","))),
                1);
    }

    /** Past round 1, so that nobody has to buy, and with money enough. */
    public Scene later(int step) {
        map.advance(new Progression(2, step, 0));
        map.seats().forEach(player -> player.earn(950));
        return this;
    }

    public Scene owns(String name, int... plants) {
        Arrays.stream(plants)
                .forEach(number -> player(name).acquire(FILES.plants().plants().get(number)));
        return this;
    }

    /** The tokens come off the market. */
    public Scene holds(String name, int coal, int oil) {
        Tokens fuel = new Tokens(coal, oil, 0, 0);
        map.market().sell(fuel);
        player(name).hold(fuel);
        return this;
    }

    public Scene houses(String name, String... cities) {
        Arrays.stream(cities).forEach(city -> map.placeHouse(player(name), Names.city(city, map.cities())));
        return this;
    }

    /** In the first so many cities of the map. */
    public Scene houses(String name, int count) {
        return houses(name, map.cities().stream().limit(count).map(City::name).toArray(String[]::new));
    }

    /** Commands with semicolons between, none of which may be refused. A name before one is checked. */
    public Scene play(String commands) {
        for (String command : commands.split("; ")) {
            String[] parts = command.split(": ");
            if (parts.length > 1) {
                assertEquals(parts[0], referee().phase().player().name(), command);
            }
            assertEquals("", refusalOf(parts[parts.length - 1]), command);
        }
        return this;
    }

    /** Empty if the command was carried out. */
    public String refusalOf(String command) {
        return referee()
                .play(ActionText.read(Request.of(command), map))
                .map(Refusal::reason)
                .orElse("");
    }

    public Scene passUntil(Class<? extends Phase> phase) {
        while (!phase.isInstance(referee().phase())) {
            play("pass");
        }
        return this;
    }

    public Scene passRound() {
        for (int round = map.round(); map.round() == round && !referee().isOver(); ) {
            play("pass");
        }
        return this;
    }

    public int costOf(String name, String city) {
        return map.buildingCost(player(name), Names.city(city, map.cities()));
    }

    /** The numbers on the plant market, such as {@code 3 4 5}. */
    public String offer() {
        return map.plantMarket().offer().stream()
                .map(plant -> "" + plant.number())
                .collect(joining(" "));
    }

    public Player player(String name) {
        return map.seats().get(NAMES.indexOf(name));
    }

    public GameMap map() {
        return map;
    }

    public Referee referee() {
        referee = referee == null ? new Referee(map) : referee;
        return referee;
    }
}

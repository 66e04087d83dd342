package lineardom.powergrid.setup;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.Collectors;
import lineardom.io.Echo;
import lineardom.io.UserError;
import lineardom.io.Words;
import lineardom.powergrid.rules.City;
import lineardom.powergrid.rules.Deck;
import lineardom.powergrid.rules.Dice;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.PlantCard;
import lineardom.powergrid.rules.PlantMarket;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Progression;
import lineardom.powergrid.rules.RuleSet;
import lineardom.powergrid.rules.Tokens;

/** Builds a game as it stood at the start of the round that a save describes, and refuses an impossible state. */
final class LoadedGameBuilder implements GameBuilder<GameMap> {
    static final List<String> KEYWORDS = List.of(
            "rules",
            "dice",
            "city",
            "link",
            "human",
            "computer",
            "cash",
            "prices",
            "tokens",
            "resupply",
            "plant",
            "market",
            "deck",
            "under",
            "first",
            "unseen",
            "owns",
            "fuel",
            "round",
            "step",
            "idle",
            "order",
            "house");
    private static final int LARGEST_NUMBER = 100_000_000;

    private final StatementFile save;
    private final Set<PlantCard> placed = new HashSet<>();
    private RuleSet rules;
    private RuleChanges ruleChanges;
    private RuleSet.Limits limits;
    private Dice dice;
    private Atlas atlas;
    private List<Player> players;
    private MarketSetup market;
    private SortedMap<Integer, PlantCard> plants;
    private PlantMarket plantMarket;
    private GameMap map;

    LoadedGameBuilder(StatementFile save) {
        this.save = save;
    }

    @Override
    public void buildRules() {
        rules = save.required(
                "rules", statement -> Words.choice(statement.words("NAME").get(0), "rules", RuleSet.values()));
        ruleChanges = new RuleChanges(save);
        dice = save.required("dice", statement -> {
            try {
                return new Dice(Long.parseLong(statement.words("STATE").get(0)));
            } catch (NumberFormatException notOne) {
                throw new UserError("the state of the dice must be a 64-bit integer");
            }
        });
    }

    @Override
    public void buildMap() {
        atlas = Atlas.read(save);
    }

    @Override
    public void buildPlayers() {
        players =
                Roster.readSeats(save).stream().map(seat -> new Player(seat, 0)).toList();
        if (players.size() < RuleSet.FEWEST_PLAYERS) {
            throw save.stopAtEnd(new UserError("there are too few players"));
        }
        limits = ruleChanges.limitsFor(rules, players.size());
        save.each(
                statement -> player(statement.fields("NAME, MONEY").get(0))
                        .earn(Words.number(statement.fields().get(1), "money", 0, LARGEST_NUMBER)),
                "cash");
    }

    @Override
    public void buildMarket() {
        market = new MarketSetup(save);
    }

    @Override
    public void buildPlants() {
        plants = PlantList.readPlants(save);
        List<PlantCard> first = save.required("first", statement -> PlantList.distinct(statement.words(), plants));
        // Between rounds, the Step 3 card is in the deck exactly when Step 3 has not begun.
        plantMarket = new PlantMarket(
                pile("market"),
                new Deck(pile("deck"), market.step() < 3, pile("under"), first)
                        .without(save.optional("unseen", statement -> place(statement.words()))
                                .orElse(List.of())));
        save.each(
                statement -> {
                    Player owner = player(statement.fields("NAME, PLANT").get(0));
                    require(owner.plants().size() < limits.ownedPlants(), "that is more plants than a player may own");
                    owner.acquire(place(statement.fields().subList(1, 2)).get(0));
                },
                "owns");
        save.each(
                statement -> {
                    Player owner = player(statement
                            .fields("NAME, COAL, OIL, GARBAGE, URANIUM")
                            .get(0));
                    Tokens fuel = MarketSetup.tokens(
                            statement.fields().subList(1, statement.fields().size()));
                    require(owner.storage().fits(fuel), "that fuel does not fit on the player's plants");
                    owner.hold(fuel);
                },
                "fuel");
    }

    @Override
    public void buildProgress() {
        map = new GameMap(
                rules, atlas.cities(), atlas.links(), players, market.marketFor(players.size()), plantMarket, dice);
        map.advance(new Progression(
                save.number("round", 1, LARGEST_NUMBER), market.step(), save.number("idle", 0, LARGEST_NUMBER)));
        map.setOrder(save.required("order", statement -> {
            List<Player> order = statement.fields().stream().map(this::player).toList();
            require(
                    order.size() == players.size() && order.containsAll(players),
                    "the order must name each player once");
            return order;
        }));
        Map<String, City> cities = map.cities().stream().collect(Collectors.toMap(City::name, city -> city));
        save.each(
                statement -> {
                    Player owner = player(statement.fields("NAME, CITY").get(0));
                    City city = cities.get(statement.fields().get(1));
                    require(
                            city != null && !city.hasHouseOf(owner) && city.opensInStep() <= map.step(),
                            "there is no space for that house");
                    map.placeHouse(owner, city);
                },
                "house");
    }

    @Override
    public GameMap result() {
        return map.withLimits(limits);
    }

    private List<PlantCard> pile(String keyword) {
        return save.required(keyword, statement -> place(statement.words()));
    }

    /** Returns the plants with these numbers, and refuses one that the save has already put somewhere else. */
    private List<PlantCard> place(List<String> numbers) {
        List<PlantCard> pile = PlantList.distinct(numbers, plants);
        pile.forEach(plant -> require(placed.add(plant), "plant " + plant.number() + " is in two places"));
        return pile;
    }

    private Player player(String name) {
        return players.stream()
                .filter(player -> player.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new UserError("there is no player " + Echo.quoted(name)));
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new UserError(otherwise);
        }
    }
}

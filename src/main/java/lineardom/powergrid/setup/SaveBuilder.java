package lineardom.powergrid.setup;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import lineardom.io.Words;
import lineardom.powergrid.rules.City;
import lineardom.powergrid.rules.Deck;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Links;
import lineardom.powergrid.rules.Market;
import lineardom.powergrid.rules.PlantCard;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Resource;
import lineardom.powergrid.rules.Tokens;

/**
 * Writes the state of a game at the start of a round as lines of a save, such as {@code cash Ada, 50}. It uses the
 * keywords of the set-up files wherever they apply. {@link LoadedGameBuilder} reads the lines back.
 */
final class SaveBuilder implements GameBuilder<List<String>> {
    private final GameMap map;
    private final List<String> lines = new ArrayList<>();

    SaveBuilder(GameMap map) {
        this.map = map;
    }

    @Override
    public void buildRules() {
        add("rules", Words.of(map.rules()));
        lines.addAll(RuleChanges.statementsFor(map));
        add("dice", map.dice().state());
    }

    @Override
    public void buildMap() {
        for (City city : map.cities()) {
            add(
                    "city",
                    city.name(),
                    city.region()
                            + city.place()
                                    .map(place -> ", " + place.east() + ", " + place.south())
                                    .orElse(""));
        }
        for (City city : map.cities()) {
            for (City other :
                    map.cities().subList(city.index() + 1, map.cities().size())) {
                if (map.link(city, other) != Links.NONE) {
                    add("link", city.name(), other.name(), map.link(city, other));
                }
            }
        }
    }

    @Override
    public void buildPlayers() {
        for (Player player : map.seats()) {
            add(Words.of(player.kind()), player.name());
            add("cash", player.name(), player.money());
        }
    }

    @Override
    public void buildMarket() {
        Market market = map.market();
        for (Resource resource : Resource.ALL) {
            add("prices", resource, spaced(market.spaces(resource).stream()));
            add("tokens", resource, market.stock().of(resource), market.supply().of(resource));
        }
        for (int step = 1; step <= 3; step++) {
            add("resupply", map.seats().size(), step, counts(market.resupplyIn(step)));
        }
    }

    @Override
    public void buildPlants() {
        Deck deck = map.plantMarket().deck();
        Stream<List<PlantCard>> piles = Stream.of(
                map.plantMarket().offer(), deck.top(), deck.under(), deck.firstAfterShuffle(), deck.removed());
        Stream.concat(piles, map.seats().stream().map(Player::cards))
                .flatMap(List::stream)
                .distinct()
                .sorted(Comparator.comparingInt(PlantCard::number))
                .forEach(plant -> add("plant", plant.number(), Words.of(plant.fuel()), plant.burns(), plant.powers()));
        add("market", numbers(map.plantMarket().offer()));
        add("deck", numbers(deck.top()));
        add("under", numbers(deck.under()));
        add("first", numbers(deck.firstAfterShuffle()));
        if (!deck.removed().isEmpty()) {
            add("unseen", numbers(deck.removed()));
        }
        for (Player player : map.seats()) {
            player.cards().forEach(plant -> add("owns", player.name(), plant.number()));
            add("fuel", player.name(), counts(player.fuel()));
        }
    }

    @Override
    public void buildProgress() {
        add("round", map.round());
        add("step", map.step());
        add("idle", map.progression().idleRounds());
        add("order", map.order().stream().map(Player::name).toArray());
        map.cities().forEach(city -> city.houses().forEach(owner -> add("house", owner.name(), city.name())));
    }

    @Override
    public List<String> result() {
        return List.copyOf(lines);
    }

    private void add(String keyword, Object... fields) {
        lines.add((keyword + " " + Arrays.stream(fields).map(String::valueOf).collect(joining(", "))).strip());
    }

    private static String numbers(List<PlantCard> plants) {
        return spaced(plants.stream().map(PlantCard::number));
    }

    private static String counts(Tokens tokens) {
        return Resource.ALL.stream()
                .map(resource -> String.valueOf(tokens.of(resource)))
                .collect(joining(", "));
    }

    private static String spaced(Stream<Integer> numbers) {
        return numbers.map(String::valueOf).collect(joining(" "));
    }
}

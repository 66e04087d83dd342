package lineardom.powergrid.setup;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import lineardom.io.UserError;
import lineardom.io.Words;
import lineardom.powergrid.rules.Deck;
import lineardom.powergrid.rules.Dice;
import lineardom.powergrid.rules.Fuel;
import lineardom.powergrid.rules.PlantCard;
import lineardom.powergrid.rules.PlantMarket;
import lineardom.powergrid.rules.RuleSet;

/**
 * The power plants as {@code plants.txt} lists them, from which the deck of a new game is made. {@code plants} has them
 * all by number, {@code opening} is the first plant market, {@code top} starts on top of the deck, and {@code rest} are
 * all the others.
 */
record PlantList(
        SortedMap<Integer, PlantCard> plants, List<PlantCard> opening, Optional<PlantCard> top, List<PlantCard> rest) {
    static final List<String> KEYWORDS = List.of("plant", "market", "top");
    private static final int MOST_PLANTS = 500;
    private static final int HIGHEST_NUMBER = 9999;
    private static final int MOST_BURNT = 10;
    private static final int MOST_POWERED = 100;

    static PlantList read(StatementFile file) {
        SortedMap<Integer, PlantCard> plants = readPlants(file);
        // A game needs the opening market, and a replacement for each purchase of the first round.
        int fewest = PlantMarket.SIZE + RuleSet.MOST_PLAYERS;
        if (plants.size() < fewest) {
            file.reportAtEnd(
                    new MissingEntry("too few plants: " + plants.size() + ", and a game needs " + fewest, "plant"));
        }
        Optional<List<PlantCard>> market = file.optional("market", statement -> {
            List<PlantCard> listed = distinct(statement.words(), plants);
            if (listed.size() != PlantMarket.SIZE) {
                throw new UserError("the opening market has 8 plants, not " + listed.size());
            }
            return listed;
        });
        List<PlantCard> opening =
                market.orElse(plants.values().stream().limit(PlantMarket.SIZE).toList());
        // After a refused line the opening market is only a guess, so the top plant is not checked against it.
        boolean openingIsKnown = market.isPresent() || !file.hasRefused("market") && !file.hasRefused("plant");
        Optional<PlantCard> top = file.optional(
                "top",
                statement -> requireNotIn(
                                openingIsKnown ? opening : List.of(), distinct(statement.words("PLANT"), plants))
                        .get(0));
        List<PlantCard> rest = new ArrayList<>(plants.values());
        rest.removeAll(opening);
        top.ifPresent(rest::remove);
        return new PlantList(plants, opening, top, rest);
    }

    static SortedMap<Integer, PlantCard> readPlants(StatementFile file) {
        SortedMap<Integer, PlantCard> plants = new TreeMap<>();
        file.each(
                statement -> {
                    List<String> words = statement.words("NUMBER, FUEL, BURNS, POWERS");
                    int number = Words.number(words.get(0), "a plant's number", 1, HIGHEST_NUMBER);
                    Fuel fuel = Words.choice(words.get(1), "the fuel", Fuel.values());
                    int burns = Words.number(
                            words.get(2),
                            "what a plant with fuel " + Words.of(fuel) + " burns",
                            fuel == Fuel.NONE ? 0 : 1,
                            fuel == Fuel.NONE ? 0 : MOST_BURNT);
                    int powers = Words.number(words.get(3), "the cities powered", 1, MOST_POWERED);
                    if (plants.put(number, new PlantCard(number, fuel, burns, powers)) != null) {
                        throw new UserError("plant " + number + " is repeated");
                    }
                    if (plants.size() == MOST_PLANTS + 1) {
                        throw new UserError("more plants than the limit of " + MOST_PLANTS);
                    }
                },
                "plant");
        return plants;
    }

    /** The plants with these numbers, none of them twice. */
    static List<PlantCard> distinct(List<String> numbers, Map<Integer, PlantCard> plants) {
        Set<PlantCard> listed = new LinkedHashSet<>();
        for (String number : numbers) {
            int wanted = Words.number(number, "a plant's number", 1, HIGHEST_NUMBER);
            if (!plants.containsKey(wanted)) {
                throw new MissingEntry("plant " + wanted + " is unknown", "plant", String.valueOf(wanted));
            }
            if (!listed.add(plants.get(wanted))) {
                throw new UserError("plant " + wanted + " is repeated");
            }
        }
        return List.copyOf(listed);
    }

    /** Returns the deck in the order that {@code --deck} gives, in which {@code step3} stands for the Step 3 card. */
    Deck stacked(List<String> draws) {
        List<String> words = draws.stream()
                .map(word -> Words.trim(word).toLowerCase(Locale.ROOT))
                .toList();
        int step3At = words.contains("step3") ? words.indexOf("step3") : words.size();
        try {
            if (words.lastIndexOf("step3") > step3At) {
                throw new UserError("step3 is repeated");
            }
            List<PlantCard> afterShuffle =
                    distinct(words.subList(Math.min(step3At + 1, words.size()), words.size()), plants);
            return deckOf(requireNotIn(opening, distinct(words.subList(0, step3At), plants)), afterShuffle);
        } catch (UserError mistake) {
            throw mistake.in("--deck");
        }
    }

    /** Shuffles the deck and removes some plants unseen. It removes fewer if that would not leave one per player. */
    Deck shuffled(int removed, int players, Dice dice) {
        List<PlantCard> deck = new ArrayList<>(rest);
        dice.shuffle(deck);
        deck.subList(0, Math.max(0, Math.min(removed, deck.size() - players))).clear();
        top.ifPresent(plant -> deck.add(0, plant));
        return deckOf(deck, List.of());
    }

    private Deck deckOf(List<PlantCard> draws, List<PlantCard> afterShuffle) {
        List<PlantCard> removed = new ArrayList<>(rest);
        top.ifPresent(removed::add);
        removed.removeAll(draws);
        return new Deck(draws, true, List.of(), afterShuffle).without(removed);
    }

    private static List<PlantCard> requireNotIn(List<PlantCard> opening, List<PlantCard> deck) {
        for (PlantCard plant : deck) {
            if (opening.contains(plant)) {
                throw new UserError(
                        "plant " + plant.number() + " is in the opening market, so it cannot be in the deck");
            }
        }
        return deck;
    }
}

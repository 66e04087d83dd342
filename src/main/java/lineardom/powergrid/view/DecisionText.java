package lineardom.powergrid.view;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import lineardom.console.Palette;
import lineardom.io.Columns;
import lineardom.io.Words;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.City;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Links;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Resource;
import lineardom.powergrid.rules.RuleSet;
import lineardom.powergrid.rules.phase.Question;
import lineardom.powergrid.rules.phase.Referee;

/**
 * The text that asks a player for a decision, such as "Type bid 20 or more (you have 128), or pass." The plain
 * line-by-line prompt and the full-screen display of a terminal share it.
 *
 * @param phase the name of the phase
 * @param facts what the player needs to know beyond the views, which may be nothing
 * @param commands the commands that answer the question
 */
public record DecisionText(String phase, String facts, String commands) {
    private static final int HOUSE_COSTS_SHOWN = 4;
    private static final int LINKS_COMPARED = 3;

    /** Open cities are listed on at most {@code linesOfCities} lines. Only the full screen mentions shortcuts. */
    static DecisionText of(Referee game, int columns, int linesOfCities, boolean fullScreen) {
        Question question = game.phase().question();
        Player player = game.phase().player();
        return switch (question.kind()) {
            case AUCTION ->
                new DecisionText(
                        "auction",
                        question.plants().isEmpty()
                                ? "No plant is for sale."
                                : isOnlyToPass(game) ? "You can pay for no plant." : "",
                        (fullScreen ? "a plant's number, or auction PLANT BID" : "auction PLANT [BID]")
                                + (question.least() > 0
                                        ? ". Everybody buys in round 1"
                                        : ", or pass to buy none this round"));
            case BID ->
                new DecisionText(
                        "auction",
                        "Plant " + Text.plant(question.plants().get(0)).strip() + ". " + leader(game, fullScreen)
                                + " bids " + (question.least() - 1) + ".",
                        "bid " + question.least() + " or more (you have " + question.most() + "), "
                                + (fullScreen ? "bid up to AMOUNT, " : "") + "or pass");
            case DISCARD ->
                new DecisionText(
                        "auction",
                        "That is a plant too many. Its fuel moves to the others where it fits.",
                        "discard "
                                + Words.either(question.plants().stream()
                                        .map(plant -> "" + plant.number())
                                        .toList()));
            case KEEP ->
                new DecisionText(
                        "auction",
                        "Not all the fuel fits. keep coal leaves "
                                + question.fuel().get(0) + "; keep oil leaves "
                                + question.fuel().get(1) + ".",
                        "one of those, or keep coal COUNT for a mix between");
            case BUY ->
                new DecisionText(
                        "buying fuel",
                        buyingFacts(game.map(), player, columns, fullScreen),
                        "buy RESOURCE COUNT, RESOURCE COUNT...; then done");
            case BUILD ->
                new DecisionText(
                        "building",
                        buildingFacts(game.map(), player, columns, linesOfCities),
                        "build CITY, CITY...; cost CITY, CITY...; show map; or done");
            case POWER ->
                new DecisionText(
                        "powering",
                        "auto powers " + question.most() + " for " + RuleSet.income(question.most()) + ", burning "
                                + question.fuel().get(0) + "; done powers " + question.least() + " for "
                                + RuleSet.income(question.least()) + ".",
                        "auto, run PLANT [FUEL...], or done");
        };
    }

    /** Whether passing is the only legal action. With no plant to run, {@code auto} is the same as passing. */
    public static boolean isOnlyToPass(Referee game) {
        return game.legalActions().stream()
                .allMatch(action -> action instanceof Action.Pass || action instanceof Action.Auto);
    }

    /** Returns the facts, and then how to answer. If only one command is legal, the given words follow it. */
    String text(Referee game, String afterTheOnlyCommand) {
        String only = Set.of(Question.Kind.AUCTION, Question.Kind.BID)
                        .contains(game.phase().question().kind())
                ? "pass"
                : "done";
        return (facts + "\n"
                        + (isOnlyToPass(game)
                                ? "The only command is " + only + afterTheOnlyCommand
                                : "Type " + commands)
                        + ".")
                .strip();
    }

    private static String leader(Referee game, boolean fullScreen) {
        String name = game.map().seats().stream()
                .filter(seat -> game.phase().question().stances().apply(seat) == Question.Stance.LEADS)
                .findFirst()
                .orElseThrow()
                .name();
        return fullScreen ? new PlayerMarks(game.map(), Palette.PLAIN).markedName(name) : name;
    }

    private static String buyingFacts(GameMap map, Player player, int columns, boolean fullScreen) {
        String houses = map.openTo(player).stream()
                .limit(HOUSE_COSTS_SHOWN)
                .map(city -> "" + map.buildingCost(player, city))
                .collect(joining(" "));
        String costs = player.cities() == 0
                ? "Keep 10 for a first house, and more for others."
                : "The cheapest houses cost " + houses + (fullScreen ? ", each on its own." : ".");
        StringBuilder text = new StringBuilder("Your plants can power " + player.capacity() + ". "
                + (houses.isEmpty() ? "No city is open to you." : costs));
        for (Resource resource : Resource.ALL) {
            int room = player.storage().roomFor(resource, player.fuel());
            if (room > 0) {
                String prices = MarketView.prices(map.market(), resource, room);
                text.append('\n')
                        .append(Columns.cut("  %-7s room for %d, at %s".formatted(resource, room, prices), columns));
            }
        }
        return text.toString();
    }

    /** Lists the open cities with their costs. Those that are too dear are listed apart, to help with planning. */
    private static String buildingFacts(GameMap map, Player player, int columns, int lines) {
        List<City> open = map.openTo(player);
        if (open.isEmpty()) {
            return whyNoCityIsOpen(map, player);
        }
        List<City> affordable = open.stream()
                .filter(city -> map.buildingCost(player, city) <= player.money())
                .toList();
        if (player.cities() == 0 && !affordable.isEmpty()) {
            String heading = "A first house costs " + open.get(0).spacePrice() + ". Cheapest links: ";
            return firstFew(heading, rankedForFirstHouse(map, affordable), columns, lines);
        }
        List<String> costs = open.stream()
                .map(city -> city.name() + " " + map.buildingCost(player, city))
                .toList();
        String offered = firstFew("Cheapest: ", costs.subList(0, affordable.size()), columns, lines);
        boolean hasRoom = offered.lines().count() < lines;
        return (offered + "\n"
                        + firstFew(
                                "Too dear: ",
                                costs.subList(affordable.size(), hasRoom ? costs.size() : affordable.size()),
                                columns,
                                1))
                .strip();
    }

    /** Lists as many items as fit in the given number of lines. With no items, even the heading is left out. */
    private static String firstFew(String heading, List<String> items, int columns, int lines) {
        int shown = items.size();
        while (shown > 1
                && Columns.fitted(heading, items.subList(0, shown), ",", columns)
                                .lines()
                                .count()
                        > lines) {
            // No item takes under four columns, so a very long list is cut to that many at once.
            shown = Math.min(shown - 1, lines * columns / 4);
        }
        return items.isEmpty() ? "" : Columns.fitted(heading, items.subList(0, shown), ",", columns);
    }

    /** Ranks the cities for a first house by their three cheapest links to other open cities, and shows those costs. */
    private static List<String> rankedForFirstHouse(GameMap map, List<City> open) {
        Map<City, List<Integer>> links = new LinkedHashMap<>();
        open.stream()
                .filter(city -> city.spacePrice() == open.get(0).spacePrice())
                .forEach(city -> links.put(
                        city,
                        open.stream()
                                .map(other -> map.link(city, other))
                                .filter(cost -> cost != Links.NONE)
                                .sorted()
                                .limit(LINKS_COMPARED)
                                .toList()));
        return links.keySet().stream()
                .sorted(Comparator.comparingInt((City city) -> -links.get(city).size())
                        .thenComparingInt(city -> links.get(city).stream()
                                .mapToInt(Integer::intValue)
                                .sum()))
                .map(city -> city.name()
                        + links.get(city).stream().map(String::valueOf).collect(joining(" ", " (", ")")))
                .toList();
    }

    private static String whyNoCityIsOpen(GameMap map, Player player) {
        int step = map.cities().stream()
                .filter(city -> !city.hasHouseOf(player) && map.connection(player, city) != Links.NONE)
                .mapToInt(City::opensInStep)
                .min()
                .orElse(City.SPACES + 1);
        String why =
                map.rules().buildsOnlyNextDoor() && player.cities() > 0 ? "every city linked to yours" : "every city";
        return "You are walled in: " + why + " is full, or yours already.\n"
                + (step > City.SPACES
                        ? "No Step can free you."
                        : "Step " + step + " opens another space, and could free you.");
    }
}

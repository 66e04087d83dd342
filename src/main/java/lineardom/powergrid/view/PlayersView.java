package lineardom.powergrid.view;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import lineardom.io.Columns;
import lineardom.io.Words;
import lineardom.powergrid.rules.City;
import lineardom.powergrid.rules.Fuel;
import lineardom.powergrid.rules.FuelledCapacity;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Market;
import lineardom.powergrid.rules.PlantCard;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Resource;
import lineardom.powergrid.rules.Tokens;
import lineardom.powergrid.rules.phase.Question;
import lineardom.powergrid.rules.phase.Referee;

/** The player order, and each player's money, cities, plants and fuel. */
final class PlayersView extends View {
    private static final String PLANTS_HEADING = "Plant:burns>powers";
    private static final String TOTALS_HEADING = "All burn>power";
    private static final int SHORTEST_NAME = 12;

    private final Set<String> changed = new HashSet<>();

    @Override
    public void orderChanged() {
        markChanged();
    }

    @Override
    public void plantWon(Player player, PlantCard plant, int price) {
        note(player);
    }

    @Override
    public void plantScrapped(Player player, PlantCard plant) {
        note(player);
    }

    @Override
    public void fuelReturned(Player player, Tokens fuel) {
        note(player);
    }

    @Override
    public void fuelBought(Player player, Tokens fuel, int cost) {
        note(player);
    }

    @Override
    public void houseBuilt(Player player, City city, int cost) {
        note(player);
    }

    @Override
    public void plantRan(Player player, PlantCard plant, Tokens fuel) {
        note(player);
    }

    @Override
    public void paid(Player player, int cities, Tokens burnt, int income) {
        note(player);
    }

    @Override
    String whole(GameMap map) {
        return Text.indented(
                heading(map),
                map.order().stream()
                        .map(player -> summary(player)
                                + player.plants().stream()
                                        .map(plant -> "\n    " + Text.plant(plant))
                                        .collect(joining())));
    }

    @Override
    String changes(GameMap map) {
        String picture = Text.indented(
                heading(map),
                map.order().stream()
                        .filter(player -> changed.contains(player.name()))
                        .map(player -> summary(player) + ", " + player.fuel()));
        changed.clear();
        return picture;
    }

    /**
     * A heading, and a row for each player in order. If the plants do not fit in those rows, the rows give their
     * totals, and the plants go on lines beneath: everybody's if there are spare rows enough, or else only the mover's.
     */
    static List<String> panel(Referee game, PlayerMarks marks, int columns, int spareRows) {
        List<String> oneLineEach = rows(game, marks, columns, PLANTS_HEADING, PlayersView::plantsOf);
        if (oneLineEach.stream().allMatch(line -> Columns.widthOf(line) <= columns)) {
            return oneLineEach;
        }
        List<String> totals = rows(game, marks, columns, TOTALS_HEADING, PlayersView::totalsOf);
        List<Player> order = game.map().order();
        List<String> lines = new ArrayList<>(totals.subList(0, 1));
        for (Player player : order) {
            String row = totals.get(1 + order.indexOf(player));
            // Colour codes take no room on the screen, so only what follows the mark is cut.
            int afterMark = row.indexOf(' ', 2);
            lines.add(row.substring(0, afterMark) + Columns.cut(row.substring(afterMark), columns - 3));
            if (!player.cards().isEmpty()
                    && (spareRows >= order.size() || player == game.phase().player())) {
                lines.add(Columns.cut("      " + plantsOf(player), columns));
            }
        }
        return lines;
    }

    private static List<String> rows(
            Referee game, PlayerMarks marks, int columns, String plantsHeading, Function<Player, String> plantsColumn) {
        GameMap map = game.map();
        int name = Math.min(
                map.seats().stream()
                        .mapToInt(player -> Columns.widthOf(player.name()))
                        .max()
                        .orElseThrow(),
                SHORTEST_NAME + (columns - Columns.WIDTH) / 2);
        int plants = Math.max(
                plantsHeading.length(),
                map.seats().stream()
                        .map(plantsColumn)
                        .mapToInt(String::length)
                        .max()
                        .orElseThrow());
        String row = "%s %5s %6s  %-" + plants + "s  %-11s %s";
        List<String> lines = new ArrayList<>(List.of("    "
                + row.formatted(" ".repeat(name), "Money", "Cities", plantsHeading, "Fuel", "")
                        .stripTrailing()));
        for (Player player : map.order()) {
            String fuel = Resource.ALL.stream()
                    .filter(resource -> player.fuel().of(resource) > 0)
                    .map(resource -> player.fuel().of(resource) + Text.initialOf(resource))
                    .collect(joining(" "));
            String rest = row.formatted(
                    Columns.padded(player.name(), name),
                    player.money(),
                    player.cities(),
                    plantsColumn.apply(player),
                    fuel.isEmpty() ? "-" : fuel,
                    statusOf(player, game.phase().question(), map.market()));
            lines.add((player == game.phase().player() ? "> " : "  ") + marks.of(player.name()) + " "
                    + rest.stripTrailing());
        }
        return lines;
    }

    private static String plantsOf(Player player) {
        return player.cards().stream().map(Text::compact).collect(joining(" "));
    }

    /** Such as {@code 5c 2h>14}: together the plants burn 5 coal and 2 of coal or oil, and power 14 cities. */
    private static String totalsOf(Player player) {
        Map<Fuel, Integer> burnt = new EnumMap<>(Fuel.class);
        player.cards().stream()
                .filter(plant -> plant.fuel() != Fuel.NONE)
                .forEach(plant -> burnt.merge(plant.fuel(), plant.burns(), Integer::sum));
        String fuels = burnt.entrySet().stream()
                .map(fuel -> fuel.getValue() + Text.initialOf(fuel.getKey()))
                .collect(joining(" "));
        return (fuels.isEmpty() ? "0" : fuels) + ">" + player.capacity();
    }

    private static String statusOf(Player player, Question question, Market market) {
        Question.Stance stance = question.stances().apply(player);
        return switch (stance) {
            case LEADS -> "bids " + (question.least() - 1);
            case NONE -> "fuel for " + FuelledCapacity.of(player, market);
            default -> Words.of(stance).replace('-', ' ');
        };
    }

    private void note(Player player) {
        changed.add(player.name());
        markChanged();
    }

    private static String heading(GameMap map) {
        return Text.listed("Players, in order: ", Text.names(map.order()));
    }

    private static String summary(Player player) {
        return player.name() + ": money " + player.money() + ", " + Text.cities(player.cities()) + ", plants for "
                + player.capacity();
    }
}

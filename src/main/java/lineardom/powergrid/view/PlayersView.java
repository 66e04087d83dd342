package lineardom.powergrid.view;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import lineardom.console.Columns;
import lineardom.io.Words;
import lineardom.powergrid.rules.City;
import lineardom.powergrid.rules.Fuel;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Market;
import lineardom.powergrid.rules.PlantCard;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Powering;
import lineardom.powergrid.rules.Resource;
import lineardom.powergrid.rules.Tokens;
import lineardom.powergrid.rules.phase.Question;
import lineardom.powergrid.rules.phase.Referee;

/** The player order, and each player's money, cities, plants and fuel. */
final class PlayersView extends View {
    private static final String PLANTS_HEADING = "Plant:burns>powers";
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

    /** A heading, and a row for each player in order. */
    static List<String> panel(Referee game, Badges badges, int columns) {
        GameMap map = game.map();
        int name = Math.min(
                map.seats().stream()
                        .mapToInt(player -> Columns.widthOf(player.name()))
                        .max()
                        .orElseThrow(),
                SHORTEST_NAME + (columns - Columns.WIDTH) / 2);
        int plants = Math.max(
                PLANTS_HEADING.length(),
                map.seats().stream()
                        .mapToInt(player -> plantsOf(player).length())
                        .max()
                        .orElseThrow());
        String row = "%s %5s %6s  %-" + plants + "s  %-11s %s";
        List<String> lines = new ArrayList<>(List.of("    "
                + row.formatted(" ".repeat(name), "Money", "Cities", PLANTS_HEADING, "Fuel", "")
                        .stripTrailing()));
        for (Player player : map.order()) {
            String fuel = Resource.ALL.stream()
                    .filter(resource -> player.fuel().of(resource) > 0)
                    .map(resource -> player.fuel().of(resource) + initialOf(resource))
                    .collect(joining(" "));
            String rest = row.formatted(
                    Columns.padded(player.name(), name),
                    player.money(),
                    player.cities(),
                    plantsOf(player),
                    fuel.isEmpty() ? "-" : fuel,
                    statusOf(player, game.phase().question(), map.market()));

            lines.add((player == game.phase().player() ? "> " : "  ") + badges.of(player.name()) + " "
                    + Columns.cut(rest, columns - 4).stripTrailing());
        }
        return lines;
    }

    private static String plantsOf(Player player) {
        return player.cards().stream()
                .map(plant -> plant.number() + ":"
                        + (plant.fuel() == Fuel.NONE ? "0" : plant.burns() + initialOf(plant.fuel())) + ">"
                        + plant.powers())
                .collect(joining(" "));
    }

    private static String initialOf(Enum<?> fuel) {
        return Words.of(fuel).substring(0, 1);
    }

    private static String statusOf(Player player, Question question, Market market) {
        Question.Stance stance = question.stances().apply(player);
        return switch (stance) {
            case LEADS -> "bids " + (question.least() - 1);
            case NONE -> "fuel for " + Powering.cities(player, Integer.MAX_VALUE, market);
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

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
import lineardom.io.TextTable;
import lineardom.io.TextTable.Column;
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

/** Shows the player order, and each player's money, cities, plants and fuel, as a list or as a panel of a screen. */
final class PlayersView extends View {
    /** This explains entries such as {@code 25:2c>5}: plant 25 burns 2 coal and powers 5 cities. */
    private static final String PLANTS_HEADING = "Plant:burns>powers";

    private static final String TOTALS_HEADING = "All burn>power";
    private static final int LEAST_FUEL_WIDTH = "1c 1o 1g".length();

    /** A name is cut to this width in the narrowest window. It gets half of any further columns. */
    private static final int NAME_WIDTH = 12;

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
     * Returns the players' part of the full-screen display: a heading, and a row for each player in order. If the
     * plants do not fit in those rows, the rows give their totals and the plants go on lines beneath. Everybody gets
     * such a line if there are enough spare rows, and otherwise only the player in turn does.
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
            // A row starts with a pointer and the player's coloured letter. Colour codes take no room on the screen, so
            // only what follows those three columns is cut.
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
        int nameWidth = NAME_WIDTH + (columns - Columns.WIDTH) / 2;
        TextTable table = new TextTable(
                Column.left("", 0),
                Column.right("Money", 0),
                Column.right("Cities", 0),
                Column.left(plantsHeading, 0),
                Column.left("Fuel", LEAST_FUEL_WIDTH),
                Column.left("", 0));
        return table.lines(game.map().order().stream()
                .map(player -> List.of(
                        (player == game.phase().player() ? "> " : "  ") + marks.of(player.name()) + " "
                                + Columns.cut(player.name(), nameWidth),
                        String.valueOf(player.money()),
                        String.valueOf(player.cities()),
                        plantsColumn.apply(player),
                        fuelOf(player),
                        statusOf(player, game.phase().question(), game.map().market()))));
    }

    private static String fuelOf(Player player) {
        String fuel = Resource.ALL.stream()
                .filter(resource -> player.fuel().of(resource) > 0)
                .map(resource -> player.fuel().of(resource) + Text.initialOf(resource))
                .collect(joining(" "));
        return fuel.isEmpty() ? "-" : fuel;
    }

    private static String plantsOf(Player player) {
        return player.cards().stream().map(Text::compact).collect(joining(" "));
    }

    /** Sums up the plants. {@code 5c 2h>14} means that they burn 5 coal and 2 of coal or oil, and power 14 cities. */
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

    /** In an auction the status is the player's part in it. Otherwise it is the cities that their fuel can power. */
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

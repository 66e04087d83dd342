package lineardom.powergrid.view;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lineardom.io.Columns;
import lineardom.io.Words;
import lineardom.powergrid.rules.Fuel;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.PlantCard;
import lineardom.powergrid.rules.PlantMarket;
import lineardom.powergrid.rules.Player;

/** Shows the plant market: the power plants that are for sale, and the "future" ones that cannot be bought yet. */
final class PlantsView extends View {
    @Override
    public void plantWon(Player player, PlantCard plant, int price) {
        markChanged();
    }

    @Override
    public void plantLeft(PlantCard plant, PlantMarket.Exit why) {
        markChanged();
    }

    @Override
    public void stepBegan(int step) {
        markChanged();
    }

    @Override
    String whole(GameMap map) {
        PlantMarket market = map.plantMarket();
        List<String> forSale = map.plantsForSale().stream().map(Text::plant).toList();
        List<String> future = new ArrayList<>(
                market.offer().stream().skip(forSale.size()).map(Text::plant).toList());
        if (market.showsStep3Card()) {
            future.add("the Step 3 card");
        }
        String deck = "Plant market (" + Words.count(market.deck().size(), "card", "cards") + " in the deck)";
        if (forSale.isEmpty()) {
            return deck + ": empty";
        }
        Stream<String> rows = IntStream.range(0, forSale.size())
                .mapToObj(i -> row(forSale.get(i), i < future.size() ? future.get(i) : ""));
        return Text.indented(deck + "\n  " + row("for sale", future.isEmpty() ? "" : "future"), rows);
    }

    /** Returns this market's two lines of the full-screen display, each with up to four plants. */
    static List<String> panel(GameMap map) {
        List<String> plants = new ArrayList<>(
                map.plantMarket().offer().stream().map(PlantsView::briefly).toList());
        if (map.plantMarket().showsStep3Card()) {
            plants.add("Step 3 card");
        }
        int split = Math.min(plants.size(), map.step() == 3 ? 3 : 4);
        return List.of(
                line("For sale", plants.isEmpty() ? List.of("nothing") : plants.subList(0, split)),
                line(map.step() == 3 ? "" : "Future", plants.subList(split, plants.size())));
    }

    private static String line(String heading, List<String> plants) {
        return Columns.cut(
                        "%-9s".formatted(heading)
                                + plants.stream().map("%-17s"::formatted).collect(joining(" ")),
                        Columns.WIDTH)
                .stripTrailing();
    }

    private static String briefly(PlantCard plant) {
        return "%2d: %s>%d"
                .formatted(
                        plant.number(),
                        plant.fuel() == Fuel.NONE ? "no fuel" : plant.burns() + " " + Words.of(plant.fuel()),
                        plant.powers());
    }

    private static String row(String left, String right) {
        return "%-38s%s".formatted(left, right).stripTrailing();
    }
}

package lineardom.powergrid.view;

import static java.util.stream.Collectors.joining;

import java.util.List;
import lineardom.io.Columns;
import lineardom.io.TextTable;
import lineardom.io.TextTable.Column;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Market;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Resource;
import lineardom.powergrid.rules.Tokens;

/** Shows the fuel market: what is on sale at what prices, and what is waiting in the supply to refill it. */
final class MarketView extends View {
    private static final int PRICES_SHOWN = 8;

    @Override
    public void fuelBought(Player player, Tokens fuel, int cost) {
        markChanged();
    }

    @Override
    public void fuelReturned(Player player, Tokens fuel) {
        markChanged();
    }

    @Override
    public void resupplied(Tokens placed) {
        markChanged();
    }

    @Override
    public void stepBegan(int step) {
        markChanged();
    }

    @Override
    String whole(GameMap map) {
        Market market = map.market();
        TextTable table = new TextTable(
                Column.left("Resource market", 0),
                Column.right("on sale", 0),
                Column.right("supply", 0),
                Column.right("resupply", 0),
                Column.left("prices, cheapest first", 0));
        List<String> lines = table.lines(Resource.ALL.stream()
                .map(resource -> List.of(
                        "  " + resource,
                        String.valueOf(market.stock().of(resource)),
                        String.valueOf(market.supply().of(resource)),
                        String.valueOf(market.resupplyIn(map.step()).of(resource)),
                        prices(market, resource, PRICES_SHOWN))));
        return String.join("\n", lines);
    }

    /** Returns this market's line of the full-screen display, with as many prices of each resource as fit. */
    static String panel(GameMap map, int columns) {
        String line = "";
        for (int most = PRICES_SHOWN; most > 0 && (line.isEmpty() || line.length() > columns); most--) {
            int shown = most;
            line = "Fuel     "
                    + Resource.ALL.stream()
                            .map(resource -> resource + " " + prices(map.market(), resource, shown)
                                    + (map.market().stock().of(resource) > shown ? ".." : ""))
                            .collect(joining("   "));
        }
        return Columns.cut(line, columns);
    }

    static String prices(Market market, Resource resource, int most) {
        List<Integer> prices = market.prices(resource);
        return prices.isEmpty()
                ? "sold out"
                : prices.stream().limit(most).map(String::valueOf).collect(joining(" "));
    }
}

package lineardom.powergrid.view;

import static java.util.stream.Collectors.joining;

import java.util.List;
import lineardom.io.Columns;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Market;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Resource;
import lineardom.powergrid.rules.Tokens;

/** The resource market: what is on sale at what prices, and what is in the supply. */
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
        return Text.indented(
                "Resource market  on sale  supply  resupply  prices, cheapest first",
                Resource.ALL.stream()
                        .map(resource -> "%-14s %7d %7d %9d  %s"
                                .formatted(
                                        resource,
                                        market.stock().of(resource),
                                        market.supply().of(resource),
                                        market.resupplyIn(map.step()).of(resource),
                                        prices(market, resource, PRICES_SHOWN))));
    }

    /** The table's line for this market, with the next few prices of each resource. */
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

package lineardom.powergrid.computer;

import java.util.List;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Market;
import lineardom.powergrid.rules.PlantCard;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Resource;
import lineardom.powergrid.rules.Tokens;

/** Forecasts fuel prices for the {@code medium} computer player, assuming that everybody runs every plant. */
final class FuelForecast {
    private static final int ROUNDS_AHEAD = 2;

    private final Market market;
    private final Tokens resupply;
    private final Tokens demand;

    FuelForecast(GameMap map) {
        this.market = map.market();
        this.resupply = market.resupplyIn(map.step());
        Tokens burnt = Tokens.NONE;
        for (Player player : map.seats()) {
            burnt = burnt.plus(player.appetite());
        }
        this.demand = burnt;
    }

    /** Whether the resource is expected to sell out. */
    boolean isShort(Resource resource) {
        return stockAhead(resource, 0) <= 0;
    }

    /** What one run of the plant will cost, on its cheaper fuel. A plant that is not yet owned adds to the demand. */
    int runningCost(PlantCard plant, boolean owned) {
        List<Resource> resources = plant.fuel().resources();
        int price = resources.isEmpty() ? 0 : Integer.MAX_VALUE;
        for (int i = 0; i < resources.size(); i++) {
            int stock = stockAhead(resources.get(i), owned ? 0 : plant.burns());
            // If demand exceeds the stock, each missing token adds one Elektro to the price.
            price = Math.min(price, market.priceWithStock(resources.get(i), stock) + Math.max(0, -stock));
        }
        return plant.burns() * price;
    }

    /** Returns the tokens expected on sale in two rounds' time, once half of that round's fuel has been bought. */
    private int stockAhead(Resource resource, int extraDemand) {
        int burnt = demand.of(resource) + extraDemand;
        return market.stock().of(resource) + ROUNDS_AHEAD * (resupply.of(resource) - burnt) - burnt / 2;
    }
}

package lineardom.powergrid.computer;

import java.util.List;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.LeastBid;
import lineardom.powergrid.rules.PlantCard;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Resource;
import lineardom.powergrid.rules.phase.Bidding;
import lineardom.powergrid.rules.phase.Scrapping;

/**
 * Opens auctions, bids and scraps plants for the {@code medium} computer player. A plant is worth the income of the
 * cities that it powers, less the cost of its fuel. What it adds is that worth, less that of any plant it replaces.
 */
final class PlantBuyer {
    private final Heuristics weights;
    private final GameMap map;
    private final Player player;
    private final FuelForecast forecast;
    /** The worth of the plant that a new one would replace; 0 while there is room for another. */
    private final int replaced;

    private final int perCity;

    PlantBuyer(GameMap map, Player player, Heuristics weights) {
        this.weights = weights;
        this.perCity = weights.isNearTheEnd(map) ? weights.latePerCity() : weights.perCity();
        this.map = map;
        this.player = player;
        this.forecast = new FuelForecast(map);
        this.replaced = isAtPlantLimit() ? worthOf(weakest(player.cards()), true) : 0;
    }

    Action open(boolean mustBuy) {
        Action best = Action.PASS;
        int bestMargin = mustBuy ? Integer.MIN_VALUE : -1;
        for (PlantCard plant : map.plantsForSale()) {
            int margin = limitFor(plant) - LeastBid.of(plant);
            if (LeastBid.of(plant) <= player.money() && margin > bestMargin) {
                best = LeastBid.opening(plant);
                bestMargin = margin;
            }
        }
        return best;
    }

    /** Drops out sooner when other plants on sale are good bargains, and raises by more when far below its limit. */
    Action bid(Bidding bidding) {
        int limit = limitFor(bidding.plant());
        if (bidding.bid() >= limit) {
            return Action.PASS;
        }
        int bestOtherMargin = 0;
        for (PlantCard other : map.plantsForSale()) {
            if (other != bidding.plant()) {
                bestOtherMargin = Math.max(bestOtherMargin, limitFor(other) - LeastBid.of(other));
            }
        }
        int headroom = limit - bestOtherMargin / 2 - bidding.bid();
        return headroom > 0 ? new Action.Bid(bidding.bid() + 1 + headroom / 4) : Action.PASS;
    }

    Action scrap(Scrapping scrapping) {
        if (!scrapping.awaitsKeep()) {
            return new Action.Discard(weakest(scrapping.choices()).number());
        }
        return new Action.Keep(
                map.market().cost(Resource.COAL, 1) >= map.market().cost(Resource.OIL, 1)
                        ? Resource.COAL
                        : Resource.OIL);
    }

    /** Returns the most to pay for the plant, keeping enough money to fuel it once. It is 0 for an unwanted plant. */
    private int limitFor(PlantCard plant) {
        int added = worthOf(plant, false) - replaced;
        int spare = player.capacity() - player.cities();
        boolean isLarge = plant.powers() >= weights.largePlant();
        boolean isRich = player.money() >= weights.ampleMoney();
        boolean needsCapacity = spare < weights.spareCapacity() || isLarge && spare < weights.largePlant();
        int gainToReplace = isLarge || isRich ? weights.leastGain() / 2 : weights.leastGain();
        boolean addsEnough = added >= (isAtPlantLimit() ? gainToReplace : 1);
        if (!(needsCapacity || isRich) || !addsEnough) {
            return 0;
        }
        int premium = Math.max(0, added - LeastBid.of(plant) / 3) * weights.premiumPercent() / 100;
        return Math.min(LeastBid.of(plant) + premium, player.money() - forecast.runningCost(plant, false));
    }

    private boolean isAtPlantLimit() {
        return player.cards().size() >= map.limits().ownedPlants();
    }

    private PlantCard weakest(List<PlantCard> plants) {
        PlantCard weakest = plants.get(0);
        int least = Integer.MAX_VALUE;
        for (PlantCard plant : plants) {
            int worth = worthOf(plant, true);
            weakest = worth < least ? plant : weakest;
            least = Math.min(least, worth);
        }
        return weakest;
    }

    /** A plant that would lose money is left idle, so none is worth less than nothing. */
    private int worthOf(PlantCard plant, boolean owned) {
        return Math.max(0, perCity * plant.powers() - forecast.runningCost(plant, owned));
    }
}

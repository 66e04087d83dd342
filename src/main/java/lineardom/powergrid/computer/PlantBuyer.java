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
 * Values plants: by the income of the cities that one powers, less its fuel, over that of the plant it would replace.
 */
final class PlantBuyer {
    private final Style style;
    private final GameMap map;
    private final Player player;
    private final FuelOutlook outlook;
    /** The worth of the plant that a new one would replace; 0 while there is room for another. */
    private final int replaced;

    private final int perCity;

    PlantBuyer(GameMap map, Player player, Style style) {
        this.style = style;
        this.perCity = style.isNearTheEnd(map) ? style.latePerCity() : style.perCity();
        this.map = map;
        this.player = player;
        this.outlook = new FuelOutlook(map);
        this.replaced = isAtLimit() ? worthOf(weakest(player.cards()), true) : 0;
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

    /**
     * The better the other bargains on sale, the sooner it drops out. Far from its limit, it raises by more than one.
     */
    Action bid(Bidding bidding) {
        int limit = limitFor(bidding.plant());
        if (bidding.bid() >= limit) {
            return Action.PASS;
        }
        int elsewhere = 0;
        for (PlantCard other : map.plantsForSale()) {
            if (other != bidding.plant()) {
                elsewhere = Math.max(elsewhere, limitFor(other) - LeastBid.of(other));
            }
        }
        int room = limit - elsewhere / 2 - bidding.bid();
        return room > 0 ? new Action.Bid(bidding.bid() + 1 + room / 4) : Action.PASS;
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

    /** The most to pay: under the plant's number if it is not wanted, and never more than the player has. */
    private int limitFor(PlantCard plant) {
        int added = worthOf(plant, false) - replaced;
        int spare = player.capacity() - player.cities();
        boolean keeper = plant.powers() >= style.keeper();
        boolean needed =
                spare < style.spareCapacity() || keeper && spare < style.keeper() || player.money() >= style.rich();
        int least = !isAtLimit()
                ? 1
                : keeper || player.money() >= style.rich() ? style.worthASlot() / 2 : style.worthASlot();
        if (!needed || added < least) {
            return 0;
        }
        int premium = Math.max(0, added - LeastBid.of(plant) / 3) * style.premium() / 100;
        return Math.min(LeastBid.of(plant) + premium, player.money() - outlook.runningCost(plant, false));
    }

    private boolean isAtLimit() {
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
        return Math.max(0, perCity * plant.powers() - outlook.runningCost(plant, owned));
    }
}

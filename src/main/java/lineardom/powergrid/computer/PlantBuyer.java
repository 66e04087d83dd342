package lineardom.powergrid.computer;

import java.util.List;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.PlantCard;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Resource;
import lineardom.powergrid.rules.phase.Bidding;
import lineardom.powergrid.rules.phase.Scrapping;

/**
 * Values plants: by the income of the cities that one powers, less its fuel, over that of the plant it would replace.
 */
final class PlantBuyer {
    /** Roughly what a powered city is worth in a round. */
    private static final int PER_CITY = 14;
    /** A plant that adds less than this is scrapped again soon, and its price is lost. */
    private static final int WORTH_A_SLOT = 24;
    /** Capacity this far ahead of the cities is enough for now. */
    private static final int SPARE_CAPACITY = 2;
    /** A plant that powers this many is kept to the end, so it is worth buying early, and for a small gain. */
    private static final int KEEPER = 5;
    /** Money that houses will not use up. */
    private static final int RICH = 110;
    /** The premium over a plant's number is this fraction of what it adds. */
    private static final int PREMIUM_DIVISOR = 4;

    private final GameMap map;
    private final Player player;
    private final FuelOutlook outlook;
    /** The worth of the plant that a new one would replace; 0 while there is room for another. */
    private final int replaced;

    PlantBuyer(GameMap map, Player player) {
        this.map = map;
        this.player = player;
        this.outlook = new FuelOutlook(map);
        this.replaced = isAtLimit() ? worthOf(weakest(player.cards()), true) : 0;
    }

    Action open(boolean mustBuy) {
        Action best = Action.PASS;
        int bestMargin = mustBuy ? Integer.MIN_VALUE : -1;
        for (PlantCard plant : map.plantsForSale()) {
            int margin = limitFor(plant) - plant.number();
            if (plant.number() <= player.money() && margin > bestMargin) {
                best = new Action.Auction(plant.number(), plant.number());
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
            elsewhere = other == bidding.plant() ? elsewhere : Math.max(elsewhere, limitFor(other) - other.number());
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
        boolean keeper = plant.powers() >= KEEPER;
        boolean needed = spare < SPARE_CAPACITY || keeper && spare < KEEPER || player.money() >= RICH;
        int least = !isAtLimit() ? 1 : keeper || player.money() >= RICH ? WORTH_A_SLOT / 2 : WORTH_A_SLOT;
        if (!needed || added < least) {
            return 0;
        }
        int premium = Math.max(0, added - plant.number() / 3) / PREMIUM_DIVISOR;
        return Math.min(plant.number() + premium, player.money() - outlook.runningCost(plant, false));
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
        return Math.max(0, PER_CITY * plant.powers() - outlook.runningCost(plant, owned));
    }
}

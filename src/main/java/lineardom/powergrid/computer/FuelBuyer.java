package lineardom.powergrid.computer;

import java.util.List;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Market;
import lineardom.powergrid.rules.PlantCard;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Resource;
import lineardom.powergrid.rules.RuleSet;
import lineardom.powergrid.rules.Tokens;

/** Buys the fuel for the set of plants that pays best, given the houses that the money left over would build. */
final class FuelBuyer {
    /** Income counts for more than it is: a powered city also wins the game, and fuel that is not burnt keeps. */
    private static final int INCOME_WEIGHT = 2;
    /** Near the end, each city powered is worth this much more again. */
    private static final int PER_CITY_AT_THE_END = 50;

    private final Style style;

    private final GameMap map;
    private final Player player;
    private final Expansion expansion;

    FuelBuyer(GameMap map, Player player, Style style) {
        this.style = style;
        this.map = map;
        this.player = player;
        this.expansion = new Expansion(map, player);
    }

    /** One resource at a time. What is bought leaves the plan as good as it was, so the next call carries it on. */
    Action choose() {
        Tokens wanted = bestPurchase();
        for (Resource resource : Resource.ALL) {
            if (wanted.of(resource) > 0) {
                return new Action.Buy(resource, wanted.of(resource));
            }
        }
        return stockUp();
    }

    /**
     * Fuel that is running short will be gone by next round's turn, so money that houses do not need goes on it now.
     */
    private Action stockUp() {
        FuelOutlook outlook = new FuelOutlook(map);
        int spare = player.money() - expansion.costOf(player.capacity() - player.cities());
        for (Resource resource : Resource.ALL) {
            int count = outlook.isShort(resource)
                    ? Math.min(
                            player.storage().roomFor(resource, player.fuel()),
                            map.market().stock().of(resource))
                    : 0;
            while (count > 0 && map.market().cost(resource, count) > spare) {
                count--;
            }
            if (count > 0 && player.appetite().of(resource) > 0) {
                return new Action.Buy(resource, count);
            }
        }
        return Action.PASS;
    }

    private Tokens bestPurchase() {
        List<PlantCard> plants = player.cards();
        Tokens held = player.fuel();
        int bonus = style.isNearTheEnd(map) ? PER_CITY_AT_THE_END : 0;
        Tokens best = Tokens.NONE;
        int bestValue = Integer.MIN_VALUE;
        for (int subset = 0; subset < 1 << plants.size(); subset++) {
            Tokens plain = Tokens.NONE;
            int mixed = 0;
            int output = 0;
            for (int i = 0; i < plants.size(); i++) {
                if ((subset >> i & 1) != 0) {
                    PlantCard plant = plants.get(i);
                    plain = plain.plus(plant.fuel().tokens(plant.burns()));
                    mixed += plant.mostOil();
                    output += plant.powers();
                }
            }
            for (int oil = 0; oil <= mixed; oil++) {
                Tokens missing = plain.plus(new Tokens(mixed - oil, oil, 0, 0)).beyond(held);
                int cost = map.market().cost(missing);
                if (cost <= player.money()
                        && cost < Market.SOLD_OUT
                        && player.storage().fits(held.plus(missing))) {
                    int powered = Math.min(output, player.cities() + expansion.housesFor(player.money() - cost));
                    int value = INCOME_WEIGHT * RuleSet.income(powered) + bonus * powered - cost;
                    if (value > bestValue) {
                        best = missing;
                        bestValue = value;
                    }
                }
            }
        }
        return best;
    }
}

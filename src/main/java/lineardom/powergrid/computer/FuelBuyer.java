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

/**
 * Buys fuel for the {@code medium} computer player. It tries every subset of the player's plants, and fuels the one
 * whose income most exceeds its cost, counting the houses that the money left over would build.
 */
final class FuelBuyer {
    /** Income is weighted up, since powered cities also decide the game, and unburnt fuel keeps its value. */
    private static final int INCOME_WEIGHT = 2;
    /** Near the end of the game, each powered city gets this bonus. */
    private static final int PER_CITY_AT_THE_END = 50;

    private final Heuristics weights;

    private final GameMap map;
    private final Player player;
    private final HouseCosts houseCosts;

    FuelBuyer(GameMap map, Player player, Heuristics weights) {
        this.weights = weights;
        this.map = map;
        this.player = player;
        this.houseCosts = new HouseCosts(map, player);
    }

    /** Buys one resource of the best purchase. The player is then asked again, and buys the next. */
    Action choose() {
        Tokens wanted = bestPurchase();
        for (Resource resource : Resource.ALL) {
            if (wanted.of(resource) > 0) {
                return new Action.Buy(resource, wanted.of(resource));
            }
        }
        return stockUp();
    }

    /** Spends money that is not needed for houses on fuel that is likely to be sold out in the next round. */
    private Action stockUp() {
        FuelForecast forecast = new FuelForecast(map);
        int spare = player.money() - houseCosts.costOf(player.capacity() - player.cities());
        for (Resource resource : Resource.ALL) {
            int count = forecast.isShort(resource)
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
        int bonus = weights.isNearTheEnd(map) ? PER_CITY_AT_THE_END : 0;
        Tokens best = Tokens.NONE;
        int bestValue = Integer.MIN_VALUE;
        for (int subset = 0; subset < 1 << plants.size(); subset++) {
            Tokens singleFuel = Tokens.NONE;
            int hybridFuel = 0;
            int output = 0;
            for (int i = 0; i < plants.size(); i++) {
                if ((subset >> i & 1) != 0) {
                    PlantCard plant = plants.get(i);
                    singleFuel = singleFuel.plus(plant.fuel().tokens(plant.burns()));
                    hybridFuel += plant.mostOil();
                    output += plant.powers();
                }
            }
            for (int oil = 0; oil <= hybridFuel; oil++) {
                Tokens missing =
                        singleFuel.plus(new Tokens(hybridFuel - oil, oil, 0, 0)).beyond(held);
                int cost = map.market().cost(missing);
                boolean canBeBought = cost <= player.money() && cost < Market.SOLD_OUT;
                if (canBeBought && player.storage().fits(held.plus(missing))) {
                    int powered = Math.min(output, player.cities() + houseCosts.housesFor(player.money() - cost));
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

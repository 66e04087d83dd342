package lineardom.powergrid.rules;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Chooses which of a player's plants to run, and on what fuel, by depth-first search. The best plan powers the most
 * cities, and among those burns the fuel that is cheapest to replace. A hybrid plant may burn any mix of coal and oil.
 */
public final class Powering {
    private final Storage storage;
    private final Market market;
    private final Tokens held;
    private final int wanted;
    /** Hybrids come last, since a hybrid has at least as many mixes to choose from after the other plants have run. */
    private final List<PlantCard> plants = new ArrayList<>();

    /** The states searched so far. A state is the set of plants that have run, and the oil that they burnt. */
    private final BitSet searched = new BitSet();

    private int firstHybrid;

    private Plan best = new Plan(0, Tokens.NONE, 0);

    /** The cities powered, the fuel burnt, and what that fuel would cost to buy again. */
    public record Plan(int cities, Tokens burnt, int cost) {}

    private Powering(Player player, List<PlantCard> idle, int wanted, Market market) {
        this.storage = player.storage();
        this.market = market;
        this.held = player.fuel();
        this.wanted = wanted;
        for (PlantCard plant : idle) {
            plants.add(plant.fuel() == Fuel.HYBRID ? plants.size() : firstHybrid++, plant);
        }
    }

    /** The best plan for powering up to {@code wanted} cities with the {@code idle} plants, which have not yet run. */
    public static Plan best(Player player, List<PlantCard> idle, int wanted, Market market) {
        Powering search = new Powering(player, idle, wanted, market);
        search.runMore(0, 0, 0, Tokens.NONE);
        return search.best;
    }

    /** The number of cities, up to {@code wanted}, that the player could power with the fuel in hand. */
    public static int cities(Player player, int wanted, Market market) {
        // Usually there is fuel for everything, and then there is nothing to choose.
        return player.fuel().covers(player.appetite())
                ? Math.min(wanted, player.capacity())
                : best(player, player.cards(), wanted, market).cities();
    }

    /**
     * Tries each plant from index {@code from} on that is not in the bit set {@code ran}. Hybrids are tried in every
     * order, since running one frees storage and so changes what the next may burn.
     */
    private void runMore(int from, int ran, int output, Tokens burnt) {
        // Hybrids reach the same state in many orders and mixes, which for six of them would be far too many to try.
        int state = burnt.of(Resource.OIL) << plants.size() | ran;
        if (searched.get(state)) {
            return;
        }
        searched.set(state);
        consider(Math.min(output, wanted), burnt);
        // Enough cities are powered, so running more plants would only waste fuel.
        if (output >= wanted) {
            return;
        }
        Tokens left = held.minus(burnt);
        for (int i = from; i < plants.size(); i++) {
            PlantCard plant = plants.get(i);
            for (int oil = 0; (ran >> i & 1) == 0 && oil <= plant.mostOil(); oil++) {
                Tokens load = plant.load(oil);
                if (storage.canBurn(plant, load, left)) {
                    runMore(
                            plant.fuel() == Fuel.HYBRID ? firstHybrid : i + 1,
                            ran | 1 << i,
                            output + plant.powers(),
                            burnt.plus(load));
                }
            }
        }
    }

    private void consider(int cities, Tokens burnt) {
        if (cities >= best.cities()) {
            int cost = market.cost(burnt);
            boolean burnsLessForTheSameCost =
                    cost == best.cost() && burnt.total() < best.burnt().total();
            if (cities > best.cities() || cost < best.cost() || burnsLessForTheSameCost) {
                best = new Plan(cities, burnt, cost);
            }
        }
    }
}

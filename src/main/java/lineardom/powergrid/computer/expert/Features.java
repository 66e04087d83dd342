package lineardom.powergrid.computer.expert;

import java.util.List;
import lineardom.powergrid.rules.City;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.LeastBid;
import lineardom.powergrid.rules.Market;
import lineardom.powergrid.rules.PlantCard;
import lineardom.powergrid.rules.PlantMarket;
import lineardom.powergrid.rules.Resource;
import lineardom.powergrid.rules.RuleSet;
import lineardom.powergrid.rules.Tokens;

/**
 * An after-state as the numbers that the {@link ValueNetwork} reads, a row for each seat. Cities are measured against
 * the goal and building costs against a typical house, so that they mean the same on any set-up. Each is clipped to
 * its usual range. After changing them, train again.
 */
final class Features {
    static final int COUNT = 117;

    /** How far ahead the trend of a price is followed. */
    private static final int ROUNDS_AHEAD = 3;

    /** Where there is no room for a house, it counts as costing this many typical ones. */
    private static final double WALLED_IN = 2.5;

    /** A token that is sold out counts as costing this much. */
    private static final int SOLD_OUT = 16;

    private static final int BUILT_IN_GOAL = 17;
    private static final int BUILT_IN_TYPICAL_HOUSE = 18;

    private final AfterState state;
    private final GameMap map;
    private final RoundForecast[] forecasts;
    private final int goal;

    /** The unit for a count of cities, which is about 10 in the built-in game. */
    private final float cityUnit;

    /** The unit for the cost of a house, which is about 25 in the built-in game. */
    private final float houseUnit;

    private final Market nextMarket;
    private final Market laterMarket;
    private float[] row = new float[COUNT];
    private int filled;

    private Features(AfterState state) {
        this.state = state;
        this.map = state.map();
        this.forecasts = RoundForecast.all(state);
        this.goal = state.goal();
        this.cityUnit = goal * 0.6f;
        this.houseUnit = state.occupancy().typicalHouse() * 1.4f;
        Market market = state.market();
        Tokens left = market.stock();
        Tokens demand = Tokens.NONE;
        for (int seat = 0; seat < forecasts.length; seat++) {
            left = left.minus(forecasts[seat].bought());
            demand = demand.plus(state.of(seat).ownedPlants().missing(forecasts[seat].running(), Tokens.NONE, market));
        }
        Tokens next = left.plus(market.resupplyIn(map.step()));
        Tokens later = next;
        for (int round = 1; round < ROUNDS_AHEAD; round++) {
            later = later.plus(market.resupplyIn(map.step())).beyond(demand);
        }
        this.nextMarket = market.withStock(next);
        this.laterMarket = market.withStock(later);
    }

    static float[][] of(AfterState state) {
        return new Features(state).rows();
    }

    private float[][] rows() {
        addTable();
        float[] table = row;
        int shared = filled;
        int[] places = state.places();
        int[] placesNextRound = state.placesNextRound();
        float[][] rows = new float[state.seats()][];
        for (int seat = 0; seat < rows.length; seat++) {
            row = table.clone();
            filled = shared;
            add(places[seat], rows.length - 1);
            add(placesNextRound[seat], rows.length - 1);
            addPlants(state.of(seat));
            addFuel(state.of(seat), forecasts[seat]);
            addHouses(state.of(seat), forecasts[seat]);
            addRivals(seat);
            addSetUp();
            addOutlook(seat);
            rows[seat] = row;
        }
        return rows;
    }

    private void addTable() {
        for (AfterState.Stage stage : AfterState.Stage.values()) {
            add(state.stage() == stage);
        }
        add(map.step() == 1);
        add(map.step() == 3);
        add(!map.plantMarket().deck().hasStep3Card());
        add(map.rules() == RuleSet.HOUSE);
        add(state.seats() == 2);
        add(state.seats() - 4, 2);
        add(map.limits().ownedPlants() > 3);
        add(map.round() == 1);
        add(map.round(), 8);
        add(goal - state.mostCities(), cityUnit);
        add(Math.max(0, state.mostCities() + 3 - map.limits().step2Cities()), 1.5f, map.step() == 1);
        add(state.deck(), 15);
        add(Math.max(0, 6 - state.deck()), 6);
        int waiting = 0;
        for (PlayerAssets assets : state.allAssets()) {
            waiting += assets.acted() ? 0 : 1;
        }
        add(waiting, 3);
        for (Resource resource : Resource.ALL) {
            add(nextMarket.priceWithStock(resource, nextMarket.stock().of(resource)), 6);
            add(laterMarket.priceWithStock(resource, laterMarket.stock().of(resource)), 6);
        }
        List<PlantCard> offer = state.offer();
        add(offer.size() < (map.step() == 3 ? PlantMarket.SIZE_IN_STEP_3 : PlantMarket.SIZE));
        for (int place = 0; place < PlantMarket.SIZE_IN_STEP_3; place++) {
            add(place < offer.size() ? offer.get(place).number() : 0, 30);
        }
    }

    private void addPlants(PlayerAssets assets) {
        OwnedPlants ownedPlants = assets.ownedPlants();
        int[] powers = ownedPlants.powers(map.limits().ownedPlants());
        add(ownedPlants.capacity(), cityUnit);
        add(ownedPlants.cards().size(), 3);
        add(ownedPlants.highest(), 30);
        add(powers[0], 4);
        for (int best = 1; best <= 3; best++) {
            add(best <= powers.length ? powers[powers.length - best] : 0, 4);
        }
        add(ownedPlants.capacity() - assets.cities(), 4);
        add(ownedPlants.capacity() - goal, 3);
        // What could be gained from the plants for auction, from the next to be, and from the one after.
        int gain = 0;
        for (int place = 0; place < PlantMarket.SIZE_IN_STEP_3; place++) {
            gain = Math.max(
                    gain,
                    place < state.offer().size() ? state.offer().get(place).powers() - powers[0] : 0);
            if (place >= 2) {
                add(gain, 3, !assets.acted() && state.stage() == AfterState.Stage.AUCTION);
            }
        }
        add(gain, 3);
        add(assets.acted());
        add(assets.acted() && state.stage() == AfterState.Stage.AUCTION);
    }

    private void addFuel(PlayerAssets assets, RoundForecast forecast) {
        OwnedPlants ownedPlants = assets.ownedPlants();
        Tokens burnt = ownedPlants.missing(forecast.running(), Tokens.NONE, state.market());
        Tokens held = assets.fuel().plus(forecast.bought());
        Tokens appetite = ownedPlants.missing(ownedPlants.all(), Tokens.NONE, nextMarket);
        Tokens spare = ownedPlants.leftAfter(forecast.running(), held);
        Tokens wanted = ownedPlants.missing(ownedPlants.all(), spare, nextMarket);
        for (Resource resource : Resource.values()) {
            add(appetite.of(resource), resource == Resource.URANIUM ? 1 : 4);
        }
        add(burnt.total(), 5);
        add(spare.total(), 4);
        add(costOf(spare, nextMarket), 15);
        add(costOf(wanted, nextMarket), 25);
        add(wanted.beyond(nextMarket.stock()).total(), 2);
        add(costOf(ownedPlants.missing(ownedPlants.all(), Tokens.NONE, laterMarket), laterMarket), 25);
        add(forecast.fuelled(), cityUnit);
        add(ownedPlants.capacity() - ownedPlants.output(forecast.running()), 4);
    }

    private void addHouses(PlayerAssets assets, RoundForecast forecast) {
        add(assets.cities(), cityUnit);
        add(assets.money(), 120);
        add(assets.money(), 25);
        add(forecast.powered(), cityUnit);
        add(forecast.powered() - goal, 3);
        add(forecast.houses(), 3);
        add(forecast.money(), 20);
        add(forecast.moneyNextRound(), 150);
        add(forecast.moneyNextRound(), 40);
        add(assets.cities() + forecast.houses() - forecast.powered(), 2);
        add(assets.cities() + assets.housesFor(assets.money()) - goal, 2);
        add(assets.cities() + assets.housesFor(forecast.moneyNextRound()) + forecast.houses() - goal, 3);
        for (int houses : new int[] {1, 2, 4, PlayerAssets.FORESEEN}) {
            add(costOf(houses, assets.houseCosts()), houseUnit * houses);
        }
        add(assets.houseCosts().length - 1, 5);
        add(costOf(2, assets.nextStepHouseCosts()), 2 * houseUnit);
        add(costOf(5, assets.nextStepHouseCosts()), 5 * houseUnit);
    }

    private void addRivals(int seat) {
        RoundForecast own = forecasts[seat];
        int cities = 0;
        int capacity = 0;
        int reach = 0;
        int richest = 0;
        RoundForecast best = null;
        for (int rival = 0; rival < forecasts.length; rival++) {
            if (rival != seat) {
                PlayerAssets assets = state.of(rival);
                cities = Math.max(cities, assets.cities());
                capacity = Math.max(capacity, assets.ownedPlants().capacity());
                reach = Math.max(
                        reach, assets.cities() + (state.mayBuild(rival) ? assets.housesFor(assets.money()) : 0));
                richest = Math.max(richest, forecasts[rival].moneyNextRound());
                best = best == null || forecasts[rival].beats(best) ? forecasts[rival] : best;
            }
        }
        add(state.of(seat).cities() - cities, 3);
        add(state.of(seat).ownedPlants().capacity() - capacity, 3);
        add(reach - goal, 2);
        add(own.moneyNextRound() - richest, 50);
        add(own.powered() - best.powered(), 2);
        add(own.money() - best.money(), 30);
        add(own.beats(best));
        add(own.beats(best)
                && state.mayBuild(seat)
                && state.of(seat).cities() + own.houses() + state.of(seat).housesFor(own.money()) >= goal);
    }

    /** How this set-up differs from the built-in one, and what the plants that are still to come are like. */
    private void addSetUp() {
        int seats = state.seats();
        add(goal - BUILT_IN_GOAL, 6);
        add(goal < map.limits().endCities());
        add(Math.max(0, 2 * goal * seats - City.SPACES * map.cities().size()), goal * seats);
        add(state.occupancy().typicalHouse() - BUILT_IN_TYPICAL_HOUSE, 12);
        add(map.limits().ownedPlants() - 3, 1);
        add(map.limits().step2Cities() - state.mostCities(), 5, map.step() == 1);
        add(Math.max(0, map.round() - 12), 5);
        add(map.progression().idleRounds(), 2);
        add(Math.max(0, PlantMarket.SIZE_IN_STEP_3 - state.offer().size()), 3);
        int strongest = 0;
        int powers = 0;
        for (PlantCard plant : state.offer()) {
            strongest = Math.max(strongest, plant.powers());
            powers += plant.powers();
        }
        add(strongest * map.limits().ownedPlants() - goal, cityUnit);
        add(powers, 2 * goal);
        add(state.unseenPower() * map.limits().ownedPlants() - goal, cityUnit);
    }

    /** What the seat could still come to, in cities, plants and money, beside the best of its rivals. */
    private void addOutlook(int seat) {
        PlayerAssets assets = state.of(seat);
        RoundForecast own = forecasts[seat];
        int room = state.occupancy().room(seat, City.SPACES);
        int ceiling = Math.min(goal, assets.cities() + room);
        int richest = 0;
        int rivalsCapacity = 0;
        for (int rival = 0; rival < forecasts.length; rival++) {
            if (rival != seat) {
                richest = Math.max(richest, forecasts[rival].moneyNextRound());
                rivalsCapacity = Math.max(rivalsCapacity, capacityAfterAuctions(state.of(rival)));
            }
        }
        int capacity = capacityAfterAuctions(assets);
        int fuelBill = costOf(assets.ownedPlants().missing(own.running(), Tokens.NONE, nextMarket), nextMarket);
        add(Math.max(0, 8 - state.occupancy().room(seat, map.step())), 6);
        add(Math.max(0, 10 - room), 6);
        add(goal - ceiling, 2);
        add(Math.max(0, ceiling - assets.ownedPlants().capacity()), 3);
        add(Math.min(ceiling, assets.ownedPlants().capacity()), cityUnit);
        add(Math.max(0, ceiling - capacity), 2);
        add(Math.min(goal, capacity) - Math.min(goal, rivalsCapacity), 2);
        add(capacity - assets.ownedPlants().capacity(), 3);
        add(own.moneyNextRound(), 400);
        add(own.moneyNextRound(), 6 * houseUnit);
        add(own.moneyNextRound() - richest, 150);
        add(own.money(), 100);
        add(RuleSet.income(own.powered()) - fuelBill, 60);
        add(fuelBill, 40);
        add(assets.ownedPlants().powers(map.limits().ownedPlants())[0], cityUnit / 2);
        add(assets.ownedPlants().cards().size() >= map.limits().ownedPlants());
    }

    /**
     * Returns the player's capacity with the strongest plant that they can pay for, if they may still buy one in this
     * round.
     */
    private int capacityAfterAuctions(PlayerAssets assets) {
        int gain = 0;
        if (state.stage() == AfterState.Stage.AUCTION && !assets.acted()) {
            int weakest = assets.ownedPlants().powers(map.limits().ownedPlants())[0];
            List<PlantCard> offer = state.offer();
            for (PlantCard plant :
                    offer.subList(0, Math.min(offer.size(), map.step() == 3 ? offer.size() : PlantMarket.SIZE / 2))) {
                gain = Math.max(gain, LeastBid.of(plant) <= assets.money() ? plant.powers() - weakest : 0);
            }
        }
        return assets.ownedPlants().capacity() + gain;
    }

    private static int costOf(Tokens tokens, Market market) {
        Tokens lacking = tokens.beyond(market.stock());
        return market.cost(tokens.minus(lacking)) + SOLD_OUT * lacking.total();
    }

    private int costOf(int houses, int[] houseCosts) {
        int room = Math.min(houses, houseCosts.length - 1);
        return houseCosts[room] + (int) (WALLED_IN * state.occupancy().typicalHouse()) * (houses - room);
    }

    private void add(boolean fact) {
        row[filled++] = fact ? 1 : 0;
    }

    /** Adds the amount in units of its usual size, clipped to two units either way. */
    private void add(int amount, float usual) {
        float units = amount / usual;
        row[filled++] = units > 2 ? 2 : units < -2 ? -2 : units;
    }

    private void add(int amount, float usual, boolean matters) {
        add(matters ? amount : 0, usual);
    }
}

package lineardom.powergrid.computer.expert;

import java.util.List;
import lineardom.powergrid.rules.City;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Market;
import lineardom.powergrid.rules.PlantCard;
import lineardom.powergrid.rules.PlantMarket;
import lineardom.powergrid.rules.Resource;
import lineardom.powergrid.rules.RuleSet;
import lineardom.powergrid.rules.Tokens;

/**
 * A prospect as the numbers that the {@link Judge} reads, a row for each seat. Cities are measured against the goal and
 * building costs against a typical house, so that they mean the same on any set-up. Each is clipped to its usual range.
 * After changing them, train again.
 */
final class Inputs {
    static final int COUNT = 117;

    /** How far ahead the trend of a price is followed. */
    private static final int ROUNDS_AHEAD = 3;

    /** Where there is no room for a house, it counts as costing this many typical ones. */
    private static final double WALLED_IN = 2.5;

    /** A token that is sold out counts as costing this much. */
    private static final int SOLD_OUT = 16;

    private static final int BUILT_IN_GOAL = 17;
    private static final int BUILT_IN_TYPICAL_HOUSE = 18;

    private final Prospect prospect;
    private final GameMap map;
    private final Forecast[] forecasts;
    private final int goal;

    /** The unit for a count of cities, which is about 10 in the built-in game. */
    private final float cityUnit;

    /** The unit for the cost of a house, which is about 25 in the built-in game. */
    private final float houseUnit;
    private final Market nextMarket;
    private final Market laterMarket;
    private float[] row = new float[COUNT];
    private int filled;

    private Inputs(Prospect prospect) {
        this.prospect = prospect;
        this.map = prospect.map();
        this.forecasts = Forecast.all(prospect);
        this.goal = prospect.goal();
        this.cityUnit = goal * 0.6f;
        this.houseUnit = prospect.land().typicalHouse() * 1.4f;
        Market market = prospect.market();
        Tokens left = market.stock();
        Tokens demand = Tokens.NONE;
        for (int seat = 0; seat < forecasts.length; seat++) {
            left = left.minus(forecasts[seat].bought());
            demand = demand.plus(prospect.of(seat).fleet().missing(forecasts[seat].running(), Tokens.NONE, market));
        }
        Tokens next = left.plus(market.resupplyIn(map.step()));
        Tokens later = next;
        for (int round = 1; round < ROUNDS_AHEAD; round++) {
            later = later.plus(market.resupplyIn(map.step())).beyond(demand);
        }
        this.nextMarket = market.withStock(next);
        this.laterMarket = market.withStock(later);
    }

    static float[][] of(Prospect prospect) {
        return new Inputs(prospect).rows();
    }

    private float[][] rows() {
        addTable();
        float[] table = row;
        int shared = filled;
        int[] places = prospect.places();
        int[] placesNextRound = prospect.placesNextRound();
        float[][] rows = new float[prospect.seats()][];
        for (int seat = 0; seat < rows.length; seat++) {
            row = table.clone();
            filled = shared;
            add(places[seat], rows.length - 1);
            add(placesNextRound[seat], rows.length - 1);
            addPlants(prospect.of(seat));
            addFuel(prospect.of(seat), forecasts[seat]);
            addHouses(prospect.of(seat), forecasts[seat]);
            addRivals(seat);
            addSetUp();
            addOutlook(seat);
            rows[seat] = row;
        }
        return rows;
    }

    private void addTable() {
        for (Prospect.Stage stage : Prospect.Stage.values()) {
            add(prospect.stage() == stage);
        }
        add(map.step() == 1);
        add(map.step() == 3);
        add(!map.plantMarket().deck().hasStep3Card());
        add(map.rules() == RuleSet.HOUSE);
        add(prospect.seats() == 2);
        add(prospect.seats() - 4, 2);
        add(map.limits().ownedPlants() > 3);
        add(map.round() == 1);
        add(map.round(), 8);
        add(goal - prospect.mostCities(), cityUnit);
        add(Math.max(0, prospect.mostCities() + 3 - map.limits().step2Cities()), 1.5f, map.step() == 1);
        add(prospect.deck(), 15);
        add(Math.max(0, 6 - prospect.deck()), 6);
        int waiting = 0;
        for (Holding holding : prospect.holdings()) {
            waiting += holding.acted() ? 0 : 1;
        }
        add(waiting, 3);
        for (Resource resource : Resource.ALL) {
            add(nextMarket.priceWithStock(resource, nextMarket.stock().of(resource)), 6);
            add(laterMarket.priceWithStock(resource, laterMarket.stock().of(resource)), 6);
        }
        List<PlantCard> offer = prospect.offer();
        add(offer.size() < (map.step() == 3 ? PlantMarket.SIZE_IN_STEP_3 : PlantMarket.SIZE));
        for (int place = 0; place < PlantMarket.SIZE_IN_STEP_3; place++) {
            add(place < offer.size() ? offer.get(place).number() : 0, 30);
        }
    }

    private void addPlants(Holding holding) {
        Fleet fleet = holding.fleet();
        int[] powers = fleet.powers(map.limits().ownedPlants());
        add(fleet.capacity(), cityUnit);
        add(fleet.cards().size(), 3);
        add(fleet.highest(), 30);
        add(powers[0], 4);
        for (int best = 1; best <= 3; best++) {
            add(best <= powers.length ? powers[powers.length - best] : 0, 4);
        }
        add(fleet.capacity() - holding.cities(), 4);
        add(fleet.capacity() - goal, 3);
        // What could be gained from the plants for sale, from the next to be, and from the one after.
        int gain = 0;
        for (int place = 0; place < PlantMarket.SIZE_IN_STEP_3; place++) {
            gain = Math.max(
                    gain,
                    place < prospect.offer().size()
                            ? prospect.offer().get(place).powers() - powers[0]
                            : 0);
            if (place >= 2) {
                add(gain, 3, !holding.acted() && prospect.stage() == Prospect.Stage.AUCTION);
            }
        }
        add(gain, 3);
        add(holding.acted());
        add(holding.acted() && prospect.stage() == Prospect.Stage.AUCTION);
    }

    private void addFuel(Holding holding, Forecast forecast) {
        Fleet fleet = holding.fleet();
        Tokens burnt = fleet.missing(forecast.running(), Tokens.NONE, prospect.market());
        Tokens held = holding.fuel().plus(forecast.bought());
        Tokens appetite = fleet.missing(fleet.all(), Tokens.NONE, nextMarket);
        Tokens spare = fleet.leftAfter(forecast.running(), held);
        Tokens wanted = fleet.missing(fleet.all(), spare, nextMarket);
        for (Resource resource : Resource.values()) {
            add(appetite.of(resource), resource == Resource.URANIUM ? 1 : 4);
        }
        add(burnt.total(), 5);
        add(spare.total(), 4);
        add(costOf(spare, nextMarket), 15);
        add(costOf(wanted, nextMarket), 25);
        add(wanted.beyond(nextMarket.stock()).total(), 2);
        add(costOf(fleet.missing(fleet.all(), Tokens.NONE, laterMarket), laterMarket), 25);
        add(forecast.fuelled(), cityUnit);
        add(fleet.capacity() - fleet.output(forecast.running()), 4);
    }

    private void addHouses(Holding holding, Forecast forecast) {
        add(holding.cities(), cityUnit);
        add(holding.money(), 120);
        add(holding.money(), 25);
        add(forecast.powered(), cityUnit);
        add(forecast.powered() - goal, 3);
        add(forecast.houses(), 3);
        add(forecast.money(), 20);
        add(forecast.moneyNextRound(), 150);
        add(forecast.moneyNextRound(), 40);
        add(holding.cities() + forecast.houses() - forecast.powered(), 2);
        add(holding.cities() + holding.housesFor(holding.money()) - goal, 2);
        add(holding.cities() + holding.housesFor(forecast.moneyNextRound()) + forecast.houses() - goal, 3);
        for (int houses : new int[] {1, 2, 4, Holding.FORESEEN}) {
            add(costOf(houses, holding.ladder()), houseUnit * houses);
        }
        add(holding.ladder().length - 1, 5);
        add(costOf(2, holding.laterLadder()), 2 * houseUnit);
        add(costOf(5, holding.laterLadder()), 5 * houseUnit);
    }

    private void addRivals(int seat) {
        Forecast own = forecasts[seat];
        int cities = 0;
        int capacity = 0;
        int reach = 0;
        int richest = 0;
        Forecast best = null;
        for (int rival = 0; rival < forecasts.length; rival++) {
            if (rival != seat) {
                Holding holding = prospect.of(rival);
                cities = Math.max(cities, holding.cities());
                capacity = Math.max(capacity, holding.fleet().capacity());
                reach = Math.max(
                        reach, holding.cities() + (prospect.mayBuild(rival) ? holding.housesFor(holding.money()) : 0));
                richest = Math.max(richest, forecasts[rival].moneyNextRound());
                best = best == null || forecasts[rival].beats(best) ? forecasts[rival] : best;
            }
        }
        add(prospect.of(seat).cities() - cities, 3);
        add(prospect.of(seat).fleet().capacity() - capacity, 3);
        add(reach - goal, 2);
        add(own.moneyNextRound() - richest, 50);
        add(own.powered() - best.powered(), 2);
        add(own.money() - best.money(), 30);
        add(own.beats(best));
        add(own.beats(best)
                && prospect.mayBuild(seat)
                && prospect.of(seat).cities() + own.houses() + prospect.of(seat).housesFor(own.money()) >= goal);
    }

    /** How this set-up differs from the built-in one, and what the plants that are still to come are like. */
    private void addSetUp() {
        int seats = prospect.seats();
        add(goal - BUILT_IN_GOAL, 6);
        add(goal < map.limits().endCities());
        add(Math.max(0, 2 * goal * seats - City.SPACES * map.cities().size()), goal * seats);
        add(prospect.land().typicalHouse() - BUILT_IN_TYPICAL_HOUSE, 12);
        add(map.limits().ownedPlants() - 3, 1);
        add(map.limits().step2Cities() - prospect.mostCities(), 5, map.step() == 1);
        add(Math.max(0, map.round() - 12), 5);
        add(map.progression().idleRounds(), 2);
        add(Math.max(0, PlantMarket.SIZE_IN_STEP_3 - prospect.offer().size()), 3);
        int strongest = 0;
        int powers = 0;
        for (PlantCard plant : prospect.offer()) {
            strongest = Math.max(strongest, plant.powers());
            powers += plant.powers();
        }
        add(strongest * map.limits().ownedPlants() - goal, cityUnit);
        add(powers, 2 * goal);
        add(prospect.unseenPower() * map.limits().ownedPlants() - goal, cityUnit);
    }

    /** What the seat could still come to, in cities, plants and money, beside the best of its rivals. */
    private void addOutlook(int seat) {
        Holding holding = prospect.of(seat);
        Forecast own = forecasts[seat];
        int room = prospect.land().room(seat, City.SPACES);
        int ceiling = Math.min(goal, holding.cities() + room);
        int richest = 0;
        int rivalsCapacity = 0;
        for (int rival = 0; rival < forecasts.length; rival++) {
            if (rival != seat) {
                richest = Math.max(richest, forecasts[rival].moneyNextRound());
                rivalsCapacity = Math.max(rivalsCapacity, capacityAfterAuctions(prospect.of(rival)));
            }
        }
        int capacity = capacityAfterAuctions(holding);
        int fuelBill = costOf(holding.fleet().missing(own.running(), Tokens.NONE, nextMarket), nextMarket);
        add(Math.max(0, 8 - prospect.land().room(seat, map.step())), 6);
        add(Math.max(0, 10 - room), 6);
        add(goal - ceiling, 2);
        add(Math.max(0, ceiling - holding.fleet().capacity()), 3);
        add(Math.min(ceiling, holding.fleet().capacity()), cityUnit);
        add(Math.max(0, ceiling - capacity), 2);
        add(Math.min(goal, capacity) - Math.min(goal, rivalsCapacity), 2);
        add(capacity - holding.fleet().capacity(), 3);
        add(own.moneyNextRound(), 400);
        add(own.moneyNextRound(), 6 * houseUnit);
        add(own.moneyNextRound() - richest, 150);
        add(own.money(), 100);
        add(RuleSet.income(own.powered()) - fuelBill, 60);
        add(fuelBill, 40);
        add(holding.fleet().powers(map.limits().ownedPlants())[0], cityUnit / 2);
        add(holding.fleet().cards().size() >= map.limits().ownedPlants());
    }

    /** With the strongest plant for sale that the player can pay for, if they may still buy one in this round. */
    private int capacityAfterAuctions(Holding holding) {
        int gain = 0;
        if (prospect.stage() == Prospect.Stage.AUCTION && !holding.acted()) {
            int weakest = holding.fleet().powers(map.limits().ownedPlants())[0];
            List<PlantCard> offer = prospect.offer();
            for (PlantCard plant :
                    offer.subList(0, Math.min(offer.size(), map.step() == 3 ? offer.size() : PlantMarket.SIZE / 2))) {
                gain = Math.max(gain, plant.number() <= holding.money() ? plant.powers() - weakest : 0);
            }
        }
        return holding.fleet().capacity() + gain;
    }

    private static int costOf(Tokens tokens, Market market) {
        Tokens lacking = tokens.beyond(market.stock());
        return market.cost(tokens.minus(lacking)) + SOLD_OUT * lacking.total();
    }

    private int costOf(int houses, int[] ladder) {
        int room = Math.min(houses, ladder.length - 1);
        return ladder[room] + (int) (WALLED_IN * prospect.land().typicalHouse()) * (houses - room);
    }

    private void add(boolean fact) {
        row[filled++] = fact ? 1 : 0;
    }

    /** In units of the usual size, and no more than two of them either way. */
    private void add(int amount, float usual) {
        float units = amount / usual;
        row[filled++] = units > 2 ? 2 : units < -2 ? -2 : units;
    }

    private void add(int amount, float usual, boolean matters) {
        add(matters ? amount : 0, usual);
    }
}

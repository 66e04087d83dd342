package lineardom.powergrid.computer.expert;

import java.util.List;
import lineardom.powergrid.rules.City;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Market;
import lineardom.powergrid.rules.PlantCard;
import lineardom.powergrid.rules.PlantMarket;
import lineardom.powergrid.rules.Resource;
import lineardom.powergrid.rules.RuleSet;

/**
 * Turns an after-state into the numbers that the {@link ValueNetwork} reads, one row for each seat. A row describes
 * the table, which is done here, and then the seat's own position and its race with the others. Any change to the
 * features needs new weights.
 */
final class Features {
    static final int COUNT = 154;

    // The built-in game's figures are subtracted, so that the inputs for the set-up are near 0 there.
    private static final int BUILT_IN_GOAL = 17;
    private static final int BUILT_IN_TYPICAL_HOUSE = 18;

    /** With this many plants left for each player, there is no shortage. */
    private static final int PLENTY_OF_PLANTS = 5;

    private final AfterState state;
    private final GameMap map;
    private final Forecasts forecasts;
    private final FeatureRow row = new FeatureRow();

    private Features(AfterState state) {
        this.state = state;
        this.map = state.map();
        this.forecasts = new Forecasts(state);
    }

    static float[][] of(AfterState state) {
        return new Features(state).rows();
    }

    private float[][] rows() {
        addSetUp();
        addProgress();
        addFuelMarket();
        addPlantMarket();
        float[][] rows = new float[state.seats()][];
        for (int seat = 0; seat < rows.length; seat++) {
            FeatureRow own = new FeatureRow(row);
            new SeatFeatures(forecasts, seat, own).addAll();
            new RaceFeatures(forecasts, seat, own).addAll();
            rows[seat] = own.values();
        }
        return rows;
    }

    private void addSetUp() {
        int seats = state.seats();
        int goal = state.goal();
        row.add(map.rules() == RuleSet.HOUSE);
        row.add(seats == 2);
        row.add(seats - 4, 2);
        row.add(goal - BUILT_IN_GOAL, 6);
        row.add(goal < map.limits().endCities());
        row.add(Math.max(0, 2 * goal * seats - City.SPACES * map.cities().size()), goal * seats);
        row.add(state.occupancy().typicalHouse() - BUILT_IN_TYPICAL_HOUSE, 12);
        row.add(map.limits().ownedPlants() - 3, 1);
    }

    private void addProgress() {
        for (AfterState.Stage stage : AfterState.Stage.values()) {
            row.add(state.stage() == stage);
        }
        int waiting = 0;
        int room = 0;
        for (PlayerAssets assets : state.allAssets()) {
            waiting += assets.acted() ? 0 : 1;
            room += assets.roomInStep3();
        }
        int toStep2 = map.step() == 1 ? map.limits().step2Cities() - state.mostCities() : 0;
        row.add(waiting, 3);
        row.add(map.step() == 1);
        row.add(map.step() == 3);
        row.add(!map.plantMarket().deck().hasStep3Card());
        row.add(map.round() == 1);
        row.add(map.round(), 8);
        row.add(Math.max(0, map.round() - 12), 5);
        row.add(map.progression().idleRounds(), 2);
        row.add(state.goal() - state.mostCities(), forecasts.cityUnit());
        row.add(toStep2, 5);
        row.add(map.step() == 1 ? Math.max(0, 3 - toStep2) : 0, 1.5f);
        row.add(Math.max(0, 8 - room), 4);
        row.add(forecasts.firstToEndAndWin().isPresent());
    }

    private void addFuelMarket() {
        Market next = forecasts.nextMarket();
        Market later = forecasts.laterMarket();
        for (Resource resource : Resource.values()) {
            row.add(next.priceWithStock(resource, next.stock().of(resource)), 6);
            row.add(later.priceWithStock(resource, later.stock().of(resource)), 6);
        }
    }

    private void addPlantMarket() {
        List<PlantCard> offer = state.offer();
        int owned = map.limits().ownedPlants();
        int strongest = 0;
        for (int place = 0; place < PlantMarket.SIZE_IN_STEP_3; place++) {
            boolean filled = place < offer.size();
            int powers = filled ? offer.get(place).powers() : 0;
            strongest = Math.max(strongest, powers);
            row.add(filled ? offer.get(place).number() : 0, 30);
            row.add(powers, 5);
            row.add(filled ? Forecasts.costToRun(offer.get(place), forecasts.laterMarket()) : 0, 15);
        }
        row.add(offer.size() < (map.step() == 3 ? PlantMarket.SIZE_IN_STEP_3 : PlantMarket.SIZE));
        row.add(Math.max(0, PlantMarket.SIZE_IN_STEP_3 - offer.size()), 3);
        row.add(strongest * owned - state.goal(), forecasts.cityUnit());
        row.add(state.unseenPower() * owned - state.goal(), forecasts.cityUnit());
        row.add(state.plantsInDeck(), 15);
        row.add(Math.max(0, 6 - state.plantsInDeck()), 3);
        int plantsLeft = offer.size() + state.plantsInDeck() + state.plantsUnderDeck();
        row.add(Math.max(0, PLENTY_OF_PLANTS * state.seats() - plantsLeft), 3 * state.seats());
    }
}

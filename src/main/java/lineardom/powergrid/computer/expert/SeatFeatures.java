package lineardom.powergrid.computer.expert;

import lineardom.powergrid.rules.Market;
import lineardom.powergrid.rules.PlantMarket;
import lineardom.powergrid.rules.Resource;
import lineardom.powergrid.rules.RuleSet;
import lineardom.powergrid.rules.Tokens;

/**
 * Adds the network's inputs that describe one seat's own position: its place in the order, plants, fuel, money and
 * houses. The second argument of each {@code add} is the amount that becomes 1.
 */
final class SeatFeatures {
    /** Where there is no room for a house, it counts as costing this many typical ones. */
    private static final double WALLED_IN = 2.5;

    private static final int[] HOUSE_COUNTS = {1, 2, 4, PlayerAssets.MOST_HOUSES_PRICED};

    private final Forecasts forecasts;
    private final AfterState state;
    private final int seat;
    private final PlayerAssets assets;
    private final OwnedPlants plants;
    private final RoundForecast round;
    private final FeatureRow row;

    SeatFeatures(Forecasts forecasts, int seat, FeatureRow row) {
        this.forecasts = forecasts;
        this.state = forecasts.state();
        this.seat = seat;
        this.assets = state.assetsOf(seat);
        this.plants = assets.ownedPlants();
        this.round = forecasts.thisRound(seat);
        this.row = row;
    }

    void addAll() {
        addOrder();
        addPlants();
        addPlantsOnOffer();
        addFuel();
        addMoney();
        addCities();
        addHouseCosts();
    }

    private void addOrder() {
        row.add(forecasts.place(seat), state.seats() - 1);
        row.add(forecasts.nextPlace(seat), state.seats() - 1);
        row.add(assets.acted());
        row.add(state.mayBuyPlant(seat));
    }

    private void addPlants() {
        row.add(plants.capacity(), forecasts.cityUnit());
        row.add(plants.capacity() - assets.cities(), 4);
        row.add(plants.capacity() - state.goal(), 3);
        row.add(plants.cards().size(), 3);
        row.add(plants.cards().size() >= state.map().limits().ownedPlants());
        row.add(plants.highestNumber(), 30);
        row.add(state.capacityLostToNewPlant(seat), 4);
        for (int rank = 0; rank < 3; rank++) {
            row.add(plants.powerOfStrongest(rank), 4);
        }
    }

    /** For each n from 1 to 6, adds the most capacity that the seat could gain from one of the n cheapest plants. */
    private void addPlantsOnOffer() {
        int lost = state.capacityLostToNewPlant(seat);
        int gain = 0;
        for (int place = 0; place < PlantMarket.SIZE_IN_STEP_3; place++) {
            if (place < state.offer().size()) {
                gain = Math.max(gain, state.offer().get(place).powers() - lost);
            }
            row.add(gain, 3);
        }
    }

    private void addFuel() {
        Market next = forecasts.nextMarket();
        Tokens burnt = plants.fuelToBuy(round.running(), Tokens.NONE, state.market());
        Tokens fullLoad = plants.fuelToBuy(plants.all(), Tokens.NONE, next);
        Tokens spare = round.spareFuel(assets);
        for (Resource resource : Resource.values()) {
            row.add(fullLoad.of(resource), resource == Resource.URANIUM ? 1 : 4);
        }
        row.add(burnt.total(), 5);
        row.add(spare.total(), 4);
        row.add(Forecasts.costOf(spare, next), 15);
        row.add(Forecasts.costOf(fullLoad, forecasts.laterMarket()), 25);
        row.add(RuleSet.income(round.powered()) - Forecasts.costOf(burnt, next), 60);
        row.add(round.fuelled(), forecasts.cityUnit());
        row.add(plants.capacity() - plants.output(round.running()), 4);
        row.add(fuelAtRisk().total(), 2);
        row.add(forecasts.nextRound(seat).fuelBill(), 25);
        row.add(forecasts.nextRound(seat).fuelShortage(), 2);
    }

    /**
     * Returns the fuel that the seat needs in this round, but would not get if the earlier buyers took all they can.
     */
    private Tokens fuelAtRisk() {
        Tokens left = state.market().stock();
        for (int rival = 0; rival < state.seats() && round.bought().total() > 0; rival++) {
            if (forecasts.place(rival) > forecasts.place(seat) && state.mayBuyFuel(rival)) {
                left = left.beyond(state.assetsOf(rival)
                        .ownedPlants()
                        .mostStored()
                        .beyond(state.assetsOf(rival).fuel()));
            }
        }
        return round.bought().beyond(left);
    }

    private void addMoney() {
        row.add(assets.money(), 120);
        row.add(assets.money(), 25);
        row.add(round.money(), 100);
        row.add(round.money(), 20);
        row.add(round.moneyNextRound(), 400);
        row.add(round.moneyNextRound(), 150);
        row.add(round.moneyNextRound(), 40);
        row.add(round.moneyNextRound(), 6 * forecasts.houseUnit());
    }

    private void addCities() {
        int goal = state.goal();
        int ceiling = Math.min(goal, assets.cities() + assets.roomInStep3());
        row.add(assets.cities(), forecasts.cityUnit());
        row.add(round.powered(), forecasts.cityUnit());
        row.add(round.powered() - goal, 3);
        row.add(round.houses(), 3);
        row.add(assets.cities() + round.houses() - round.powered(), 2);
        row.add(assets.cities() + assets.housesFor(assets.money()) - goal, 2);
        row.add(Math.max(0, 8 - assets.room()), 6);
        row.add(Math.max(0, 10 - assets.roomInStep3()), 6);
        row.add(goal - ceiling, 2);
        row.add(Math.max(0, ceiling - plants.capacity()), 3);
        row.add(Math.min(ceiling, plants.capacity()), forecasts.cityUnit());
    }

    private void addHouseCosts() {
        for (int houses : HOUSE_COUNTS) {
            addCost(houses, assets.houseCosts());
        }
        addCost(2, assets.nextStepHouseCosts());
        addCost(5, assets.nextStepHouseCosts());
        row.add(assets.houseCosts().length - 1, 5);
    }

    private void addCost(int houses, int[] houseCosts) {
        int room = Math.min(houses, houseCosts.length - 1);
        int beyondRoom = (int) (WALLED_IN * state.occupancy().typicalHouse()) * (houses - room);
        row.add(houseCosts[room] + beyondRoom, houses * forecasts.houseUnit());
    }
}

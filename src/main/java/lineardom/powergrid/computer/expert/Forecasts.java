package lineardom.powergrid.computer.expert;

import java.util.OptionalInt;
import lineardom.powergrid.rules.LeastBid;
import lineardom.powergrid.rules.Market;
import lineardom.powergrid.rules.PlantCard;
import lineardom.powergrid.rules.Tokens;

/**
 * Everything that is worked out from an after-state before it is turned into {@link Features}: how this round and the
 * next would go for each seat, and where fuel prices are heading. A small network is poor at such arithmetic, so it is
 * given the answers.
 */
final class Forecasts {
    /** The trend of fuel prices is followed for this many rounds. */
    private static final int ROUNDS_AHEAD = 3;

    /** A token that is sold out counts as costing the built-in market's highest price. */
    private static final int PRICE_IF_SOLD_OUT = 16;

    private final AfterState state;
    private final int[] places;
    private final int[] nextPlaces;
    private final RoundForecast[] thisRound;
    private final FinalScore[] withNewPlant;
    private final EndForecast[] endings;
    private final NextRoundForecast[] nextRound;
    private final Market nextMarket;
    private final Market laterMarket;

    /** The moment at which a seat's score is forecast. */
    enum Horizon {
        THIS_ROUND,
        THIS_ROUND_WITH_NEW_PLANT,
        NEXT_ROUND,
        NEXT_ROUND_WITH_NEW_PLANT
    }

    Forecasts(AfterState state) {
        this.state = state;
        this.places = state.places();
        this.nextPlaces = state.placesNextRound();
        this.thisRound = RoundForecast.all(state);
        this.withNewPlant = new FinalScore[state.seats()];
        this.endings = new EndForecast[state.seats()];
        Market market = state.market();
        Tokens resupply = market.resupplyIn(state.map().step());
        Tokens stock = market.stock();
        Tokens demand = Tokens.NONE;
        for (int seat = 0; seat < state.seats(); seat++) {
            withNewPlant[seat] = scoreWithNewPlant(seat);
            endings[seat] = EndForecast.of(state, seat, thisRound, places);
            stock = stock.minus(thisRound[seat].bought());
            demand = demand.plus(
                    state.assetsOf(seat).ownedPlants().fuelToBuy(thisRound[seat].running(), Tokens.NONE, market));
        }
        stock = stock.plus(resupply);
        this.nextMarket = market.withStock(stock);
        for (int round = 1; round < ROUNDS_AHEAD; round++) {
            stock = stock.plus(resupply).beyond(demand);
        }
        this.laterMarket = market.withStock(stock);
        this.nextRound = forecastNextRound();
    }

    AfterState state() {
        return state;
    }

    int place(int seat) {
        return places[seat];
    }

    int nextPlace(int seat) {
        return nextPlaces[seat];
    }

    RoundForecast thisRound(int seat) {
        return thisRound[seat];
    }

    EndForecast ending(int seat) {
        return endings[seat];
    }

    NextRoundForecast nextRound(int seat) {
        return nextRound[seat];
    }

    Market nextMarket() {
        return nextMarket;
    }

    Market laterMarket() {
        return laterMarket;
    }

    FinalScore score(int seat, Horizon horizon) {
        return switch (horizon) {
            case THIS_ROUND -> thisRound[seat].score();
            case THIS_ROUND_WITH_NEW_PLANT -> withNewPlant[seat];
            case NEXT_ROUND -> nextRound[seat].score();
            case NEXT_ROUND_WITH_NEW_PLANT -> nextRound[seat].scoreWithNewPlant();
        };
    }

    /** Returns the first seat in the order of building that can end the game in this round and win it. */
    OptionalInt firstToEndAndWin() {
        int first = -1;
        for (int seat = 0; seat < endings.length; seat++) {
            if (endings[seat].wins() && (first < 0 || places[seat] > places[first])) {
                first = seat;
            }
        }
        return first < 0 ? OptionalInt.empty() : OptionalInt.of(first);
    }

    /** The unit for a count of cities. It follows the goal, so that a feature means the same on any set-up. */
    float cityUnit() {
        return state.goal() * 0.6f;
    }

    /** The unit for the cost of a house. It follows the map's prices, and is about 25 in the built-in game. */
    float houseUnit() {
        return state.occupancy().typicalHouse() * 1.4f;
    }

    static int costOf(Tokens tokens, Market market) {
        Tokens lacking = tokens.beyond(market.stock());
        return market.cost(tokens.minus(lacking)) + PRICE_IF_SOLD_OUT * lacking.total();
    }

    static int costToRun(PlantCard plant, Market market) {
        int withoutOil = costOf(plant.load(0), market);
        return plant.mostOil() == 0 ? withoutOil : Math.min(withoutOil, costOf(plant.load(plant.mostOil()), market));
    }

    /** Returns the best score that the seat could reach by spending the budget on one plant, its fuel and houses. */
    static FinalScore bestWithNewPlant(AfterState state, int seat, int budget, int[] houseCosts, Market market) {
        PlayerAssets assets = state.assetsOf(seat);
        int lost = state.capacityLostToNewPlant(seat);
        FinalScore best = FinalScore.LOWEST;
        for (int place = 0; place < state.plantsOnSale(); place++) {
            PlantCard plant = state.offer().get(place);
            int left = plant.powers() > lost ? budget - LeastBid.of(plant) - costToRun(plant, market) : -1;
            if (left >= 0) {
                int capacity = state.usable(assets.ownedPlants().capacity() - lost + plant.powers());
                best = best.max(FinalScore.afterBuilding(assets.cities(), capacity, left, houseCosts));
            }
        }
        return best;
    }

    private FinalScore scoreWithNewPlant(int seat) {
        PlayerAssets assets = state.assetsOf(seat);
        RoundForecast round = thisRound[seat];
        return state.mayBuyPlant(seat)
                ? round.score()
                        .max(bestWithNewPlant(state, seat, round.budget(assets), assets.houseCosts(), state.market()))
                : round.score();
    }

    /** Fuel is bought from the last place to the first, so each seat meets the prices that the others leave. */
    private NextRoundForecast[] forecastNextRound() {
        NextRoundForecast[] forecasts = new NextRoundForecast[state.seats()];
        Market market = nextMarket;
        for (int seat : AfterState.lastToFirst(nextPlaces)) {
            OwnedPlants plants = state.assetsOf(seat).ownedPlants();
            Tokens wanted = plants.fuelToBuy(plants.all(), thisRound[seat].spareFuel(state.assetsOf(seat)), market);
            forecasts[seat] = NextRoundForecast.of(state, seat, thisRound[seat], wanted, market);
            market = market.withStock(market.stock().beyond(wanted));
        }
        return forecasts;
    }
}

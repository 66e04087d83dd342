package lineardom.powergrid.computer.expert;

import java.util.Arrays;
import lineardom.powergrid.rules.Market;
import lineardom.powergrid.rules.RuleSet;
import lineardom.powergrid.rules.Tokens;

/**
 * How a player's round would end if, from here, they bought and built just enough to power all that they can. It lets
 * the network weigh plants, fuel and cities together.
 * @param fuelled the cities that the fuel now held is enough for
 * @param houses those still to be built
 * @param money before the round's income
 * @param bought the fuel still to be bought
 * @param running the set of plants that would run
 */
record RoundForecast(int powered, int fuelled, int houses, int money, Tokens bought, int running) {
    /** Returns a forecast for each seat. Each player pays the fuel prices that the earlier buyers would leave. */
    static RoundForecast[] all(AfterState state) {
        RoundForecast[] forecasts = new RoundForecast[state.seats()];
        Market market = state.market();
        for (int seat : AfterState.lastToFirst(state.places())) {
            forecasts[seat] = of(state, seat, market);
            market = market.withStock(market.stock().minus(forecasts[seat].bought));
        }
        return forecasts;
    }

    /** Tells whether the seat wins, alone or with others, if the game ends with this round. */
    static boolean wins(AfterState state, int seat) {
        RoundForecast[] ends = all(state);
        return Arrays.stream(ends).noneMatch(end -> end.score().beats(ends[seat].score()));
    }

    FinalScore score() {
        return new FinalScore(powered, money);
    }

    /** Returns the score if the game ends before the player can build. */
    FinalScore scoreWithoutBuilding(PlayerAssets assets) {
        return new FinalScore(Math.min(powered, assets.cities()), budget(assets));
    }

    /** Returns the money that the player has after buying fuel and before building. */
    int budget(PlayerAssets assets) {
        return money + assets.houseCosts()[houses];
    }

    /** Returns the fuel that is left on the player's plants at the end of the round. */
    Tokens spareFuel(PlayerAssets assets) {
        return assets.ownedPlants().leftAfter(running, assets.fuel().plus(bought));
    }

    int moneyNextRound() {
        return money + RuleSet.income(powered);
    }

    private static RoundForecast of(AfterState state, int seat, Market market) {
        PlayerAssets assets = state.assetsOf(seat);
        OwnedPlants ownedPlants = assets.ownedPlants();
        boolean mayBuy = state.mayBuyFuel(seat);
        boolean mayBuild = state.mayBuild(seat);
        RoundForecast best = new RoundForecast(0, 0, 0, assets.money(), Tokens.NONE, 0);
        int fuelled = 0;
        for (int set = 1; set <= ownedPlants.all(); set++) {
            Tokens missing = ownedPlants.fuelToBuy(set, assets.fuel(), market);
            int left = assets.money() - market.cost(missing);
            if (missing.total() == 0 || mayBuy && left >= 0 && market.cost(missing) < Market.SOLD_OUT) {
                fuelled = Math.max(fuelled, missing.total() == 0 ? ownedPlants.output(set) : 0);
                int powered = Math.min(
                        state.usable(ownedPlants.output(set)),
                        assets.cities() + (mayBuild ? assets.housesFor(left) : 0));
                int houses = Math.max(0, powered - assets.cities());
                int money = left - assets.houseCosts()[houses];
                if (powered > best.powered || powered == best.powered && money > best.money) {
                    best = new RoundForecast(powered, 0, houses, money, missing, set);
                }
            }
        }
        return new RoundForecast(best.powered, fuelled, best.houses, best.money, best.bought, best.running);
    }
}

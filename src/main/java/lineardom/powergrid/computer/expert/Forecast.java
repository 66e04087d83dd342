package lineardom.powergrid.computer.expert;

import java.util.Arrays;
import java.util.stream.IntStream;
import lineardom.powergrid.rules.Market;
import lineardom.powergrid.rules.RuleSet;
import lineardom.powergrid.rules.Tokens;

/**
 * How a player's round would end if, from here, they bought and built just enough to power all that they can.
 *
 * @param fuelled the cities that the fuel now held is enough for
 * @param houses those still to be built
 * @param money before the round's income
 * @param bought the fuel still to be bought
 * @param running the set of plants that would run
 */
record Forecast(int powered, int fuelled, int houses, int money, Tokens bought, int running) {
    /** By seat. Each meets the prices that those before them would leave. */
    static Forecast[] all(Prospect prospect) {
        Forecast[] forecasts = new Forecast[prospect.seats()];
        int[] places = prospect.places();
        Market market = prospect.market();
        for (int place = places.length - 1; place >= 0; place--) {
            for (int seat = 0; seat < places.length; seat++) {
                if (places[seat] == place) {
                    forecasts[seat] = of(prospect, seat, market);
                    market = market.withStock(market.stock().minus(forecasts[seat].bought));
                }
            }
        }
        return forecasts;
    }

    /** Alone or with others, if the game ends with this round. */
    static boolean wins(Prospect prospect, int seat) {
        Forecast[] ends = all(prospect);
        return Arrays.stream(ends).noneMatch(end -> end.beats(ends[seat]));
    }

    /** Whether somebody can build enough cities to end the game in this round, and would win by it. */
    static boolean someoneCanEndAndWin(Prospect prospect) {
        Forecast[] ends = all(prospect);
        return IntStream.range(0, ends.length).anyMatch(seat -> {
            Holding holding = prospect.of(seat);
            int moneyBeforeBuilding = ends[seat].money + holding.ladder()[ends[seat].houses];
            return holding.cities() + holding.housesFor(moneyBeforeBuilding) >= prospect.map().limits().endCities()
                    && Arrays.stream(ends).noneMatch(end -> end.beats(ends[seat]));
        });
    }

    /** Whether this would be ahead of the other if the game ended so. */
    boolean beats(Forecast other) {
        return powered > other.powered || powered == other.powered && money > other.money;
    }

    int moneyNextRound() {
        return money + RuleSet.income(powered);
    }

    private static Forecast of(Prospect prospect, int seat, Market market) {
        Holding holding = prospect.of(seat);
        Fleet fleet = holding.fleet();
        boolean mayBuy = prospect.mayBuyFuel(seat);
        boolean mayBuild = prospect.mayBuild(seat);
        Forecast best = new Forecast(0, 0, 0, holding.money(), Tokens.NONE, 0);
        int fuelled = 0;
        for (int set = 1; set <= fleet.all(); set++) {
            Tokens missing = fleet.missing(set, holding.fuel(), market);
            int left = holding.money() - market.cost(missing);
            if (missing.total() == 0 || mayBuy && left >= 0) {
                fuelled = Math.max(fuelled, missing.total() == 0 ? fleet.output(set) : 0);
                int powered = Math.min(fleet.output(set), holding.cities() + (mayBuild ? holding.housesFor(left) : 0));
                int houses = Math.max(0, powered - holding.cities());
                int money = left - holding.ladder()[houses];
                if (powered > best.powered || powered == best.powered && money > best.money) {
                    best = new Forecast(powered, 0, houses, money, missing, set);
                }
            }
        }
        return new Forecast(best.powered, fuelled, best.houses, best.money, best.bought, best.running);
    }
}

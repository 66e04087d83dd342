package lineardom.powergrid.computer.expert;

import lineardom.powergrid.rules.Market;
import lineardom.powergrid.rules.RuleSet;
import lineardom.powergrid.rules.Tokens;

/**
 * A rough estimate of one player's next round, from the money and fuel that this round is forecast to leave.
 *
 * @param fuelBill the cost of the fuel that all the player's plants will still need
 * @param fuelShortage how many of those tokens the earlier buyers will have taken
 * @param score the result of building as far as the plants can power
 * @param scoreWithNewPlant the same, after buying the most useful plant on offer at its face value
 * @param surplus the money left after building up to the goal, which is negative until the goal is within reach
 * @param surplusAfterPlants the surplus, less the price of the capacity that is missing to power the goal
 */
record NextRoundForecast(
        int fuelBill,
        int fuelShortage,
        FinalScore score,
        FinalScore scoreWithNewPlant,
        int surplus,
        int surplusAfterPlants) {
    /** A house that is too far off to be priced costs this much more than a typical one, since spaces get dearer. */
    private static final int LATE_HOUSE_PREMIUM = 8;

    /** The price of capacity for one city, where no single plant on offer would be enough. */
    private static final int PRICE_OF_CAPACITY = 15;

    /** Takes the fuel that the player will want, and the market as the earlier buyers will leave it. */
    static NextRoundForecast of(AfterState state, int seat, RoundForecast round, Tokens wanted, Market market) {
        PlayerAssets assets = state.assetsOf(seat);
        boolean step2Comes = state.map().step() == 1
                && state.mostCities() >= state.map().limits().step2Cities();
        int[] houseCosts = step2Comes ? assets.nextStepHouseCosts() : assets.houseCosts();
        int fuelBill = Forecasts.costOf(wanted, market);
        // The houses of both rounds are priced together, so this round's are put back into the budget.
        int budget = round.budget(assets) + RuleSet.income(round.powered()) - fuelBill;
        FinalScore score = FinalScore.afterBuilding(
                assets.cities(), state.usable(assets.ownedPlants().capacity()), budget, houseCosts);
        FinalScore withNewPlant = score.max(Forecasts.bestWithNewPlant(state, seat, budget, houseCosts, market));

        int missing = Math.max(0, state.goal() - assets.cities());
        int priced = Math.min(missing, houseCosts.length - 1);
        int lateHouse = state.occupancy().typicalHouse() + LATE_HOUSE_PREMIUM;
        int surplus = budget - houseCosts[priced] - lateHouse * (missing - priced);
        return new NextRoundForecast(
                fuelBill,
                wanted.beyond(market.stock()).total(),
                score,
                withNewPlant,
                surplus,
                surplus - priceOfMissingCapacity(state, seat));
    }

    private static int priceOfMissingCapacity(AfterState state, int seat) {
        int missing = state.goal() - state.assetsOf(seat).ownedPlants().capacity();
        if (missing <= 0) {
            return 0;
        }
        int powersNeeded = missing + state.capacityLostToNewPlant(seat);
        for (int place = 0; place < state.offer().size(); place++) {
            if (state.offer().get(place).powers() >= powersNeeded) {
                return state.offer().get(place).number();
            }
        }
        // More than one plant is needed, and those that they replace power about two cities.
        return PRICE_OF_CAPACITY * (missing + 2);
    }
}

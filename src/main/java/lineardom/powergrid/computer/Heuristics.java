package lineardom.powergrid.computer;

import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.phase.AuctionPhase;
import lineardom.powergrid.rules.phase.Bidding;
import lineardom.powergrid.rules.phase.BuildingPhase;
import lineardom.powergrid.rules.phase.Phase;
import lineardom.powergrid.rules.phase.Referee;
import lineardom.powergrid.rules.phase.ResourcePhase;
import lineardom.powergrid.rules.phase.Scrapping;

/**
 * The {@code medium} computer player, which follows rules of thumb and does not search. This record holds its weights,
 * and hands each decision to the class for that phase. Worth is in money, and capacity is in cities powered.
 *
 * @param perCity roughly what a powered city is worth in a round
 * @param leastGain how much more a new plant must be worth than the one that it would replace
 * @param spareCapacity how far the capacity must exceed the cities for no plant to be needed
 * @param largePlant the capacity from which a plant is good enough to keep to the end, and so is bought early
 * @param ampleMoney the money from which a player is rich, and buys plants that it does not yet need
 * @param premiumPercent the most to pay over the least bid, as a percentage of what the plant adds
 * @param reserve the money kept for the next plant and its fuel; any more goes on houses
 * @param nearTheEnd how many cities short of the end the leader is when powered cities start to count for more
 * @param latePerCity what a powered city is worth from then on
 */
record Heuristics(
        int perCity,
        int leastGain,
        int spareCapacity,
        int largePlant,
        int ampleMoney,
        int premiumPercent,
        int reserve,
        int nearTheEnd,
        int latePerCity) {
    /** These must not change, or a seed would no longer give the game that it gave in earlier releases. */
    static final Heuristics MEDIUM = new Heuristics(14, 24, 2, 5, 110, 25, 120, 5, 14);

    boolean isNearTheEnd(GameMap map) {
        return map.mostCities() + nearTheEnd >= map.limits().endCities();
    }

    /** The game must not be over. */
    Action choose(Referee game) {
        GameMap map = game.map();
        Phase phase = game.phase();
        if (phase instanceof AuctionPhase auctions) {
            return new PlantBuyer(map, phase.player(), this).open(auctions.mustBuy());
        }
        if (phase instanceof Bidding bidding) {
            return new PlantBuyer(map, phase.player(), this).bid(bidding);
        }
        if (phase instanceof Scrapping scrapping) {
            return new PlantBuyer(map, phase.player(), this).scrap(scrapping);
        }
        if (phase instanceof BuildingPhase building) {
            return new HouseBuilder(map, building, this).choose();
        }
        return phase instanceof ResourcePhase ? new FuelBuyer(map, phase.player(), this).choose() : Action.AUTO;
    }
}

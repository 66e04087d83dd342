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
 * The tastes of a quick player, who looks no further than the table as it stands.
 *
 * @param perCity roughly what a powered city is worth in a round
 * @param worthASlot a plant that adds less than this is scrapped again soon, and its price is lost
 * @param spareCapacity capacity this far ahead of the cities is enough for now
 * @param keeper a plant that powers this many is kept to the end, so it is worth buying early, and for a small gain
 * @param rich money that houses will not use up
 * @param premium the most to pay over a plant's number, as a percentage of what it adds
 * @param idleMoney money that is not needed for the next plant and its fuel, and so is better in a house
 * @param nearTheEnd how many cities short of the end the leader is when each city powered starts to count for more
 * @param latePerCity what a powered city is worth from then on
 */
record Style(
        int perCity,
        int worthASlot,
        int spareCapacity,
        int keeper,
        int rich,
        int premium,
        int idleMoney,
        int nearTheEnd,
        int latePerCity) {
    /** Released seeds give the same games only while this stays as it is. */
    static final Style MEDIUM = new Style(14, 24, 2, 5, 110, 25, 120, 5, 14);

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

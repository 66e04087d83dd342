package lineardom.powergrid.rules.phase;

import java.util.List;
import java.util.function.Function;
import lineardom.powergrid.rules.PlantCard;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Tokens;

/**
 * Describes what the player in turn must decide, so that a view or a computer player need not know the {@link Phase}.
 * The meaning of the fields depends on the {@link Kind}. {@code stances} tells how each player stands in the auctions.
 */
public record Question(
        Kind kind, List<PlantCard> plants, int least, int most, List<Tokens> fuel, Function<Player, Stance> stances) {
    /** The decisions of a round. */
    public enum Kind {
        /** {@code plants} are for sale, and {@code least} is 1 if the player must buy one. */
        AUCTION,
        /** {@code plants} holds the plant being sold, and a bid may be from {@code least} to {@code most}. */
        BID,
        /** One of {@code plants} must be scrapped. */
        DISCARD,
        /** A plant was scrapped. {@code fuel} lists what is left if coal is preferred, and then if oil is. */
        KEEP,
        BUY,
        BUILD,
        /**
         * {@code plants} have not yet run. {@code least} cities are powered so far, and burning {@code fuel} would
         * bring that to {@code most}.
         */
        POWER
    }

    /**
     * How a player stands in the auctions. {@code PASSED} is out of this auction only, {@code DONE} has bought or
     * withdrawn for the round, and {@code NONE} is used in the other phases.
     */
    public enum Stance {
        MAY_BUY,
        LEADS,
        STILL_IN,
        PASSED,
        DONE,
        NONE
    }

    Question withStances(Function<Player, Stance> others) {
        return new Question(kind, plants, least, most, fuel, others);
    }

    static Question of(Kind kind, List<PlantCard> plants, int least, int most, Tokens... fuel) {
        return new Question(kind, plants, least, most, List.of(fuel), player -> Stance.NONE);
    }
}

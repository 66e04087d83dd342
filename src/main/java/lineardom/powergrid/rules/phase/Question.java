package lineardom.powergrid.rules.phase;

import java.util.List;
import java.util.function.Function;
import lineardom.powergrid.rules.PlantCard;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Tokens;

/**
 * What the player in turn must decide, and within which limits. The meaning of the fields depends on the {@link Kind}.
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
        /** {@code fuel} holds what is left if coal is preferred, and then what is left if oil is. */
        KEEP,
        BUY,
        BUILD,
        /**
         * {@code plants} have not yet run. {@code least} cities are powered so far, and burning {@code fuel} would
         * bring that to {@code most}.
         */
        POWER
    }

    /** Where a player stands in the auctions. */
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

package lineardom.powergrid.rules.phase;

import java.util.List;
import java.util.function.Function;
import lineardom.powergrid.rules.PlantCard;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Tokens;

/** What the player in turn must decide, and within which limits. Each kind says what the figures are for it. */
public record Question(
        Kind kind, List<PlantCard> plants, int least, int most, List<Tokens> fuel, Function<Player, Stance> stances) {
    /** The decisions of a round. */
    public enum Kind {
        /** The plants for sale, and how many of them at least must be bought. */
        AUCTION,
        /** The plant, and the least and the most that can be bid. */
        BID,
        /** The plants that may go. */
        DISCARD,
        /** The fuel that is left if coal is preferred, and if oil is. */
        KEEP,
        BUY,
        BUILD,
        /** The plants not yet run, the cities powered so far and at most, and the fuel that the most would burn. */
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

package lineardom.powergrid.rules.phase;

import java.util.Optional;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Refusal;

/** A point in a round at which one player must decide something. Whatever needs no decision happens in between. */
public sealed interface Phase permits AuctionPhase, Bidding, Scrapping, ResourcePhase, BuildingPhase, BureaucracyPhase {
    Player player();

    /** Changes nothing. */
    Optional<Refusal> refusalOf(Action action);

    /** Carries out an action that was not refused, and gives the next decision; none if the game is over. */
    Optional<Phase> after(Action action);
}

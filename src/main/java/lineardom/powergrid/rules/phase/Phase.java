package lineardom.powergrid.rules.phase;

import java.util.List;
import java.util.Optional;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Refusal;

/** A point in a round at which one player must decide something. Whatever needs no decision happens in between. */
public sealed interface Phase permits AuctionPhase, Bidding, Scrapping, ResourcePhase, BuildingPhase, BureaucracyPhase {
    Player player();

    Question question();

    /** The same point, on a copy of the table. */
    Phase copyFor(GameMap copy);

    /** Every action that might be allowed now. An auction opens at the plant's number, and a bid raises by one. */
    List<Action> candidates();

    /** Changes nothing. */
    Optional<Refusal> refusalOf(Action action);

    /** Carries out an action that was not refused, and gives the next decision; none if the game is over. */
    Optional<Phase> after(Action action);
}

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

    /** Copies this phase for a copy of the game's map. */
    Phase copyFor(GameMap copy);

    /** The actions that might be allowed now. Only the least opening bid and the least raise are listed. */
    List<Action> candidates();

    /** Says why the action is not allowed, or is empty if it is. It changes nothing. */
    Optional<Refusal> refusalOf(Action action);

    /** Carries out an allowed action and returns the next decision, or empty if the game is over. */
    Optional<Phase> after(Action action);
}

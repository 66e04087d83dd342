package lineardom.powergrid.rules;

import java.util.List;

/** What a player can ask to do on their turn. Whether they may is for the phase to say. */
public sealed interface Action {
    Action PASS = new Pass();
    Action AUTO = new Auto();

    /** Puts a plant up for auction. */
    record Auction(int plant, int bid) implements Action {}

    /** Raises the bid. */
    record Bid(int amount) implements Action {}

    /** Leaves an auction, or ends a turn. */
    record Pass() implements Action {}

    /** Scraps a plant. */
    record Discard(int plant) implements Action {}

    /** Says which of coal and oil stays on the hybrids. */
    record Keep(Resource resource) implements Action {}

    /** Says just how much of coal or oil stays; the other fills the rest of the room. */
    record KeepSome(Resource resource, int count) implements Action {}

    /** All of these in order, or none of them. */
    record Several(List<Action> actions) implements Action {
        /** A lone action is itself. */
        public static Action of(List<Action> actions) {
            return actions.size() == 1 ? actions.get(0) : new Several(List.copyOf(actions));
        }

        public static List<Action> partsOf(Action action) {
            return action instanceof Several several ? several.actions() : List.of(action);
        }
    }

    /** Buys all of these, or none. */
    record Buy(Resource resource, int count) implements Action {}

    /** Builds a house. */
    record Build(City city) implements Action {}

    /** Runs a plant, on the tokens named; with none named, on the only load that it can take. */
    record Run(int plant, Tokens named) implements Action {}

    /** Runs the best plants and ends the turn. */
    record Auto() implements Action {}
}

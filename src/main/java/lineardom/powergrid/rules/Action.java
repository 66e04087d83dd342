package lineardom.powergrid.rules;

import java.util.List;

/** What a player can ask to do on their turn. The current phase decides whether it is allowed. */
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

    /** Chooses whether coal or oil is kept, when a plant is scrapped and the fuel no longer all fits. */
    record Keep(Resource resource) implements Action {}

    /** Answers the same question as {@link Keep} with an exact count. The other fuel fills the room left. */
    record KeepSome(Resource resource, int count) implements Action {}

    /** A list of actions that are carried out in order. If any is refused, none is carried out. */
    record Several(List<Action> actions) implements Action {
        /** Wraps the actions in one, unless there is only one. */
        public static Action of(List<Action> actions) {
            return actions.size() == 1 ? actions.get(0) : new Several(List.copyOf(actions));
        }

        public static List<Action> partsOf(Action action) {
            return action instanceof Several several ? several.actions() : List.of(action);
        }
    }

    /** Buys the given number of tokens, or none if they cannot all be bought. */
    record Buy(Resource resource, int count) implements Action {}

    /** Builds a house. */
    record Build(City city) implements Action {}

    /** Runs a plant on the named fuel, which may be {@link Tokens#NONE} if the plant has only one choice. */
    record Run(int plant, Tokens named) implements Action {}

    /** Runs the plants that power the most cities on the cheapest fuel, and ends the turn. */
    record Auto() implements Action {}
}

package lineardom.domination.rules;

/** What a player does with a turn: name a {@link Line}, or pass. */
public sealed interface Play permits Line, Play.Pass {
    Play PASS = new Pass();

    /** Gives up the turn. It is one of the last K plays, uses no row or column, and is neither valid nor invalid. */
    record Pass() implements Play {
        @Override
        public String toString() {
            return "pass";
        }
    }
}

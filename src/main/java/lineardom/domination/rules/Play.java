package lineardom.domination.rules;

/** What a player does with a turn: name a {@link Line}, or pass. */
public sealed interface Play permits Line, Play.Pass {
    Play PASS = new Pass();

    /** A turn that is given up. It uses up one of the last K plays but forbids nothing, and is not an invalid play. */
    record Pass() implements Play {
        @Override
        public String toString() {
            return "pass";
        }
    }
}

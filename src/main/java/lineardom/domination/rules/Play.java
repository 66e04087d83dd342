package lineardom.domination.rules;

/** What a player does with a turn: name a {@link Line}, or pass. */
public sealed interface Play permits Line, Play.Pass {
    Play PASS = new Pass();

    /** A turn that is given up. It counts among the last K plays, bars nothing, and is neither valid nor invalid. */
    record Pass() implements Play {
        @Override
        public String toString() {
            return "pass";
        }
    }
}

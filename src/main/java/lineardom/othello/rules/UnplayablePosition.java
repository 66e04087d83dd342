package lineardom.othello.rules;

/** A place that never takes a disc. Since it holds none, it ends a line as the edge does. */
public final class UnplayablePosition extends Position {
    public UnplayablePosition() {
        super();
    }

    @Override
    public boolean canPlay() {
        return false;
    }
}

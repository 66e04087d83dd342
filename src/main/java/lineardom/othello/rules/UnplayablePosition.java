package lineardom.othello.rules;

/** A square that never takes a disc. Since it holds none, it ends a run of discs as the edge of the board does. */
public final class UnplayablePosition extends Position {
    public UnplayablePosition() {
        super();
    }

    @Override
    public boolean canPlay() {
        return false;
    }
}

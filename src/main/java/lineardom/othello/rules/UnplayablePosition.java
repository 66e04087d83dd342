package lineardom.othello.rules;

/** A square on which no disc may ever be placed. It ends a run of discs as the edge of the board does. */
public final class UnplayablePosition extends Position {
    public UnplayablePosition() {
        super();
    }

    @Override
    public boolean canPlay() {
        return false;
    }
}

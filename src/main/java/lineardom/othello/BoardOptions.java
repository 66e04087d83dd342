package lineardom.othello;

import lineardom.othello.records.UnplayableSquares;
import lineardom.othello.rules.Board;
import lineardom.othello.rules.Piece;
import lineardom.othello.rules.Start;
import picocli.CommandLine.Option;

/**
 * The options that set the starting board for a subcommand. The default is standard Othello with no unplayable squares,
 * because that is what other programs' files assume.
 */
final class BoardOptions {
    @Option(
            names = "--start",
            paramLabel = "NAME",
            description = "standard (default), offset1 to offset4, or four-by-four.")
    private Start start = Start.STANDARD;

    @Option(names = "--unplayable", paramLabel = "SQUARES", description = "Such as h4,h5 (default: none).")
    private String unplayable = "none";

    UnplayableSquares unplayable() {
        return UnplayableSquares.read(unplayable);
    }

    public Board board() {
        return new Board(unplayable().placedOn(start.positions()), Piece.BLACK);
    }

    /** Returns the start for a file of positions. They have their own discs, so any square may be unplayable. */
    Board boardForPositions() {
        return new Board(unplayable().placedOverDiscs(start.positions()), Piece.BLACK);
    }
}

package lineardom.othello.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The referee of one game, which holds the board and knows whose turn it is. A move takes an empty square, and turns
 * each straight run of the opponent's discs that ends on one of the mover's. It must turn at least one disc. A player
 * with no move forfeits the turn, and the game ends when neither player can move.
 */
public final class Board {
    private final List<Position> positions;
    private final Player black;
    private final Player white;
    private Player toMove;
    private Optional<Outcome> outcome = Optional.empty();

    /** Takes the 64 positions, beginning with a1. If neither side can move, the game is already over. */
    public Board(List<Position> positions, Player black, Player white, Piece toMove) {
        this.positions = new ArrayList<>(positions);
        this.black = black;
        this.white = white;
        this.toMove = player(toMove);
        recordOutcomeIfOver();
    }

    /** Names the players after their colours, for file formats that have no names. */
    public Board(List<Position> positions, Piece toMove) {
        this(positions, Player.unnamed(Piece.BLACK), Player.unnamed(Piece.WHITE), toMove);
    }

    /** Copies a board, so that a move can be tried without changing the original. */
    public Board(Board other) {
        this(other.positions, other.black, other.white, other.toMove.piece());
        this.outcome = other.outcome;
    }

    public Position at(Square square) {
        return positions.get(square.index());
    }

    public Player player(Piece piece) {
        return piece == Piece.BLACK ? black : white;
    }

    public Player toMove() {
        return toMove;
    }

    /** Returns how the game ended, or nothing while it goes on. */
    public Optional<Outcome> outcome() {
        return outcome;
    }

    public int count(Piece piece) {
        return (int)
                positions.stream().filter(position -> position.holds(piece)).count();
    }

    /** Tells whether the square is free and a disc of this colour there would turn at least one disc. */
    public boolean convertsAny(Square move, Piece piece) {
        return at(move).canPlay() && !turnedBy(move, piece).isEmpty();
    }

    public boolean hasValidMove(Piece piece) {
        return Square.ALL.stream().anyMatch(move -> convertsAny(move, piece));
    }

    /** Returns the legal moves of the player to move. */
    public List<Square> validMoves() {
        return Square.ALL.stream().filter(move -> faultOf(move).isEmpty()).toList();
    }

    /** Returns why the player to move may not play there, or nothing if the move is legal. */
    public Optional<Fault> faultOf(Square move) {
        if (outcome.isPresent()) {
            return Optional.of(Fault.GAME_OVER);
        }
        if (!at(move).canPlay()) {
            return Optional.of(at(move).piece().isPresent() ? Fault.OCCUPIED : Fault.UNPLAYABLE);
        }
        return convertsAny(move, toMove.piece()) ? Optional.empty() : Optional.of(Fault.TURNS_NOTHING);
    }

    /** Makes a legal move. For an illegal one it returns the reason and changes nothing. */
    public Optional<Fault> makeMove(Square move) {
        Optional<Fault> fault = faultOf(move);
        if (fault.isEmpty()) {
            Position disc = new Position(toMove.piece());
            turnedBy(move, toMove.piece()).forEach(square -> positions.set(square.index(), disc));
            positions.set(move.index(), disc);
            toMove = waiting();
            recordOutcomeIfOver();
        }
        return fault;
    }

    /** Gives up the turn if the player has no move, and tells whether that happened. */
    public boolean forfeitIfForced() {
        boolean forced = !hasValidMove(toMove.piece());
        toMove = forced ? waiting() : toMove;
        return forced;
    }

    /** Ends the game with a loss for the player to move. */
    public void concede() {
        outcome = Optional.of(new Outcome.Win(waiting(), toMove, true));
    }

    private Player waiting() {
        return player(toMove.piece().opposite());
    }

    private List<Square> turnedBy(Square move, Piece piece) {
        List<Square> turned = new ArrayList<>();
        for (int down = -1; down <= 1; down++) {
            for (int right = -1; right <= 1; right++) {
                int before = turned.size();
                Optional<Square> next = move.step(down, right);
                for (;
                        next.isPresent() && at(next.get()).holds(piece.opposite());
                        next = next.get().step(down, right)) {
                    turned.add(next.get());
                }
                if (next.isEmpty() || !at(next.get()).holds(piece)) {
                    turned.subList(before, turned.size()).clear();
                }
            }
        }
        return turned;
    }

    private void recordOutcomeIfOver() {
        if (!hasValidMove(toMove.piece()) && !hasValidMove(toMove.piece().opposite())) {
            int lead = count(Piece.BLACK) - count(Piece.WHITE);
            outcome = Optional.of(
                    lead == 0
                            ? new Outcome.Tie()
                            : new Outcome.Win(lead > 0 ? black : white, lead > 0 ? white : black, false));
        }
    }
}

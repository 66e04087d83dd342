package lineardom.othello.records;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import lineardom.io.UserError;
import lineardom.io.Words;
import lineardom.othello.rules.Board;
import lineardom.othello.rules.Piece;
import lineardom.othello.rules.Player;
import lineardom.othello.rules.Square;

/**
 * An immutable game of Othello: its start, its moves, its tags (such as the players' names) and its recorded result.
 * Every file format is read into this class, and games in play are kept in it. The moves are legal. Passes, which the
 * program also calls forfeits, are left out.
 *
 * @param now the position after the moves, and after a forfeit if one has been made
 * @param annotations a PGN file's comments and unknown tags, kept as written so that a save can repeat them
 */
public record GameRecord(
        Snapshot start,
        List<Square> moves,
        Snapshot now,
        Map<Tag, String> tags,
        Optional<Result> result,
        List<String> annotations) {
    public static GameRecord from(Snapshot start) {
        return new GameRecord(start, List.of(), start, Map.of(), Optional.empty(), List.of());
    }

    /** Starts a game from the board's position, with its players' names. */
    public static GameRecord from(Board board) {
        return from(Snapshot.of(board))
                .with(Tag.BLACK, board.player(Piece.BLACK).name())
                .with(Tag.WHITE, board.player(Piece.WHITE).name());
    }

    public Optional<String> tag(Tag tag) {
        return Optional.ofNullable(tags.get(tag)).filter(value -> !value.isBlank());
    }

    /** Returns a copy with the tag set. A blank value removes the tag. */
    public GameRecord with(Tag tag, String value) {
        Map<Tag, String> changed = new HashMap<>(tags);
        changed.put(tag, value);
        return new GameRecord(start, moves, now, changed, result, annotations);
    }

    public GameRecord with(Result given) {
        return new GameRecord(start, moves, now, tags, Optional.of(given), annotations);
    }

    public GameRecord withoutResult() {
        return new GameRecord(start, moves, now, tags, Optional.empty(), annotations);
    }

    /**
     * Returns the game with one more move, and without the recorded result, which no longer applies. An illegal move is
     * a {@link UserError}.
     */
    public GameRecord after(Square move) {
        List<Square> longer = Stream.concat(moves.stream(), Stream.of(move)).toList();
        return new GameRecord(start, longer, now.after(move), tags, Optional.empty(), annotations);
    }

    /** Passes the turn if the side to move has no legal move. */
    public GameRecord afterAnyForfeit() {
        return new GameRecord(start, moves, now.afterAnyForfeit(), tags, result, annotations);
    }

    /** Returns the game as it was after {@code count} moves. */
    public GameRecord upTo(int count) {
        if (count == moves.size()) {
            return this;
        }
        Snapshot then = start;
        for (Square move : moves.subList(0, count)) {
            then = then.after(move);
        }
        return new GameRecord(start, moves.subList(0, count), then, tags, Optional.empty(), annotations);
    }

    /** Returns the position before each move, after any forced pass. */
    public List<Snapshot> beforeEachMove() {
        List<Snapshot> positions = new ArrayList<>();
        Snapshot next = start;
        for (Square move : moves) {
            positions.add(next.afterAnyForfeit());
            next = next.after(move);
        }
        return positions;
    }

    /** Returns the recorded result, or else the result on the board if the game is over. */
    public Optional<Result> anyResult() {
        return result.or(() -> Optional.of(now).filter(Snapshot::isOver).map(end -> Result.of(end, isAnti())));
    }

    /** Returns the side that conceded, if one did. On a server a player may concede during the opponent's turn. */
    public Optional<Piece> concededBy() {
        return result.filter(given -> given.meansConcession() && !now.isOver())
                .map(given -> given.sign() > 0 ? Piece.WHITE : Piece.BLACK);
    }

    /** Tells whether this is a game of anti-Othello, in which the side with fewer discs wins. */
    public boolean isAnti() {
        return tag(Tag.TYPE).filter(type -> type.contains("a")).isPresent();
    }

    /** Turns a game of anti-Othello into an ordinary one, and drops its result unless that is a concession. */
    public GameRecord byTheUsualRules() {
        return isAnti() ? (concededBy().isPresent() ? this : withoutResult()).with(Tag.TYPE, "") : this;
    }

    /**
     * Returns a new board at the current position. If the names are equal, as they are for unknown players in a
     * database, White's gets a suffix, because a save tells the players apart by name.
     */
    public Board board() {
        String black = Words.trim(tag(Tag.BLACK).orElse(Piece.BLACK.colour()));
        String white = Words.trim(tag(Tag.WHITE).orElse(Piece.WHITE.colour()));
        return new Board(
                now.positions(),
                new Player(black, Piece.BLACK),
                new Player(white.equals(black) ? white + " 2" : white, Piece.WHITE),
                now.toMove());
    }
}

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
 * One game, as keyboard play, GTP, {@code replay} and {@code review} all hold it. Its moves are legal, and leave out
 * passes.
 *
 * @param now the position after the moves, and after a forfeit if one has been made
 * @param asides a PGN file's other tags and its comments, as they were written
 */
public record GameRecord(
        Snapshot start,
        List<Square> moves,
        Snapshot now,
        Map<Tag, String> tags,
        Optional<Result> result,
        List<String> asides) {
    public static GameRecord from(Snapshot start) {
        return new GameRecord(start, List.of(), start, Map.of(), Optional.empty(), List.of());
    }

    /** With the board's names. */
    public static GameRecord from(Board board) {
        return from(Snapshot.of(board))
                .with(Tag.BLACK, board.player(Piece.BLACK).name())
                .with(Tag.WHITE, board.player(Piece.WHITE).name());
    }

    public Optional<String> tag(Tag tag) {
        return Optional.ofNullable(tags.get(tag)).filter(value -> !value.isBlank());
    }

    /** A blank value is none. */
    public GameRecord with(Tag tag, String value) {
        Map<Tag, String> changed = new HashMap<>(tags);
        changed.put(tag, value);
        return new GameRecord(start, moves, now, changed, result, asides);
    }

    public GameRecord with(Result given) {
        return new GameRecord(start, moves, now, tags, Optional.of(given), asides);
    }

    public GameRecord withoutResult() {
        return new GameRecord(start, moves, now, tags, Optional.empty(), asides);
    }

    /** An illegal move is a {@link UserError}. The recorded result was another game's, so it goes. */
    public GameRecord after(Square move) {
        List<Square> longer = Stream.concat(moves.stream(), Stream.of(move)).toList();
        return new GameRecord(start, longer, now.after(move), tags, Optional.empty(), asides);
    }

    public GameRecord afterAnyForfeit() {
        return new GameRecord(start, moves, now.afterAnyForfeit(), tags, result, asides);
    }

    /** The game as it was after so many moves. */
    public GameRecord upTo(int count) {
        if (count == moves.size()) {
            return this;
        }
        Snapshot then = start;
        for (Square move : moves.subList(0, count)) {
            then = then.after(move);
        }
        return new GameRecord(start, moves.subList(0, count), then, tags, Optional.empty(), asides);
    }

    /** The position in which each move was made, with its maker to move. */
    public List<Snapshot> beforeEachMove() {
        List<Snapshot> positions = new ArrayList<>();
        Snapshot next = start;
        for (Square move : moves) {
            positions.add(next.afterAnyForfeit());
            next = next.after(move);
        }
        return positions;
    }

    /** The record's own, or else the board's if the game is over. */
    public Optional<Result> anyResult() {
        return result.or(() -> Optional.of(now).filter(Snapshot::isOver).map(end -> Result.of(end, isAnti())));
    }

    /** The side that conceded, if one did. On a server a player may concede during the opponent's turn. */
    public Optional<Piece> concededBy() {
        return result.filter(given -> given.meansConcession() && !now.isOver())
                .map(given -> given.sign() > 0 ? Piece.WHITE : Piece.BLACK);
    }

    /** Whether it was played for the fewer discs. */
    public boolean isAnti() {
        return tag(Tag.TYPE).filter(type -> type.contains("a")).isPresent();
    }

    /** An anti game's result would not hold under those rules, so it is dropped, unless it is a concession. */
    public GameRecord byTheUsualRules() {
        return isAnti() ? (concededBy().isPresent() ? this : withoutResult()).with(Tag.TYPE, "") : this;
    }

    /** Two players need two names, and a base calls every unknown one the same. */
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

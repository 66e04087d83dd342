package lineardom.othello.keyboard;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lineardom.console.Palette;
import lineardom.console.Seat;
import lineardom.console.SeedOption;
import lineardom.console.Terminal;
import lineardom.io.Words;
import lineardom.othello.computer.Strength;
import lineardom.othello.records.GameRecord;
import lineardom.othello.records.Tag;
import lineardom.othello.rules.Board;
import lineardom.othello.rules.Piece;
import lineardom.othello.rules.Player;
import lineardom.othello.rules.Square;
import lineardom.othello.text.BoardText;
import lineardom.othello.text.ResultText;

/** Where a game is played: the console, and the seats and the strength that the options give. */
public record Table(
        Terminal terminal, Palette palette, Map<Piece, Seat> seats, Optional<Strength> strength, SeedOption seed) {
    private static final Pattern COMPUTERS_NAME =
            Pattern.compile("(?i)Computer(?: 2)? \\((?:(?<level>\\w+)|strength (?<strength>[1-9]|10))\\)");

    /** The name that a computer has unless it is given another. A save without tags keeps its seat and strength so. */
    String defaultNameOfComputer(Piece piece) {
        boolean second = piece == Piece.WHITE && seatOf(Piece.BLACK) != Seat.HUMAN;
        String skill = strength.filter(chosen -> seatOf(piece) == Seat.EXPERT && !chosen.equals(Strength.FULL))
                .map(chosen -> "strength " + chosen.rung())
                .orElse(Words.of(seatOf(piece)));
        return (second ? "Computer 2 (" : "Computer (") + skill + ")";
    }

    public Table with(Piece piece, Seat seat) {
        Map<Piece, Seat> more = new HashMap<>(seats);
        more.put(piece, seat);
        return new Table(terminal, palette, more, strength, seed);
    }

    Table with(Strength other) {
        return new Table(terminal, palette, seats, Optional.of(other), seed);
    }

    /** The seats and the strength come from the options, or else the record's tags, or else the players' names. */
    Table seating(GameRecord saved) {
        Table table = withSavedStrength(saved.tag(Tag.STRENGTH).orElse(""));
        for (Piece piece : Piece.values()) {
            Optional<String> tagged = saved.tag(Tag.seatOf(piece));
            Matcher name = COMPUTERS_NAME.matcher(saved.tag(Tag.nameOf(piece)).orElse(""));
            if (tagged.isPresent() || !name.matches()) {
                table = table.withSavedSeat(piece, tagged.orElse(""));
            } else if (name.group("level") != null) {
                table = table.withSavedSeat(piece, name.group("level"));
            } else {
                table = table.withSavedSeat(piece, Words.of(Seat.EXPERT)).withSavedStrength(name.group("strength"));
            }
        }
        return table;
    }

    /** A computer's default name follows its seat and strength, which options may have changed since it was loaded. */
    GameRecord withCurrentNames(GameRecord record) {
        GameRecord named = record;
        for (Piece piece : Piece.values()) {
            String name = record.tag(Tag.nameOf(piece)).orElse("");
            if (seatOf(piece) != Seat.HUMAN && COMPUTERS_NAME.matcher(name).matches()) {
                named = named.with(Tag.nameOf(piece), defaultNameOfComputer(piece));
            }
        }
        return named;
    }

    private Table withSavedSeat(Piece piece, String word) {
        return Words.find(word, Seat.values())
                .filter(seat -> !seats.containsKey(piece))
                .map(seat -> with(piece, seat))
                .orElse(this);
    }

    /** Anything but a strength of ours is ignored, since another program may mean something else by the tag. */
    private Table withSavedStrength(String rung) {
        return strength.isEmpty() && rung.matches("[1-9]") ? with(new Strength(Integer.parseInt(rung))) : this;
    }

    Seat seatOf(Piece piece) {
        return seats.getOrDefault(piece, Seat.HUMAN);
    }

    /** The board with its legal moves, the counts, the last move on a terminal, and whose turn it is or who won. */
    String picture(Board board, List<Square> moves) {
        Optional<Square> last = moves.stream().reduce((earlier, later) -> later).filter(move -> terminal.isWatched());
        String status = board.outcome().isPresent()
                ? terminal.isWatched() ? ResultText.onATerminal(board) : BoardText.outcome(board)
                : nameOf(board.toMove()) + " to move";
        return BoardText.draw(board, board.validMoves(), last, palette) + "\n" + BoardText.counts(board)
                + last.map(move -> "; move " + moves.size() + " was " + move).orElse("") + "\n" + status;
    }

    String nameOf(Player player) {
        return terminal.isWatched() ? BoardText.briefName(player) : BoardText.name(player);
    }

    void announce(String result) {
        terminal.out().line(terminal.isWatched() ? terminal.keyboard().fitted(result) : result);
        terminal.out().flush();
    }
}

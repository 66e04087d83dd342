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
    private static final Pattern COMPUTERS_NAME = Pattern.compile("(?i)Computer(?: 2)? \\((\\w+)\\)");

    /** The name that a computer has unless it is given another, which is how a four-line save keeps its seat. */
    static String nameOf(Seat computer, boolean second) {
        return (second ? "Computer 2 (" : "Computer (") + Words.of(computer) + ")";
    }

    public Table with(Piece piece, Seat seat) {
        Map<Piece, Seat> more = new HashMap<>(seats);
        more.put(piece, seat);
        return new Table(terminal, palette, more, strength, seed);
    }

    Table with(Strength other) {
        return new Table(terminal, palette, seats, Optional.of(other), seed);
    }

    /** With each seat that no option gave going to whoever the record says, or else the player's name. */
    Table seating(GameRecord saved) {
        // Another program may mean something else by the tag.
        Table table = saved.tag(Tag.STRENGTH)
                .filter(rung -> strength.isEmpty() && rung.matches("[1-9]"))
                .map(rung -> with(new Strength(Integer.parseInt(rung))))
                .orElse(this);
        for (Piece piece : Piece.values()) {
            Matcher name = COMPUTERS_NAME.matcher(saved.tag(Tag.nameOf(piece)).orElse(""));
            Optional<Seat> seat =
                    Words.find(saved.tag(Tag.seatOf(piece)).orElse(name.matches() ? name.group(1) : ""), Seat.values());
            table = seats.containsKey(piece) || seat.isEmpty() ? table : table.with(piece, seat.get());
        }
        return table;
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

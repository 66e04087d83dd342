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

/**
 * The settings of an Othello game at the console, and the display that depends on them. A {@link Seat} says who plays a
 * colour: a person or a computer level. The strength, from 1 to 10, applies only to the level {@code expert}. This
 * class also restores the seats and the strength from a saved game.
 */
public record GameSetup(
        Terminal terminal, Palette palette, Map<Piece, Seat> seats, Optional<Strength> strength, SeedOption seed) {
    private static final Pattern COMPUTERS_NAME =
            Pattern.compile("(?i)Computer(?: 2)? \\((?:(?<level>\\w+)|strength (?<strength>[1-9]|10))\\)");

    /**
     * Returns a computer player's default name. It includes the level or strength, so that even a four-line save, which
     * has no tags, restores them.
     */
    String defaultNameOfComputer(Piece piece) {
        boolean second = piece == Piece.WHITE && seatOf(Piece.BLACK) != Seat.HUMAN;
        String skill = strength.filter(chosen -> seatOf(piece) == Seat.EXPERT && !chosen.equals(Strength.FULL))
                .map(chosen -> "strength " + chosen.number())
                .orElse(Words.of(seatOf(piece)));
        return (second ? "Computer 2 (" : "Computer (") + skill + ")";
    }

    public GameSetup with(Piece piece, Seat seat) {
        Map<Piece, Seat> more = new HashMap<>(seats);
        more.put(piece, seat);
        return new GameSetup(terminal, palette, more, strength, seed);
    }

    GameSetup with(Strength other) {
        return new GameSetup(terminal, palette, seats, Optional.of(other), seed);
    }

    /**
     * Returns the setup for a saved game. The seats and the strength come from the options, or else from the record's
     * tags, or else from the players' names.
     */
    GameSetup forSavedGame(GameRecord saved) {
        GameSetup setup = withSavedStrength(saved.tag(Tag.STRENGTH).orElse(""));
        for (Piece piece : Piece.values()) {
            Optional<String> tagged = saved.tag(Tag.seatOf(piece));
            Matcher name = COMPUTERS_NAME.matcher(saved.tag(Tag.nameOf(piece)).orElse(""));
            if (tagged.isPresent() || !name.matches()) {
                setup = setup.withSavedSeat(piece, tagged.orElse(""));
            } else if (name.group("level") != null) {
                setup = setup.withSavedSeat(piece, name.group("level"));
            } else {
                setup = setup.withSavedSeat(piece, Words.of(Seat.EXPERT)).withSavedStrength(name.group("strength"));
            }
        }
        return setup;
    }

    /** Updates each computer's default name, because options may have changed its level or strength since the save. */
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

    /** Applies a seat from a save, unless the command line has already chosen who plays that colour. */
    private GameSetup withSavedSeat(Piece piece, String word) {
        return Words.find(word, Seat.values())
                .filter(seat -> !seats.containsKey(piece))
                .map(seat -> with(piece, seat))
                .orElse(this);
    }

    /** Ignores any value but 1 to 9, because another program may mean something else by the Strength tag. */
    private GameSetup withSavedStrength(String number) {
        return strength.isEmpty() && number.matches("[1-9]") ? with(new Strength(Integer.parseInt(number))) : this;
    }

    Seat seatOf(Piece piece) {
        return seats.getOrDefault(piece, Seat.HUMAN);
    }

    /**
     * Draws the board with its legal moves, the disc counts, and whose turn it is or who won. On a terminal it also
     * shows the last move.
     */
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

    /** Prints a line of the game's output, wrapped to fit if a person is at the terminal. */
    void announce(String text) {
        terminal.out().line(terminal.isWatched() ? terminal.keyboard().fitted(text) : text);
        terminal.out().flush();
    }
}

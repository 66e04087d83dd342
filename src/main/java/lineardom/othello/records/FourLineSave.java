package lineardom.othello.records;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import lineardom.io.Echo;
import lineardom.io.TextLines;
import lineardom.io.UserError;
import lineardom.io.Words;
import lineardom.othello.rules.Board;
import lineardom.othello.rules.Piece;
import lineardom.othello.rules.Player;
import lineardom.othello.rules.Position;
import lineardom.othello.rules.Square;

/**
 * Reads and writes the save format that the course assignment prescribes. Its four lines are Black's name, White's
 * name, the name of the player to move, and the 64 squares, which may also be read from eight rows.
 */
public final class FourLineSave {
    private static final int NAME_LINES = 3;
    private static final int SQUARES = Square.ALL.size();

    private FourLineSave() {}

    public static String write(Board board) {
        String squares = Square.ALL.stream()
                .map(square -> String.valueOf(BoardSymbols.SAVE.write(board.at(square))))
                .collect(joining());
        return String.join(
                        "\n",
                        board.player(Piece.BLACK).name(),
                        board.player(Piece.WHITE).name(),
                        board.toMove().name(),
                        squares)
                + "\n";
    }

    /** Tells whether the text is a valid save. This consumes the source. */
    public static boolean isSave(TextLines source) {
        try {
            return read(source) != null;
        } catch (UserError notOne) {
            return false;
        }
    }

    public static Board read(TextLines source) {
        return read(source, note -> {});
    }

    /** Reads a save, and warns {@code notes} if the board had to be padded with empty squares. */
    public static Board read(TextLines source, Consumer<String> notes) {
        try {
            Player black = new Player(name(source, "the first player's name"), Piece.BLACK);
            Player white = new Player(name(source, "the second player's name"), Piece.WHITE);
            if (black.name().equals(white.name())) {
                throw new UserError("both players are named " + Echo.quoted(white.name()) + "; the names must differ");
            }
            Piece toMove = toMove(name(source, "the name of the player to move"), black, white);
            return new Board(positions(source, notes), black, white, toMove);
        } catch (UserError mistake) {
            throw source.locate(mistake);
        }
    }

    private static String name(TextLines source, String expected) {
        String line = source.readLine();
        if (line == null) {
            throw new UserError("the file ends here; expected " + expected).at(source.name(), source.number() + 1);
        }
        if (Words.trim(line).isEmpty()) {
            throw new UserError("the line is blank; expected " + expected);
        }
        return Words.trim(line);
    }

    private static Piece toMove(String name, Player black, Player white) {
        // The names may differ only in letter case, so an exact match goes first.
        Predicate<Player> exact = player -> player.name().equals(name);
        return Stream.concat(
                        Stream.of(black, white).filter(exact),
                        Stream.of(black, white).filter(player -> player.name().equalsIgnoreCase(name)))
                .findFirst()
                .map(Player::piece)
                .orElseThrow(() -> new UserError("the player to move must be " + Echo.quoted(black.name()) + " or "
                        + Echo.quoted(white.name()) + ", not " + Echo.quoted(name)));
    }

    /**
     * Reads the board. An editor may have trimmed the spaces that stand for empty squares, so short lines and missing
     * rows are padded. But no editor trims dots, so a short line is an error in a board that has any visible mark for
     * an empty square.
     */
    private static List<Position> positions(TextLines source, Consumer<String> notes) {
        List<Position> positions = new ArrayList<>();
        Optional<UserError> firstShort = Optional.empty();
        boolean marksEmpties = false;
        int firstWidth = 0;
        for (String line = source.readLine(); line != null; line = source.readLine()) {
            String text = Words.trimEnd(line);
            firstWidth = positions.isEmpty() ? text.length() : firstWidth;
            int width = firstWidth > Square.SIDE ? SQUARES : Square.SIDE;
            marksEmpties |= BoardSymbols.SAVE.marksAnEmptySquare(text);
            boolean looksLikeARow = !text.isEmpty() && text.length() <= Square.SIDE;
            boolean firstRowTooLong = firstWidth > Square.SIDE && firstWidth < 2 * Square.SIDE;
            if (positions.size() < SQUARES) {
                positions.addAll(padded(BoardSymbols.SAVE.read(text), width));
                if (firstShort.isEmpty() && (marksEmpties ? text : line).length() < width) {
                    firstShort = Optional.of(source.locate(wrongCount(text.length(), width)));
                }
            } else if (looksLikeARow && firstRowTooLong) {
                // The first line was read as a trimmed line of 64 squares, but it is a row that is too long.
                throw wrongCount(firstWidth, Square.SIDE).at(source.name(), NAME_LINES + 1);
            } else if (!text.isEmpty()) {
                throw new UserError("nothing may follow the board, which is one line of 64 squares or eight rows of 8");
            }
        }
        if (marksEmpties && (firstShort.isPresent() || positions.size() < SQUARES)) {
            throw firstShort.orElse(
                    new UserError("the board ends after " + positions.size() / Square.SIDE + " of its 8 rows"));
        }
        if (positions.stream().allMatch(position -> position.piece().isEmpty())) {
            throw new UserError("the board is missing, or has no discs").at(source.name(), NAME_LINES + 1);
        }
        if (firstShort.isPresent() || positions.size() < SQUARES) {
            notes.accept(
                    Echo.name(source.name()) + ": the board is short of 64 squares, so it is padded with empty ones");
        }
        return padded(positions, SQUARES);
    }

    private static UserError wrongCount(int squares, int width) {
        return new UserError(squares + " squares, but " + (width == SQUARES ? "the board" : "a row") + " has " + width);
    }

    private static List<Position> padded(List<Position> positions, int width) {
        if (positions.size() > width) {
            throw wrongCount(positions.size(), width);
        }
        positions.addAll(Collections.nCopies(width - positions.size(), new Position()));
        return positions;
    }
}

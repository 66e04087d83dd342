package lineardom.othello.text;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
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

/** A saved game: Black's name, White's, the name of the player to move, and the board as one line or as eight rows. */
public final class SaveFile {
    private static final int NAME_LINES = 3;
    private static final int SQUARES = Square.ALL.size();

    private SaveFile() {}

    public static String write(Board board) {
        String squares = Square.ALL.stream()
                .map(square -> String.valueOf(Notation.SAVE.write(board.at(square))))
                .collect(joining());
        return String.join(
                        "\n",
                        board.player(Piece.BLACK).name(),
                        board.player(Piece.WHITE).name(),
                        board.toMove().name(),
                        squares)
                + "\n";
    }

    public static Board read(TextLines source) {
        try {
            Player black = new Player(name(source, "the first player's name"), Piece.BLACK);
            Player white = new Player(name(source, "the second player's name"), Piece.WHITE);
            if (black.name().equals(white.name())) {
                throw new UserError("both players are named " + Echo.quoted(white.name()) + "; the names must differ");
            }
            Piece toMove = toMove(name(source, "the name of the player to move"), black, white);
            return new Board(positions(source), black, white, toMove);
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
     * An editor may have trimmed the spaces that stand for empty squares, so short lines and missing rows are padded.
     */
    private static List<Position> positions(TextLines source) {
        List<Position> positions = new ArrayList<>();
        int firstWidth = 0;
        String last = "";
        for (String line = source.readLine(); line != null; line = source.readLine()) {
            last = Words.trimEnd(line);
            if (positions.isEmpty()) {
                firstWidth = last.length();
            }
            if (positions.size() < SQUARES) {
                positions.addAll(padded(Notation.SAVE.read(last), firstWidth > Square.SIDE ? SQUARES : Square.SIDE));
            } else if (!last.isEmpty()
                    && firstWidth > Square.SIDE
                    && last.length() <= Square.SIDE
                    && firstWidth < 2 * Square.SIDE) {
                // What was taken for a trimmed line of 64 is a first row that is too long.
                throw tooMany(firstWidth, Square.SIDE).at(source.name(), NAME_LINES + 1);
            } else if (!last.isEmpty()) {
                throw new UserError("nothing may follow the board, which is one line of 64 squares or eight rows of 8");
            }
        }
        if (positions.size() < SQUARES && last.matches(".*[._-].*")) {
            // No editor trims a row of dots, so this file was cut off.
            throw new UserError("the board ends after " + positions.size() / Square.SIDE + " of its 8 rows");
        }
        if (positions.stream().allMatch(position -> position.piece().isEmpty())) {
            throw new UserError("the board is missing, or has no discs").at(source.name(), NAME_LINES + 1);
        }
        return padded(positions, SQUARES);
    }

    private static UserError tooMany(int squares, int width) {
        return new UserError(squares + " squares, but " + (width == SQUARES ? "the board" : "a row") + " has " + width);
    }

    private static List<Position> padded(List<Position> positions, int width) {
        if (positions.size() > width) {
            throw tooMany(positions.size(), width);
        }
        positions.addAll(Collections.nCopies(width - positions.size(), new Position()));
        return positions;
    }
}

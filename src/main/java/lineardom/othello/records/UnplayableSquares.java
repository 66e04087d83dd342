package lineardom.othello.records;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import lineardom.io.Echo;
import lineardom.io.UserError;
import lineardom.io.Words;
import lineardom.othello.rules.Position;
import lineardom.othello.rules.Square;
import lineardom.othello.rules.UnplayablePosition;

/**
 * The squares on which no disc may be placed, in this program's variant of Othello. This class parses them from a list
 * such as {@code h4,h5}, as in the option {@code --unplayable}, and puts them on a board.
 */
public record UnplayableSquares(List<Square> squares) {
    public static UnplayableSquares read(String list) {
        try {
            return new UnplayableSquares(
                    "none".equalsIgnoreCase(list)
                            ? List.of()
                            : Arrays.stream(list.split(",", -1))
                                    .map(Words::trim)
                                    .map(UnplayableSquares::square)
                                    .toList());
        } catch (UserError mistake) {
            throw new UserError("unplayable squares are listed as d1,e1, or none: " + mistake.getMessage());
        }
    }

    public static Square square(String name) {
        return Square.named(name)
                .orElseThrow(() -> new UserError(Echo.quoted(name) + " is not a square; expected a1 to h8"));
    }

    /** Returns a copy of a board's 64 squares with these made unplayable. A disc on one is a {@link UserError}. */
    public List<Position> placedOn(List<Position> positions) {
        for (Square square : squares) {
            if (positions.get(square.index()).piece().isPresent()) {
                throw new UserError(square + " cannot be unplayable, because a disc starts there");
            }
        }
        return placedOverDiscs(positions);
    }

    /** Works like {@link #placedOn}, but a disc on one of these squares is removed instead of causing an error. */
    public List<Position> placedOverDiscs(List<Position> positions) {
        List<Position> placed = new ArrayList<>(positions);
        squares.forEach(square -> placed.set(square.index(), new UnplayablePosition()));
        return placed;
    }

    /** Works like {@link #placedOn}, but a square that holds a disc keeps it instead of causing an error. */
    public List<Position> placedAroundDiscs(List<Position> discs) {
        return new UnplayableSquares(squares.stream()
                        .filter(square -> discs.get(square.index()).canPlay())
                        .toList())
                .placedOn(discs);
    }
}

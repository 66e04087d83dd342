package lineardom.othello.text;

import java.util.List;
import java.util.stream.Stream;
import lineardom.console.Palette;
import lineardom.othello.computer.Expert;
import lineardom.othello.rules.Board;
import lineardom.othello.rules.Square;
import lineardom.review.MoveValue;

/** Draws an Othello board on which each legal move shows its value: the mover's expected final lead in discs. */
public final class ValueBoard {
    private static final String CELL = "%6s";

    private ValueBoard() {}

    /** Returns the drawing. The moves must be in order, the best first. */
    public static String of(Board board, List<Expert.Judgement> moves, Palette palette) {
        List<String> plain = BoardText.draw(board).lines().toList();
        StringBuilder text = new StringBuilder(" ");
        Stream.of(plain.get(0).strip().split(" ")).forEach(letter -> text.append(CELL.formatted(letter)));
        for (Square square : Square.ALL) {
            int row = square.index() / Square.SIDE + 1;
            int column = square.index() % Square.SIDE + 1;
            text.append(column == 1 ? "\n" + row : "")
                    .append(moves.stream()
                            .filter(move -> move.move().equals(square))
                            .findFirst()
                            .map(move -> palette.paint(
                                    CELL.formatted(MoveValue.format(move.value(), move.exact())),
                                    move == moves.get(0) ? Palette.Ink.GREEN : Palette.Ink.YELLOW))
                            .orElse(CELL.formatted(plain.get(row).charAt(2 * column))));
        }
        return text.toString();
    }
}

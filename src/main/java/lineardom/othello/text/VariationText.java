package lineardom.othello.text;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import lineardom.othello.computer.BitBoard;
import lineardom.othello.computer.Expert;
import lineardom.othello.rules.Square;
import lineardom.review.MoveValue;

/** Writes sequences of Othello moves (variations) for hints, reviews and solutions, such as {@code d3 c5 -- f6}. */
public final class VariationText {
    private VariationText() {}

    public static String spaced(List<Square> line) {
        return line.stream().map(Square::toString).collect(joining(" "));
    }

    /** Writes the principal variation, starting with the evaluated move, with {@code --} for each pass. */
    public static String line(Expert.Judgement judgement) {
        return line(judgement.position(), judgement.line());
    }

    /** Writes the moves as they are played from the position, with {@code --} for each pass. */
    public static String line(BitBoard position, List<Square> moves) {
        StringJoiner line = new StringJoiner(" ");
        BitBoard now = position;
        for (Square move : moves) {
            if (now.moves() == 0) {
                line.add("--");
                now = now.after(BitBoard.PASS);
            }
            line.add(move.toString());
            now = now.after(move.index());
        }
        return line.toString();
    }

    /** Writes the moves numbered from 1, ten to a line. */
    public static String numbered(List<Square> moves) {
        return IntStream.range(0, moves.size())
                .mapToObj(at -> (at == 0 ? "" : at % 10 == 0 ? "\n" : " ") + "%2s. %s".formatted(at + 1, moves.get(at)))
                .collect(joining());
    }

    /** Describes an evaluated move, as in {@code d3 (+1.5 discs at depth 18, expecting c5 f6)}. */
    public static String described(Expert.Judgement judgement) {
        String replies = line(judgement).substring(judgement.move().toString().length());
        return judgement.move() + " (" + (judgement.exact() ? "exactly " : "")
                + MoveValue.format(judgement.value(), judgement.exact()) + " discs"
                + (judgement.exact() ? "" : " at depth " + judgement.plies())
                + (replies.isEmpty() ? "" : ", expecting" + replies)
                + ")";
    }
}

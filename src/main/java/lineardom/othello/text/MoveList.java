package lineardom.othello.text;

import java.util.function.Consumer;
import lineardom.io.Echo;
import lineardom.io.UserError;
import lineardom.othello.rules.Board;
import lineardom.othello.rules.Square;

/** A game written as its moves, such as {@code f5d6c3}: either letter case, spaces allowed, passes unwritten. */
public final class MoveList {
    private MoveList() {}

    /** Makes the moves on the board, telling the listener of each, as in {@code Move 1: Black f5}. */
    public static void play(String moves, Board board, Consumer<String> listener) {
        String text = moves.replaceAll("[\\h,]", "");
        for (int at = 0; at < text.length(); at += 2) {
            int number = at / 2 + 1;
            try {
                Square move = square(text.substring(at, Math.min(at + 2, text.length())));
                board.forfeitIfForced();
                String colour = board.toMove().piece().colour();
                board.makeMove(move).ifPresent(fault -> {
                    throw new UserError(fault.explain(move));
                });
                listener.accept("Move " + number + ": " + colour + " " + move);
            } catch (UserError mistake) {
                throw new UserError("move " + number + ": " + mistake.getMessage());
            }
        }
    }

    public static Square square(String name) {
        return Square.named(name)
                .orElseThrow(() -> new UserError(Echo.quoted(name) + " is not a square; expected a1 to h8"));
    }
}

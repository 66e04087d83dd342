package lineardom.othello.text;

import java.util.EnumMap;
import java.util.Map;
import lineardom.othello.rules.Piece;

/** Both sides' time, in seconds, and how much of it the next move may take. */
final class Clock {
    /** For the controller, the pipe, and a machine slower than was reckoned. */
    private static final double RESERVE = 0.5;

    private static final double SPARE_MOVES = 4;

    private final Map<Piece, Left> left = new EnumMap<>(Piece.class);
    private Left main;
    private Left overtime;

    /** So much time for so many moves; for the rest of the game, if that is 0. */
    private record Left(double seconds, int moves) {}

    /** Overtime for no moves, or no time at all, is GTP's way to say that there is no limit. */
    void set(double mainTime, double period, int periodMoves) {
        boolean unlimited = period > 0 && periodMoves == 0 || mainTime <= 0 && period <= 0;
        main = unlimited ? null : new Left(mainTime, 0);
        overtime = period > 0 && periodMoves > 0 ? new Left(period, periodMoves) : null;
        restart();
    }

    void restart() {
        left.clear();
    }

    void setLeft(Piece colour, double seconds, int moves) {
        left.put(colour, new Left(seconds, moves));
    }

    double allowance(Piece colour, int empties) {
        Left time = left.getOrDefault(colour, main);
        if (time == null) {
            return Double.POSITIVE_INFINITY;
        }
        double own = Math.max(0, time.seconds() - RESERVE)
                / (time.moves() > 0 ? time.moves() + 1 : empties / 2.0 + SPARE_MOVES);
        return time.moves() > 0 || overtime == null
                ? own
                : Math.max(own, (overtime.seconds() - RESERVE) / (overtime.moves() + 1));
    }

    /** For a controller that never says what is left. */
    void spend(Piece colour, double seconds) {
        Left time = left.getOrDefault(colour, main);
        if (time != null) {
            left.put(
                    colour,
                    time.moves() == 1 && overtime != null
                            ? overtime
                            : new Left(time.seconds() - seconds, Math.max(0, time.moves() - 1)));
        }
    }
}

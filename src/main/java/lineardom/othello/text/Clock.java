package lineardom.othello.text;

import java.util.EnumMap;
import java.util.Map;
import lineardom.othello.rules.Piece;

/**
 * The game clock for when another program uses ours as an engine. It tracks both sides' time in seconds, and decides
 * how much the next move may take. A time control has a main time for the whole game, and may add overtime: a period
 * for a fixed number of moves, which is renewed once they are made.
 */
final class Clock {
    /** These seconds are held back for delays in the controlling program and the pipe, and for a slow machine. */
    private static final double RESERVE_SECONDS = 0.5;

    /** The time is divided as if this number of extra moves were left, so that it never runs out. */
    private static final double SPARE_MOVES = 4;

    private final Map<Piece, TimeLeft> left = new EnumMap<>(Piece.class);
    // Each of these is null if the time control has no such limit.
    private TimeLeft main;
    private TimeLeft overtime;

    /** The seconds left for the given number of moves, or for the rest of the game if {@code moves} is 0. */
    private record TimeLeft(double seconds, int moves) {}

    /**
     * Sets the time control. As in the Go Text Protocol, a period for no moves, or no time at all, means no limit.
     */
    void set(double mainTime, double period, int periodMoves) {
        boolean endlessOvertime = period > 0 && periodMoves == 0;
        boolean noTimeGiven = mainTime <= 0 && period <= 0;
        main = endlessOvertime || noTimeGiven ? null : new TimeLeft(mainTime, 0);
        overtime = period > 0 && periodMoves > 0 ? new TimeLeft(period, periodMoves) : null;
        restart();
    }

    void restart() {
        left.clear();
    }

    void setLeft(Piece colour, double seconds, int moves) {
        left.put(colour, new TimeLeft(seconds, moves));
    }

    /** Returns the seconds that the side may spend on its next move, which is infinite if there is no limit. */
    double allowance(Piece colour, int empties) {
        TimeLeft time = left.getOrDefault(colour, main);
        if (time == null) {
            return Double.POSITIVE_INFINITY;
        }
        double share = Math.max(0, time.seconds() - RESERVE_SECONDS)
                / (time.moves() > 0 ? time.moves() + 1 : empties / 2.0 + SPARE_MOVES);
        return time.moves() > 0 || overtime == null
                ? share
                : Math.max(share, (overtime.seconds() - RESERVE_SECONDS) / (overtime.moves() + 1));
    }

    /** Deducts the time that a move took, since the controlling program may never say how much is left. */
    void spend(Piece colour, double seconds) {
        TimeLeft time = left.getOrDefault(colour, main);
        if (time != null) {
            left.put(
                    colour,
                    time.moves() == 1 && overtime != null
                            ? overtime
                            : new TimeLeft(time.seconds() - seconds, Math.max(0, time.moves() - 1)));
        }
    }
}

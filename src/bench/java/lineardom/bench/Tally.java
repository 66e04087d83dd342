package lineardom.bench;

import java.util.function.Supplier;

/** The score of a match, where a win is a point and a tie is half of one, and the time that its moves took. */
public final class Tally {
    private int wins;
    private int ties;
    private int losses;
    private int moves;
    private double seconds;
    private double slowest;

    public void game(int margin) {
        wins += margin > 0 ? 1 : 0;
        ties += margin == 0 ? 1 : 0;
        losses += margin < 0 ? 1 : 0;
    }

    public <T> T timed(Supplier<T> move) {
        long start = System.nanoTime();
        T chosen = move.get();
        double took = Processes.secondsSince(start);
        moves++;
        seconds += took;
        slowest = Math.max(slowest, took);
        return chosen;
    }

    @Override
    public String toString() {
        return "%.1f%% of the points (%d won, %d tied, %d lost); %.2f s a move, slowest %.2f s"
                .formatted(
                        100 * (wins + ties / 2.0) / (wins + ties + losses),
                        wins,
                        ties,
                        losses,
                        seconds / moves,
                        slowest);
    }
}

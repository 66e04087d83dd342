package lineardom.bench;

import java.util.function.Supplier;

/** Adds up one computer player's points in a match (1 for a win, a half for a tie) and the time of its moves. */
public final class Tally {
    private int wins;
    private int ties;
    private int losses;
    private int moves;
    private double seconds;
    private double slowest;

    /** Records a game that the player won by this margin, or lost if the margin is negative. */
    public synchronized void game(int margin) {
        wins += margin > 0 ? 1 : 0;
        ties += margin == 0 ? 1 : 0;
        losses += margin < 0 ? 1 : 0;
    }

    public <T> T timed(Supplier<T> choice) {
        long start = System.nanoTime();
        T chosen = choice.get();
        move(Processes.secondsSince(start));
        return chosen;
    }

    public synchronized void move(double took) {
        moves++;
        seconds += took;
        slowest = Math.max(slowest, took);
    }

    public synchronized String times() {
        return "%.2f s a move, slowest %.2f s".formatted(seconds / moves, slowest);
    }

    @Override
    public synchronized String toString() {
        return "%.1f%% of the points (%d won, %d tied, %d lost); %s"
                .formatted(100 * (wins + ties / 2.0) / (wins + ties + losses), wins, ties, losses, times());
    }
}

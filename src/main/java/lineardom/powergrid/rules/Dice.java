package lineardom.powergrid.rules;

import java.util.Collections;
import java.util.List;

/** The game's random number generator. Its whole state is one number, so that a save can hold it. */
public final class Dice {
    private long state;

    public Dice(long state) {
        this.state = state;
    }

    public long state() {
        return state;
    }

    /** Returns a number from 0 to {@code bound - 1}, from the high bits of a 64-bit linear congruential generator. */
    public int roll(int bound) {
        state = state * 6364136223846793005L + 1442695040888963407L;
        return (int) ((state >>> 33) * bound >>> 31);
    }

    public <T> void shuffle(List<T> items) {
        for (int last = items.size() - 1; last > 0; last--) {
            Collections.swap(items, last, roll(last + 1));
        }
    }
}

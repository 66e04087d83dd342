package lineardom.domination.keyboard;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import lineardom.domination.rules.Play;

/** A position as the plays that led to it, since a board may be vast. */
public final class Plays {
    static final Plays NONE = new Plays(null, null, 0);

    private final Plays before;
    private final Play last;
    private final int count;

    private Plays(Plays before, Play last, int count) {
        this.before = before;
        this.last = last;
        this.count = count;
    }

    Plays then(Play next) {
        return new Plays(this, next, count + 1);
    }

    Play last() {
        return last;
    }

    int count() {
        return count;
    }

    /** Two lines of one game share their start, so the comparison stops where they meet. */
    @Override
    public boolean equals(Object object) {
        if (!(object instanceof Plays other) || other.count != count) {
            return false;
        }
        for (Plays own = this; own != other; own = own.before, other = other.before) {
            if (!own.last.equals(other.last)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int hashCode() {
        return Objects.hash(count, last);
    }

    List<Play> all() {
        Play[] all = new Play[count];
        for (Plays plays = this; plays.count > 0; plays = plays.before) {
            all[plays.count - 1] = plays.last;
        }
        return Arrays.asList(all);
    }
}

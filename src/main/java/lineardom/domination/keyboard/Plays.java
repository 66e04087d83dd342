package lineardom.domination.keyboard;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import lineardom.domination.rules.Play;

/**
 * A position, stored as an immutable linked list of the plays that led to it. Positions share their earlier plays, so a
 * game's history needs no copies of a board that may be very large.
 */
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

    /** Compares from the last play backward, and stops at the first node that the two lists share. */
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

package lineardom.domination.keyboard;

import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lineardom.console.Seat;
import lineardom.domination.rules.Player;
import lineardom.domination.text.MoveFileEditor;
import lineardom.io.Words;

/**
 * Who plays X and who plays O: a person, or a computer level. A saved game keeps this in a comment such as {@code #
 * seats: x=human o=hard}, which other programs and earlier releases ignore.
 */
public record Seats(Seat x, Seat o) {
    public static final Seats PEOPLE = new Seats(Seat.HUMAN, Seat.HUMAN);
    static final Pattern COMMENT = Pattern.compile("(?i)\\s*#\\s*seats: x=(\\w+) o=(\\w+)\\W*");

    public static Seats savedIn(Path file) {
        return MoveFileEditor.linesOf(file).stream()
                .map(COMMENT::matcher)
                .filter(Matcher::matches)
                .map(found -> new Seats(seatNamed(found.group(1)), seatNamed(found.group(2))))
                .findFirst()
                .orElse(PEOPLE);
    }

    Seat of(Player player) {
        return player == Player.X ? x : o;
    }

    boolean hasPerson() {
        return x == Seat.HUMAN || o == Seat.HUMAN;
    }

    /** Returns the comment line for a move file, or an empty string if no computer plays. */
    String comment() {
        return equals(PEOPLE) ? "" : "# seats: x=" + Words.of(x) + " o=" + Words.of(o) + "\n";
    }

    private static Seat seatNamed(String word) {
        return Words.find(word, Seat.values()).orElse(Seat.HUMAN);
    }
}

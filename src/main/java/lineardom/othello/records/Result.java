package lineardom.othello.records;

import java.util.List;
import java.util.Locale;
import lineardom.io.Words;
import lineardom.othello.rules.Piece;

/**
 * The result of an Othello game as a file records it: a count of discs, only a winner, or a margin. It is kept apart
 * from the final board because the two can disagree, as when a player concedes, runs out of time or the file is wrong.
 */
public sealed interface Result {
    /** Tells whether this result is consistent with the discs in the final position. */
    boolean agreesWith(Snapshot end);

    /** Returns 1 if Black won, -1 if White won, and 0 for a tie. */
    int sign();

    /** Tells whether the result gives a count of discs, which only a game that was played to the end can have. */
    boolean countsDiscs();

    /** Tells whether the result means that the loser conceded, given that the moves stop before the end of the game. */
    boolean meansConcession();

    String inPgn();

    /** Returns the result as GGF properties. */
    String inGgf(Snapshot end);

    static Result of(Snapshot end) {
        return new Discs(end.officialCount(Piece.BLACK), end.officialCount(Piece.WHITE));
    }

    /** Returns the result on the board. In an anti game, the side with fewer discs wins. */
    static Result of(Snapshot end, boolean anti) {
        return anti ? new Margin(-marginOf(end), "", 0, true) : of(end);
    }

    private static int marginOf(Snapshot end) {
        return end.officialCount(Piece.BLACK) - end.officialCount(Piece.WHITE);
    }

    /** A score such as 34-30. Some records give the empty squares to the winner, and some do not. */
    record Discs(int black, int white) implements Result {
        @Override
        public boolean agreesWith(Snapshot end) {
            return equals(of(end)) || black == end.count(Piece.BLACK) && white == end.count(Piece.WHITE);
        }

        @Override
        public int sign() {
            return Integer.signum(black - white);
        }

        @Override
        public boolean countsDiscs() {
            return true;
        }

        @Override
        public boolean meansConcession() {
            return false;
        }

        @Override
        public String inPgn() {
            return black + "-" + white;
        }

        @Override
        public String inGgf(Snapshot end) {
            return "RE[" + Words.signed(end.isOver() && agreesWith(end) ? marginOf(end) : black - white) + ".000]";
        }
    }

    /** A result that says only who won: 1 for Black, -1 for White, and 0 for a tie. */
    record Winner(int sign) implements Result {
        @Override
        public boolean agreesWith(Snapshot end) {
            return sign == Integer.signum(marginOf(end));
        }

        @Override
        public boolean countsDiscs() {
            return false;
        }

        @Override
        public boolean meansConcession() {
            return sign != 0;
        }

        @Override
        public String inPgn() {
            return List.of("0-1", "1/2-1/2", "1-0").get(sign + 1);
        }

        @Override
        public String inGgf(Snapshot end) {
            return end.isOver() && agreesWith(end)
                    ? of(end).inGgf(end)
                    : "RE[" + Words.signed(64 * sign) + ".000:" + (sign == 0 ? "s]" : "r]");
        }
    }

    /**
     * A result as GGF records it.
     *
     * @param value Black's margin less the komi (a handicap in discs), with the sign reversed in an anti game
     * @param suffix how the game was cut short: {@code :r} by concession, {@code :t} on time, {@code :s} by agreement,
     *     or empty if it was played to the end
     */
    record Margin(double value, String suffix, double komi, boolean anti) implements Result {
        @Override
        public boolean agreesWith(Snapshot end) {
            return !suffix.isEmpty() || blackLeadInDiscs() == marginOf(end);
        }

        @Override
        public int sign() {
            return (int) Math.signum(value);
        }

        @Override
        public boolean countsDiscs() {
            return suffix.isEmpty();
        }

        @Override
        public boolean meansConcession() {
            return ":r".equals(suffix) && sign() != 0;
        }

        @Override
        public String inPgn() {
            int lead = blackLeadInDiscs();
            boolean isDiscCount = suffix.isEmpty() && lead % 2 == 0;
            return (isDiscCount ? new Discs(32 + lead / 2, 32 - lead / 2) : new Winner(sign())).inPgn();
        }

        @Override
        public String inGgf(Snapshot end) {
            return String.format(Locale.ROOT, "RE[%+.3f%s]", value, suffix) + (komi == 0 ? "" : "KM[" + komi + "]");
        }

        private int blackLeadInDiscs() {
            return (int) Math.round((anti ? -1 : 1) * (value + komi));
        }
    }
}

package lineardom.othello.records;

import java.util.List;
import java.util.Locale;
import lineardom.io.Words;
import lineardom.othello.rules.Piece;

/** A result as a record gives it. In a game that stopped early it need not follow from the board. */
public sealed interface Result {
    boolean agreesWith(Snapshot end);

    /** 1 if Black won, -1 if White did, and 0 for a tie. */
    int sign();

    /** Whether it claims a count of discs, which only a game that was played out can have. */
    boolean countsDiscs();

    /** Whether it says that the loser gave up, supposing that the moves stop before the end of the game. */
    boolean meansConcession();

    String inPgn();

    /** GGF's properties for it. */
    String inGgf(Snapshot end);

    static Result of(Snapshot end) {
        return new Discs(end.officialCount(Piece.BLACK), end.officialCount(Piece.WHITE));
    }

    static Result of(Snapshot end, boolean anti) {
        return anti ? new Margin(-marginOf(end), "", 0, true) : of(end);
    }

    private static int marginOf(Snapshot end) {
        return end.officialCount(Piece.BLACK) - end.officialCount(Piece.WHITE);
    }

    /** Such as 34-30. Some records count the empty squares, and some do not. */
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

    /** Only who won: 1 for Black, -1 for White, 0 for neither. */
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
     * Black's margin less the komi, reversed in an anti game, as GGF has it. A suffix says how a game was cut short.
     */
    record Margin(double value, String suffix, double komi, boolean anti) implements Result {
        @Override
        public boolean agreesWith(Snapshot end) {
            return !suffix.isEmpty() || onTheBoard() == marginOf(end);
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
            return (suffix.isEmpty() && onTheBoard() % 2 == 0
                            ? new Discs(32 + onTheBoard() / 2, 32 - onTheBoard() / 2)
                            : new Winner(sign()))
                    .inPgn();
        }

        @Override
        public String inGgf(Snapshot end) {
            return String.format(Locale.ROOT, "RE[%+.3f%s]", value, suffix) + (komi == 0 ? "" : "KM[" + komi + "]");
        }

        private int onTheBoard() {
            return (int) Math.round((anti ? -1 : 1) * (value + komi));
        }
    }
}

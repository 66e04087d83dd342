package lineardom.othello.computer;

import lineardom.search.Hashing;
import lineardom.search.Ranking;
import lineardom.search.Searchable;

/**
 * Lets the general {@code AlphaBeta} search play Othello, for the levels {@code medium} and {@code hard}. It keeps the
 * stack of positions that the search walks through, orders their moves, and scores them with {@link HardEvaluation}.
 */
final class HardMidgame implements Searchable {
    /** This bonus puts a certain win above every estimate. */
    private static final int WIN_BONUS = 20_000;

    /** The longest possible line fills every square, with a pass before each move. */
    private final BitBoard[] line = new BitBoard[2 * 64 + 2];

    private final long tieBreakSeed;
    private int ply;
    private long work;

    /** {@code tieBreakSeed} decides the order of root moves whose ranks are nearly equal. */
    HardMidgame(BitBoard start, long tieBreakSeed) {
        this.line[0] = start;
        this.tieBreakSeed = tieBreakSeed;
    }

    @Override
    public boolean isOver() {
        return line[ply].isOver();
    }

    @Override
    public int value() {
        BitBoard board = line[ply];
        if (!board.isOver()) {
            return estimate(board);
        }
        return valueOf(Bits.finalMargin(board.own(), board.opposing(), board.empty()));
    }

    static int valueOf(int finalMargin) {
        return Integer.signum(finalMargin) * WIN_BONUS + finalMargin * HardEvaluation.DISC;
    }

    @Override
    public int[] moves(int depth) {
        int[] options = line[ply].options();
        Ranking ranking = new Ranking(options.length);
        for (int move : options) {
            // At the last ply, evaluating a move costs as much as searching it, so just put corners first.
            int rank = depth == 1 ? Long.bitCount(1L << move & Bits.CORNERS) : -estimate(line[ply].after(move));
            ranking.offer(move, rank + (ply == 0 ? (int) (Hashing.mix(tieBreakSeed + move) & 15) : 0));
        }
        return ranking.moves();
    }

    @Override
    public void make(int move) {
        line[ply + 1] = line[ply].after(move);
        ply++;
        work++;
    }

    @Override
    public void unmake() {
        ply--;
    }

    @Override
    public long key() {
        return BitBoard.key(line[ply].own(), line[ply].opposing());
    }

    @Override
    public long work() {
        return work;
    }

    private int estimate(BitBoard board) {
        work++;
        return HardEvaluation.of(board.own(), board.opposing(), board.empty());
    }
}

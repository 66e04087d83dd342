package lineardom.othello.computer;

import lineardom.search.TranspositionTable;

/**
 * The memory that the searches of {@code expert} share: a transposition table for the midgame, another for the endgame,
 * and the layout of the evaluation's patterns. Passing the same tables to a later search lets it reuse earlier results.
 */
record SearchTables(PatternLayout layout, TranspositionTable midgameTable, EndgameTable endgameTable) {
    // A table's size is given in bits, as the base-2 logarithm of its number of buckets.
    private static final int MIN_BITS = 8;
    private static final int MAX_BITS = 18;

    /** With more empty squares than this, no search gets to the end. */
    private static final int MAX_EMPTIES_FOR_ENDGAME = 40;

    /** Creates tables that are large enough for the given work on the position. */
    static SearchTables sizedFor(BitBoard board, long work) {
        int bitsForWork = Long.SIZE - Long.numberOfLeadingZeros(work) - 4;
        int bits = Math.max(MIN_BITS, Math.min(Math.min(MAX_BITS, board.empties() - 3), bitsForWork));
        return of(board, bits, board.empties() > MAX_EMPTIES_FOR_ENDGAME ? 1 : bits);
    }

    static SearchTables of(BitBoard board, int midgameBits, int endgameBits) {
        return new SearchTables(
                PatternLayout.of(board.unplayable()),
                new TranspositionTable(midgameBits),
                new EndgameTable(endgameBits));
    }

    MidgameSearch midgame(NodeBudget nodeBudget) {
        return new MidgameSearch(Network.of(layout.unplayable()).weights(), layout, midgameTable, nodeBudget);
    }
}

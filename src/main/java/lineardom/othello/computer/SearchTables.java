package lineardom.othello.computer;

import lineardom.search.TranspositionTable;

/** The transposition tables of the midgame and endgame searches, and the pattern layout of their board. */
record SearchTables(PatternLayout layout, TranspositionTable estimates, EndgameTable margins) {
    private static final int MOST_BITS = 18;

    /** With more empty squares than this, no search gets to the end. */
    private static final int END_IN_SIGHT = 40;

    /** Creates tables that are large enough for the given work on the position. */
    static SearchTables sizedFor(BitBoard board, long work) {
        int bits =
                Math.max(8, Math.min(Math.min(MOST_BITS, board.empties() - 3), 60 - Long.numberOfLeadingZeros(work)));
        return of(board, bits, board.empties() > END_IN_SIGHT ? 1 : bits);
    }

    static SearchTables of(BitBoard board, int estimateBits, int marginBits) {
        return new SearchTables(
                PatternLayout.of(board.unplayable()),
                new TranspositionTable(estimateBits),
                new EndgameTable(marginBits));
    }

    MidgameSearch midgame(NodeBudget nodeBudget) {
        return new MidgameSearch(Network.of(layout.unplayable()).weights(), layout, estimates, nodeBudget);
    }
}

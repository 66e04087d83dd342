package lineardom.othello.computer;

import lineardom.search.TranspositionTable;

/** What searches of one board have found out, for the next search to start from. */
record Tables(Layout layout, TranspositionTable estimates, EndTable margins) {
    private static final int MOST_BITS = 18;

    /** With more empty squares than this, no search gets to the end. */
    private static final int END_IN_SIGHT = 40;

    /** Large enough for so much work on the position. */
    static Tables sizedFor(BitBoard board, long work) {
        int bits =
                Math.max(8, Math.min(Math.min(MOST_BITS, board.empties() - 3), 60 - Long.numberOfLeadingZeros(work)));
        return of(board, bits, board.empties() > END_IN_SIGHT ? 1 : bits);
    }

    static Tables of(BitBoard board, int estimateBits, int marginBits) {
        return new Tables(
                Layout.of(board.unplayable()), new TranspositionTable(estimateBits), new EndTable(marginBits));
    }

    Lookahead lookahead(Effort effort) {
        return new Lookahead(Network.of(layout.unplayable()).weights(), layout, estimates, effort);
    }
}

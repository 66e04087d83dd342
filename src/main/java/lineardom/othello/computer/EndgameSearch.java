package lineardom.othello.computer;

import static lineardom.othello.computer.EndgameTable.UNBOUNDED;

import lineardom.othello.bitboard.MoveGenerator;

/**
 * One thread's part of the endgame {@link Solver}. It runs a null-window search to the end of the game, which asks only
 * whether the margin (the mover's final lead in discs) is above alpha. It prunes with a transposition table, stable
 * discs, enhanced transposition cutoffs and, unless it must be exact, ProbCut. All threads search the same tree and
 * share the work as in the ABDADA algorithm: each defers a move that another is searching.
 */
final class EndgameSearch {
    // Each technique is used only with at least this many empty squares. With fewer, it costs more than it saves.
    private static final int MOBILITY_ORDER_FROM = 8;
    private static final int TABLE_FROM = MOBILITY_ORDER_FROM + 1;
    private static final int CHILD_LOOKUP_FROM = 10;
    private static final int PROBCUT_FROM = 12;
    private static final int WORK_SHARING_FROM = 13;
    private static final int EVALUATION_ORDER_FROM = 14;
    private static final int SEARCH_ORDER_FROM = 17;

    /** The midgame table's move is tried first if it was searched this much deeper than move ordering would search. */
    private static final int FAR_DEEPER = 3;

    /** In move ordering, each reply costs a move this much, and more for each further empty square. */
    private static final int REPLY_COST = 118;

    private static final int REPLY_COST_PER_EMPTY = 8;
    private static final int POTENTIAL_MOBILITY_COST = 12;

    /** One position here, with the few beneath it, takes about as long as this many evaluations. */
    private static final int WORK_PER_NODE = 3;

    private static final int NONE = -1;
    private static final int SQUARES = 64;

    private final EndgameTable table;
    private final MidgameSearch midgame;
    private final NodeBudget nodeBudget;
    private final boolean isParallel;
    private final MovePicker[] pickers = MovePicker.stack(SQUARES + 1);
    private final long[] keysAfter = new long[SQUARES];

    /** These are the keys and alphas of the nodes on this thread's current path, indexed by empty squares. */
    private final long[] openKeys = new long[SQUARES + 1];

    private final int[] openAlphas = new int[SQUARES + 1];
    private Certainty certainty;
    private int rootEmpties;
    private int bestMove;

    /**
     * When another thread has solved a node on the current path, this is that node's number of empty squares, and the
     * search unwinds to it and returns {@link #answer}. Otherwise it is {@link #NONE}.
     */
    private int answeredAt;

    private int answer;

    EndgameSearch(EndgameTable table, MidgameSearch midgame, NodeBudget nodeBudget, boolean isParallel) {
        this.table = table;
        this.midgame = midgame;
        this.nodeBudget = nodeBudget;
        this.isParallel = isParallel;
    }

    /** Returns a lower bound on the margin if the margin is above alpha, and an upper bound if not. */
    int search(BitBoard board, int alpha, Certainty wanted) {
        certainty = wanted;
        rootEmpties = board.empties();
        answeredAt = NONE;
        return search(board.own(), board.opposing(), board.empty(), alpha);
    }

    private int search(long own, long opposing, long empty, int alpha) {
        int empties = Long.bitCount(empty);
        if (empties < MOBILITY_ORDER_FROM) {
            return ShallowEndgame.search(own, opposing, empty, alpha);
        }
        nodeBudget.spend(WORK_PER_NODE);
        int upperBound = Bits.stabilityBound(own, opposing, empty, alpha);
        if (upperBound <= alpha) {
            return upperBound;
        }
        long moves = MoveGenerator.moves(own, opposing, empty);
        if (moves == 0) {
            return MoveGenerator.moves(opposing, own, empty) == 0
                    ? Bits.finalMargin(own, opposing, empty)
                    : -search(opposing, own, empty, -alpha - 1);
        }
        return empties < TABLE_FROM
                ? searchWithoutTable(own, opposing, empty, moves, alpha)
                : searchWithTable(own, opposing, empty, moves, alpha);
    }

    private int searchWithoutTable(long own, long opposing, long empty, long moves, int alpha) {
        MovePicker picker = pickers[Long.bitCount(empty)].reset(own, opposing);
        rankByMobility(empty, moves, picker);
        int best = -UNBOUNDED;
        while (best <= alpha && !picker.isEmpty()) {
            int square = picker.takeBest();
            long disc = 1L << square;
            long flips = picker.flips(square);
            int value = -ShallowEndgame.search(opposing ^ flips, own ^ flips ^ disc, empty ^ disc, -alpha - 1);
            best = Math.max(best, value);
        }
        return best;
    }

    private int searchWithTable(long own, long opposing, long empty, long moves, int alpha) {
        int empties = Long.bitCount(empty);
        long key = BitBoard.key(own, opposing);
        long known = table.find(key, empties);
        int value = EndgameTable.answer(known, certainty, alpha);
        if (value != UNBOUNDED || empties >= WORK_SHARING_FROM && shouldAbort(empties)) {
            return value;
        }
        boolean mayCut = certainty != Certainty.EXACT && empties >= PROBCUT_FROM && empties < rootEmpties;
        int cut = mayCut ? probCut(own, opposing, empty, alpha) : 0;
        if (cut != 0) {
            return cut > 0 ? alpha + 1 : alpha;
        }
        openKeys[empties] = key;
        openAlphas[empties] = alpha;
        pickers[empties].reset(own, opposing);
        int first = empties < CHILD_LOOKUP_FROM ? BitBoard.PASS : provenByTable(empties, moves, alpha);
        first = first == BitBoard.PASS ? EndgameTable.move(known) : first;
        if (first == BitBoard.PASS && empties >= SEARCH_ORDER_FROM) {
            first = midgame.knownMove(own, opposing, orderingDepth(empties) + FAR_DEEPER);
        }
        value = searchMoves(own, opposing, empty, moves, alpha, first);
        if (answeredAt == empties) {
            answeredAt = NONE;
            return answer;
        }
        if (answeredAt == NONE && !nodeBudget.isStopped()) {
            // ProbCut is not used this near the end, so the result is exact at any certainty.
            table.store(key, empties, empties < PROBCUT_FROM ? Certainty.EXACT : certainty, alpha, value, bestMove);
        }
        return value;
    }

    /** Returns whether the search has been stopped, or another thread has solved a node on the current path. */
    private boolean shouldAbort(int empties) {
        for (int open = rootEmpties; isParallel && answeredAt == NONE && open > empties; open--) {
            answer = EndgameTable.answer(table.find(openKeys[open], open), certainty, openAlphas[open]);
            answeredAt = answer == UNBOUNDED ? NONE : open;
        }
        answeredAt = nodeBudget.isStopped() ? SQUARES : answeredAt;
        return answeredAt != NONE;
    }

    /**
     * Applies ProbCut. Returns 1 if the margin is very likely above alpha, -1 if it very likely is not, and 0 if it
     * must be searched. The static evaluation says which cut to try, and a shallow search must confirm it unless the
     * evaluation is far outside the window.
     */
    private int probCut(long own, long opposing, long empty, int alpha) {
        int empties = Long.bitCount(empty);
        int shallow = Math.max(0, (empties - 8) / 4 * 2 + empties % 2);
        int middle = alpha * Weights.DISC + Weights.DISC / 2;
        int margin = (int) (certainty.deviations() * midgame.sigma().toTheEnd(shallow));
        int lead = midgame.value(own, opposing, empty, 0, 0, 1) - middle;
        if (Math.abs(lead) > (certainty.deviations() + 1) * midgame.sigma().toTheEnd(0)) {
            return Integer.signum(lead);
        }
        boolean expectsFailHigh = lead > 0;
        int threshold = expectsFailHigh ? middle + margin : middle - margin;
        boolean failsHigh = midgame.value(own, opposing, empty, shallow, threshold, threshold + 1) > threshold;
        return failsHigh == expectsFailHigh ? Integer.signum(lead) : 0;
    }

    /**
     * Looks for an enhanced transposition cutoff: a move that the table already shows to be above alpha. Returns a pass
     * if there is none.
     */
    private int provenByTable(int empties, long moves, int alpha) {
        // All keys are computed first, so that the cache misses of the look-ups overlap.
        for (long left = moves; left != 0; left &= left - 1) {
            int square = Long.numberOfTrailingZeros(left);
            keysAfter[square] = pickers[empties].keyAfter(square);
        }
        for (long left = moves; left != 0; left &= left - 1) {
            int square = Long.numberOfTrailingZeros(left);
            if (EndgameTable.answer(table.find(keysAfter[square], empties - 1), certainty, -alpha - 1) < -alpha) {
                return square;
            }
        }
        return BitBoard.PASS;
    }

    /** Tries the move {@code first}, unless it is a pass, before spending any time on ranking the others. */
    private int searchMoves(long own, long opposing, long empty, long moves, int alpha, int first) {
        int empties = Long.bitCount(empty);
        MovePicker picker = pickers[empties];
        long unranked = moves;
        if (first != BitBoard.PASS && (moves >>> first & 1) != 0) {
            picker.add(first, 0);
            unranked ^= 1L << first;
        }
        long deferred = 0;
        int best = -UNBOUNDED;
        int bestSquare = first;
        while (hasMovesLeft(picker, unranked | deferred) && best <= alpha && answeredAt == NONE) {
            if (picker.isEmpty() && unranked != 0) {
                rank(own, opposing, empty, unranked, alpha);
                unranked = 0;
            }
            boolean fresh = !picker.isEmpty();
            int square = fresh ? picker.takeBest() : Long.numberOfTrailingZeros(deferred);
            // Every thread searches the first move, since a cutoff there makes the others needless.
            boolean isLaterMove = fresh && best != -UNBOUNDED;
            boolean shared = isParallel && empties > WORK_SHARING_FROM && isLaterMove;
            long key = shared ? picker.keyAfter(square) : 0;
            if (shared && !table.claim(key)) {
                deferred |= 1L << square;
                continue;
            }
            deferred &= ~(1L << square);
            long flips = picker.flips(square);
            int value = -search(opposing ^ flips, own ^ flips ^ 1L << square, empty ^ 1L << square, -alpha - 1);
            if (shared) {
                table.release(key);
            }
            if (value > best) {
                best = value;
                bestSquare = square;
            }
        }
        bestMove = bestSquare;
        return best;
    }

    private static boolean hasMovesLeft(MovePicker picker, long waiting) {
        return !picker.isEmpty() || waiting != 0;
    }

    /** Ranks moves fastest-first: by few replies and low potential mobility, and then by corners and parity. */
    private static void rankByMobility(long empty, long moves, MovePicker picker) {
        long odd = Bits.oddQuadrants(empty);
        for (long left = moves; left != 0; left &= left - 1) {
            long disc = Long.lowestOneBit(left);
            int square = Long.numberOfTrailingZeros(left);
            int rank = -25 * Bits.countWithCornersTwice(picker.repliesTo(square, empty))
                    - 3 * picker.potentialMobilityAfter(square, empty)
                    + 15 * Long.bitCount(disc & Bits.CORNERS)
                    + 3 * Long.bitCount(disc & odd);
            picker.add(square, rank);
        }
    }

    /** Ranks moves for ordering. Far from the end, it adds a shallow midgame search to the mobility. */
    private void rank(long own, long opposing, long empty, long moves, int alpha) {
        int empties = Long.bitCount(empty);
        MovePicker picker = pickers[empties];
        if (empties < EVALUATION_ORDER_FROM || Long.bitCount(moves) < 2) {
            rankByMobility(empty, moves, picker);
            return;
        }
        int depth = orderingDepth(empties);
        // The ordering search needs no exact value for a move that is this many discs below or above alpha.
        int floor = (alpha - 20) * Weights.DISC;
        int ceiling = (alpha + 30) * Weights.DISC;
        int reply = REPLY_COST + REPLY_COST_PER_EMPTY * (empties - EVALUATION_ORDER_FROM);
        midgame.setRoot(own, opposing);
        for (long left = moves; left != 0; left &= left - 1) {
            int square = Long.numberOfTrailingZeros(left);
            long flips = picker.flips(square);
            int value = midgame.valueOfMove(own, opposing, empty, square, flips, depth, floor, ceiling);
            int replies = Bits.countWithCornersTwice(picker.repliesTo(square, empty));
            int potentialMobility = picker.potentialMobilityAfter(square, empty);
            picker.add(square, value - reply * replies - POTENTIAL_MOBILITY_COST * potentialMobility);
        }
    }

    private static int orderingDepth(int empties) {
        return Math.max(0, (empties - SEARCH_ORDER_FROM + 2) / 2);
    }
}

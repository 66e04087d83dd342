package lineardom.othello.computer;

import static lineardom.othello.computer.EndTable.UNBOUNDED;

/**
 * One thread's search to the end of the game. It asks only whether the margin is above some
 * alpha. Threads all search the same tree, and share it out by each leaving for last a move that another is inside.
 */
final class EndSearch {
    // The counts of empty squares from which each costlier step pays for itself.
    private static final int ORDERS_FROM = 8;
    private static final int TABLE_FROM = ORDERS_FROM + 1;
    private static final int PROBES_REPLIES_FROM = 10;
    private static final int CUTS_FROM = 12;
    private static final int SHARES_FROM = 13;
    private static final int ESTIMATES_FROM = 14;
    private static final int LOOKS_AHEAD_FROM = 17;

    /** A move from a search by plies is trusted if that looked so much further than the ordering here would. */
    private static final int FAR_DEEPER = 3;

    /** In ordering by the evaluation, what each reply counts against a move, and more the larger the tree. */
    private static final int REPLY = 118;

    private static final int REPLY_A_SQUARE = 8;
    private static final int OPENING = 12;

    /** A position here and the few beneath it take about as long as so many estimates. */
    private static final int WORK = 3;

    private static final int NONE = -1;
    private static final int ALL = 64;

    private final EndTable table;
    private final Lookahead lookahead;
    private final Effort effort;
    private final boolean hasCompany;
    private final Candidates[] stack = Candidates.stack(ALL + 1);
    private final long[] keysAfter = new long[ALL];

    /** By count of empty squares, the questions that this thread is in the middle of. */
    private final long[] openKeys = new long[ALL + 1];

    private final int[] openAlphas = new int[ALL + 1];
    private Certainty certainty;
    private int rootEmpties;
    private int bestMove;

    /** The count of empty squares of an open question that another thread has answered, and that answer. */
    private int answeredAt;

    private int answer;

    EndSearch(EndTable table, Lookahead lookahead, Effort effort, boolean hasCompany) {
        this.table = table;
        this.lookahead = lookahead;
        this.effort = effort;
        this.hasCompany = hasCompany;
    }

    /** A lower bound on the margin if that is above alpha, and an upper one if not. */
    int test(BitBoard board, int alpha, Certainty wanted) {
        certainty = wanted;
        rootEmpties = board.empties();
        answeredAt = NONE;
        return test(board.own(), board.opposing(), board.empty(), alpha);
    }

    private int test(long own, long opposing, long empty, int alpha) {
        int empties = Long.bitCount(empty);
        if (empties < ORDERS_FROM) {
            return FewSquares.test(own, opposing, empty, alpha);
        }
        effort.spend(WORK);
        int most = Bits.mostMargin(own, opposing, empty, alpha);
        if (most <= alpha) {
            return most;
        }
        long moves = Bits.moves(own, opposing, empty);
        if (moves == 0) {
            return Bits.moves(opposing, own, empty) == 0
                    ? Bits.finalMargin(own, opposing, empty)
                    : -test(opposing, own, empty, -alpha - 1);
        }
        return empties < TABLE_FROM
                ? testPlainly(own, opposing, empty, moves, alpha)
                : testWithTable(own, opposing, empty, moves, alpha);
    }

    private int testPlainly(long own, long opposing, long empty, long moves, int alpha) {
        Candidates candidates = stack[Long.bitCount(empty)].of(own, opposing);
        rankByShape(empty, moves, candidates);
        int best = -UNBOUNDED;
        while (best <= alpha && !candidates.isEmpty()) {
            int square = candidates.takeBest();
            long disc = 1L << square;
            long flips = candidates.flips(square);
            best = Math.max(best, -FewSquares.test(opposing ^ flips, own ^ flips ^ disc, empty ^ disc, -alpha - 1));
        }
        return best;
    }

    private int testWithTable(long own, long opposing, long empty, long moves, int alpha) {
        int empties = Long.bitCount(empty);
        long key = BitBoard.key(own, opposing);
        long known = table.find(key, empties);
        int value = EndTable.answer(known, certainty, alpha);
        if (value != UNBOUNDED || empties >= SHARES_FROM && isPointless(empties)) {
            return value;
        }
        int side = certainty != Certainty.EXACT && empties >= CUTS_FROM && empties < rootEmpties
                ? probableSide(own, opposing, empty, alpha)
                : 0;
        if (side != 0) {
            return side > 0 ? alpha + 1 : alpha;
        }
        openKeys[empties] = key;
        openAlphas[empties] = alpha;
        stack[empties].of(own, opposing);
        int first = empties < PROBES_REPLIES_FROM ? BitBoard.PASS : provenByTable(empties, moves, alpha);
        first = first == BitBoard.PASS ? EndTable.move(known) : first;
        if (first == BitBoard.PASS && empties >= LOOKS_AHEAD_FROM) {
            first = lookahead.knownMove(own, opposing, orderingDepth(empties) + FAR_DEEPER);
        }
        value = testMoves(own, opposing, empty, moves, alpha, first);
        if (answeredAt == empties) {
            answeredAt = NONE;
            return answer;
        }
        if (answeredAt == NONE && !effort.isStopped()) {
            // Beneath the cuts every search is exact.
            table.store(key, empties, empties < CUTS_FROM ? Certainty.EXACT : certainty, alpha, value, bestMove);
        }
        return value;
    }

    /** Whether the search has been stopped, or another thread has answered a question that this one is only part of. */
    private boolean isPointless(int empties) {
        for (int open = rootEmpties; hasCompany && answeredAt == NONE && open > empties; open--) {
            answer = EndTable.answer(table.find(openKeys[open], open), certainty, openAlphas[open]);
            answeredAt = answer == UNBOUNDED ? NONE : open;
        }
        answeredAt = effort.isStopped() ? ALL : answeredAt;
        return answeredAt != NONE;
    }

    private int probableSide(long own, long opposing, long empty, int alpha) {
        int empties = Long.bitCount(empty);
        int shallow = Math.max(0, (empties - 8) / 4 * 2 + empties % 2);
        int middle = alpha * Weights.DISC + Weights.DISC / 2;
        int margin = (int) (certainty.deviations() * lookahead.spreads().toTheEnd(shallow));
        int lead = lookahead.value(own, opposing, empty, 0, 0, 1) - middle;
        if (Math.abs(lead) > (certainty.deviations() + 1) * lookahead.spreads().toTheEnd(0)) {
            return Integer.signum(lead);
        }
        int bar = lead > 0 ? middle + margin : middle - margin;
        return lookahead.value(own, opposing, empty, shallow, bar, bar + 1) > bar == lead > 0
                ? Integer.signum(lead)
                : 0;
    }

    /** A move that is already known to give more than alpha, or else a pass. */
    private int provenByTable(int empties, long moves, int alpha) {
        // With the keys ready, the look-ups wait for memory together and not in turn.
        for (long left = moves; left != 0; left &= left - 1) {
            int square = Long.numberOfTrailingZeros(left);
            keysAfter[square] = stack[empties].keyAfter(square);
        }
        for (long left = moves; left != 0; left &= left - 1) {
            int square = Long.numberOfTrailingZeros(left);
            if (EndTable.answer(table.find(keysAfter[square], empties - 1), certainty, -alpha - 1) < -alpha) {
                return square;
            }
        }
        return BitBoard.PASS;
    }

    /** Tries the first move given, unless it is a pass, before it spends anything on ranking the rest. */
    private int testMoves(long own, long opposing, long empty, long moves, int alpha, int first) {
        int empties = Long.bitCount(empty);
        Candidates candidates = stack[empties];
        long unranked = moves;
        if (first != BitBoard.PASS && (moves >>> first & 1) != 0) {
            candidates.offer(first, 0);
            unranked ^= 1L << first;
        }
        long deferred = 0;
        int best = -UNBOUNDED;
        int bestSquare = first;
        while ((!candidates.isEmpty() || (unranked | deferred) != 0) && best <= alpha && answeredAt == NONE) {
            if (candidates.isEmpty() && unranked != 0) {
                rank(own, opposing, empty, unranked, alpha);
                unranked = 0;
            }
            boolean fresh = !candidates.isEmpty();
            int square = fresh ? candidates.takeBest() : Long.numberOfTrailingZeros(deferred);
            // The likeliest move is every thread's: if it is enough, the others are wasted.
            boolean shared = hasCompany && fresh && empties > SHARES_FROM && best != -UNBOUNDED;
            long key = shared ? candidates.keyAfter(square) : 0;
            if (shared && !table.claim(key)) {
                deferred |= 1L << square;
                continue;
            }
            deferred &= ~(1L << square);
            long flips = candidates.flips(square);
            int value = -test(opposing ^ flips, own ^ flips ^ 1L << square, empty ^ 1L << square, -alpha - 1);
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

    /** Moves that leave few replies and few openings come first, and then corners and odd quarters. */
    private static void rankByShape(long empty, long moves, Candidates candidates) {
        long odd = Bits.oddQuarters(empty);
        for (long left = moves; left != 0; left &= left - 1) {
            long disc = Long.lowestOneBit(left);
            int square = Long.numberOfTrailingZeros(left);
            int rank = -25 * Bits.withCornersTwice(candidates.repliesTo(square, empty))
                    - 3 * candidates.openingsAfter(square, empty)
                    + 15 * Long.bitCount(disc & Bits.CORNERS)
                    + 3 * Long.bitCount(disc & odd);
            candidates.offer(square, rank);
        }
    }

    private void rank(long own, long opposing, long empty, long moves, int alpha) {
        int empties = Long.bitCount(empty);
        Candidates candidates = stack[empties];
        if (empties < ESTIMATES_FROM || Long.bitCount(moves) < 2) {
            rankByShape(empty, moves, candidates);
            return;
        }
        int depth = orderingDepth(empties);
        int floor = (alpha - 20) * Weights.DISC;
        int ceiling = (alpha + 30) * Weights.DISC;
        int reply = REPLY + REPLY_A_SQUARE * (empties - ESTIMATES_FROM);
        lookahead.standAt(own, opposing);
        for (long left = moves; left != 0; left &= left - 1) {
            int square = Long.numberOfTrailingZeros(left);
            long flips = candidates.flips(square);
            int value = lookahead.valueOfMove(own, opposing, empty, square, flips, depth, floor, ceiling);
            int replies = Bits.withCornersTwice(candidates.repliesTo(square, empty));
            candidates.offer(square, value - reply * replies - OPENING * candidates.openingsAfter(square, empty));
        }
    }

    private static int orderingDepth(int empties) {
        return Math.max(0, (empties - LOOKS_AHEAD_FROM + 2) / 2);
    }
}

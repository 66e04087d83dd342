package lineardom.domination.computer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import lineardom.domination.rules.Board;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Rules;
import lineardom.search.Hashing;
import lineardom.search.Ranking;
import lineardom.search.Searchable;

/**
 * A game of Linear Domination on bitboards, with make and unmake, for the alpha-beta search. The referee would be too
 * slow for that. Unlike the referee, this does not validate moves. A move is a line's number in the {@link LineTable},
 * or the number after the last line for a pass.
 *
 * <p>A line is <i>live</i> if it could be valid now or later, and <i>open</i> if it is valid now. It is <i>barred</i>
 * while an earlier play forbids it. Its <i>gain</i> is what it adds to its player's lead in cells. Values are in half
 * cells, so that an estimate can count half of a gain.
 */
final class FastGame implements Searchable {
    /** One cell is worth this many units of value. */
    static final int HALVES = 2;

    private final LineTable table;
    private final Rules rules;
    private final Breadth breadth;
    private final int pass;

    /** Plays made before the search still bar some cells. For each cell, this is how many plies that lasts. */
    private final int[] playsBarred;

    private final boolean hasBarsBetweenLines;

    /** This mask is all ones if a line's ends must be empty, and zero if they may be marked. */
    private final long emptyEndsMask;

    private final List<Ply> plies = new ArrayList<>();
    /** This is scratch space for the marked cells, so that a move need not allocate it. */
    private final long[] marked;

    /** These moves are not tried at the root, so that a review can find the best of the others. */
    private final BitSet leftOut = new BitSet();

    private int depth;
    private Ply now;

    /** This counts the lines examined, which is the unit of the search budget. */
    private long work;

    /**
     * The limits of forward pruning at each position.
     *
     * @param reranked how many of the moves that gain most are ranked again, allowing for their best reply
     * @param searched how many of those are then searched
     */
    record Breadth(int reranked, int searched) {
        static final Breadth FULL = new Breadth(Integer.MAX_VALUE, Integer.MAX_VALUE);
    }

    FastGame(Situation situation, List<Line> liveLines, Breadth breadth) {
        Board board = situation.board();
        this.table = new LineTable(situation, liveLines);
        this.rules = situation.rules();
        this.breadth = breadth;
        this.pass = table.size();
        this.playsBarred = IntStream.range(0, board.size() * board.size())
                .map(cell -> situation.validator().recentEnds().playsBarred(board.cellAt(cell)))
                .toArray();
        this.hasBarsBetweenLines = table.hasBarsBetweenLines();
        this.emptyEndsMask = rules.needsEmptyEnds() ? -1L : 0;
        this.marked = new long[table.words()];
        now = plyAt(0);
        for (int cell = 0; cell < playsBarred.length; cell++) {
            if (!board.isEmpty(board.cellAt(cell))) {
                boolean own = board.belongsTo(situation.toPlay(), board.cellAt(cell));
                LineTable.add(own ? now.own : now.opposing, 0, cell);
                now.lead += own ? 1 : -1;
            }
        }
        Arrays.setAll(
                now.closed, word -> (now.own[word] | now.opposing[word]) & emptyEndsMask | now.inheritedBars[word]);
        now.live = IntStream.range(0, table.size()).toArray();
        now.liveCount = table.size();
        now.passes = situation.passes();
    }

    /** Leaves the given plays out of the moves at the root, and returns this game. */
    FastGame without(List<Play> plays) {
        for (int move = 0; move <= pass; move++) {
            boolean reversed = !rules.orderOfEndsMatters()
                    && move != pass
                    && plays.contains(table.line(move).reversed());
            leftOut.set(move, reversed || plays.contains(playOf(move)));
        }
        return this;
    }

    Play playOf(int move) {
        return move == pass ? Play.PASS : table.line(move);
    }

    int lead() {
        return now.lead;
    }

    /** With no line left to draw only passes remain, so the score is final. */
    @Override
    public boolean isOver() {
        return now.liveCount == 0 || now.passes >= rules.passesToEnd() || endsOnAFullBoard();
    }

    /**
     * Evaluates the position as the mover's lead plus half the gain of its best line. The sides gain by turns, so
     * having the move is worth about half of a gain.
     */
    @Override
    public int value() {
        int bestGain = 0;
        if (!isOver()) {
            work += now.liveCount;
            for (int i = 0; i < now.liveCount; i++) {
                if (isOpen(now.live[i], now, depth)) {
                    bestGain = Math.max(bestGain, table.gain(now.live[i], now.own, now.opposing));
                }
            }
        }
        return HALVES * now.lead + bestGain;
    }

    /**
     * Orders the moves by their gain less that of the best reply. A full search also prefers moves that leave few
     * replies, since those are the quickest to prove or refute (fastest-first ordering).
     */
    @Override
    public int[] moves(int depthLeft) {
        // At the last ply, searching a move costs no more than looking at its replies to rank it would.
        boolean reranks = depthLeft > 1;
        Ranking byGain = new Ranking(Math.min(now.liveCount + 1, reranks ? breadth.reranked() : breadth.searched()));
        for (int i = 0; i < now.liveCount; i++) {
            int line = now.live[i];
            if (isOpen(line, now, depth) && (depth > 0 || !leftOut.get(line))) {
                byGain.offer(line, table.gain(line, now.own, now.opposing));
            }
        }
        if (depth > 0 || !leftOut.get(pass)) {
            byGain.offer(pass, 0);
        }
        work += now.liveCount;
        int[] candidates = byGain.moves();
        if (!reranks || candidates.length == 1) {
            return candidates;
        }
        Ranking byScore = new Ranking(depth == 0 ? candidates.length : Math.min(candidates.length, breadth.searched()));
        for (int move : candidates) {
            byScore.offer(move, orderingScoreOf(move));
        }
        return byScore.moves();
    }

    @Override
    public void make(int move) {
        Ply next = prepare(move);
        if (next.live.length < now.liveCount) {
            next.live = new int[now.liveCount];
        }

        for (int word = 0; word < marked.length; word++) {
            marked[word] = (next.own[word] | next.opposing[word]) & emptyEndsMask;
        }
        int barred = directionBarredBy(move);
        int count = 0;
        for (int i = 0; i < now.liveCount; i++) {
            int line = now.live[i];
            if (!table.hasEndIn(line, marked) && table.direction(line) != barred) {
                next.live[count++] = line;
            }
        }
        work += now.liveCount;
        next.liveCount = count;
        next.passes = move == pass ? now.passes + 1 : 0;
        next.directionsKey = barred < 0 ? now.directionsKey : now.directionsKey + Hashing.mix(barred);
        now = next;
        depth++;
    }

    @Override
    public void unmake() {
        now = plies.get(--depth);
    }

    @Override
    public long key() {
        // The bars of plays made before the search expire during its first K plies, so until then the depth is part of
        // the position.
        long key = Hashing.mix(now.directionsKey + now.passes + ((long) Math.min(depth, rules.window()) << 8));
        for (int word = 0; word < table.words(); word++) {
            key = Hashing.mix(Hashing.mix(key ^ now.own[word]) ^ now.opposing[word]);
        }
        for (int age = 0; age < Math.min(depth, rules.window()); age++) {
            key = Hashing.mix(key ^ plies.get(depth - age).move);
        }
        return key;
    }

    @Override
    public long work() {
        return work;
    }

    private int orderingScoreOf(int move) {
        Ply next = prepare(move);
        int barred = directionBarredBy(move);
        int bestReply = 0;
        int replies = 0;
        for (int i = 0; i < now.liveCount; i++) {
            int line = now.live[i];
            if (isOpen(line, next, depth + 1) && table.direction(line) != barred) {
                bestReply = Math.max(bestReply, table.gain(line, next.own, next.opposing));
                replies++;
            }
        }
        work += now.liveCount;
        int gain = -next.lead - now.lead;
        // A pruned search drops the moves that it ranks low, so there the number of replies must not count.
        return gain - bestReply - (breadth == Breadth.FULL ? replies : 0);
    }

    /** Fills in the next ply's cells and lead, which is all that ranking a move needs. */
    private Ply prepare(int move) {
        Ply next = plyAt(depth + 1);
        next.move = move;
        next.lead = -now.lead - (move == pass ? 0 : table.gain(move, now.own, now.opposing));
        for (int word = 0; word < table.words(); word++) {
            long drawn = move == pass ? 0 : table.cells(move, word);
            next.own[word] = now.opposing[word] & ~drawn;
            next.opposing[word] = now.own[word] | drawn;
            long closed = (next.own[word] | next.opposing[word]) & emptyEndsMask | next.inheritedBars[word];
            for (int age = 0; age <= depth && age < rules.window(); age++) {
                int recent = plies.get(depth + 1 - age).move;
                closed |= recent == pass ? 0 : table.bars(recent, word);
            }
            next.closed[word] = closed;
        }
        return next;
    }

    /** Tells whether a live line is valid in the given ply, which is {@code plyDepth} moves from the root. */
    private boolean isOpen(int line, Ply ply, int plyDepth) {
        return !table.hasEndIn(line, ply.closed) && !(hasBarsBetweenLines && isBarredByALine(line, plyDepth));
    }

    private boolean isBarredByALine(int line, int plyDepth) {
        for (int age = 0; age < Math.min(plyDepth, rules.window()); age++) {
            int recent = plies.get(plyDepth - age).move;
            if (recent != pass && table.barsLine(recent, line)) {
                return true;
            }
        }
        return table.playsBarred(line) > plyDepth;
    }

    private boolean endsOnAFullBoard() {
        // Where ends must be empty, a full board has no live line, so its cells need not be counted.
        if (emptyEndsMask != 0) {
            return false;
        }
        int cells = 0;
        for (int word = 0; word < table.words(); word++) {
            cells += Long.bitCount(now.own[word] | now.opposing[word]);
        }
        return rules.endsOnAFullBoard() && cells == rules.size() * rules.size();
    }

    /** Returns the number of the direction that the move bars for the rest of the game, or -1 if there is none. */
    private int directionBarredBy(int move) {
        return move == pass || rules.anglesLapse() ? -1 : table.directionBarredBy(move);
    }

    private Ply plyAt(int index) {
        if (index == plies.size()) {
            Ply ply = new Ply(table.words());
            for (int cell = 0; cell < playsBarred.length; cell++) {
                if (playsBarred[cell] > index) {
                    LineTable.add(ply.inheritedBars, 0, cell);
                }
            }
            plies.add(ply);
        }
        return plies.get(index);
    }
}

package lineardom.search;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AlphaBetaTest {
    /** Take one to three stones; whoever takes the last wins. A multiple of four is lost for the side to move. */
    private static final class Stones implements Searchable {
        private final Deque<Integer> piles = new ArrayDeque<>();
        private long work;

        Stones(int stones) {
            piles.push(stones);
        }

        @Override
        public boolean isOver() {
            return piles.peek() == 0;
        }

        @Override
        public int value() {
            return isOver() ? -1 : 0;
        }

        @Override
        public int[] moves(int depth) {
            return IntStream.rangeClosed(1, Math.min(3, piles.peek())).toArray();
        }

        @Override
        public void make(int move) {
            work++;
            piles.push(piles.peek() - move);
        }

        @Override
        public void unmake() {
            piles.pop();
        }

        @Override
        public long key() {
            return Hashing.mix(piles.peek());
        }

        @Override
        public long work() {
            return work;
        }
    }

    @Test
    void solvingLeavesAMultipleOfFourAndTheTableKeepsItCheap() {
        AlphaBeta search = searchOf(new Stones(203));
        assertEquals(Optional.of(new AlphaBeta.Choice(3, 1)), search.solve(10_000, positions -> {}));
    }

    @Test
    void solvingGivesUpAtItsLimit() {
        assertEquals(Optional.empty(), searchOf(new Stones(203)).solve(50, positions -> {}));
    }

    @Test
    void deepeningStopsOnceTheValueIsExact() {
        Stones stones = new Stones(22);
        assertEquals(new AlphaBeta.Choice(2, 1), searchOf(stones).deepen(1, Long.MAX_VALUE));
        assertTrue(stones.work() < 2000);
    }

    @Test
    void deepeningReachesItsLeastDepthWithNoWorkToSpend() {
        assertEquals(new AlphaBeta.Choice(2, 1), searchOf(new Stones(6)).deepen(3, 0));
    }

    @Test
    void deepeningKeepsToItsWork() {
        Stones stones = new Stones(900);
        searchOf(stones).deepen(1, 1000);
        assertTrue(stones.work() >= 500 && stones.work() < 1010, "work: " + stones.work());
    }

    @Test
    void theLineOfPlayAlwaysLeavesAMultipleOfFour() {
        AlphaBeta search = searchOf(new Stones(9));
        search.solve(10_000, positions -> {});

        List<Integer> line = search.line(3);

        assertEquals(List.of(1, 4), List.of(line.get(0), line.get(1) + line.get(2)));
    }

    @Test
    void aSearchEndsWhenItIsToldToStop() {
        AlphaBeta stopped = searchOf(new Stones(900));
        AlphaBeta whole = searchOf(new Stones(900));

        stopped.deepen(60, 0, () -> true);
        whole.deepen(60, 0);

        assertTrue(stopped.positions() < whole.positions() / 2, stopped.positions() + " of " + whole.positions());
    }

    /** @deprecated This tests a deprecated method, and goes when that does. */
    @Test
    @Deprecated
    void afterStopSolvingGivesUp() {
        AlphaBeta search = searchOf(new Stones(203));

        search.stop();

        assertEquals(Optional.empty(), search.solve(10_000, positions -> {}));
    }

    /** @deprecated This tests a deprecated method, and goes when that does. */
    @Test
    @Deprecated
    void afterStopDeepeningGivesTheBestMoveOfTheFirstPly() {
        AlphaBeta search = searchOf(new Stones(3));
        AlphaBeta deep = searchOf(new Stones(900));

        search.stop();
        deep.stop();
        deep.deepen(1, Long.MAX_VALUE);

        assertEquals(new AlphaBeta.Choice(3, 1), search.deepen(1, Long.MAX_VALUE));
        assertTrue(deep.positions() < 10, "positions: " + deep.positions());
    }

    private static AlphaBeta searchOf(Searchable game) {
        return new AlphaBeta(game, new TranspositionTable(12));
    }
}

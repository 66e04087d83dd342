package lineardom.othello.computer;

import static lineardom.othello.computer.Positions.after;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lineardom.othello.rules.Boards;
import lineardom.othello.rules.Square;
import lineardom.othello.rules.Start;
import org.junit.jupiter.api.Test;

class NetworkTest {
    @Test
    void theUsualNetworkServesTheOpenBoardAndTheMiddleOfOneEdge() {
        assertEquals(Network.USUAL, Network.of(0));
        for (String squares : List.of("h4 h5", "a4 a5", "d1 e1", "d8 e8")) {
            assertEquals(Network.USUAL, Network.of(walls(squares)), squares);
        }
    }

    @Test
    void anyOtherUnplayableSquaresHaveTheNetworkForWalls() {
        for (String squares : List.of("h4", "a1", "h3 h4", "h4 h5 c3", "h4 h5 a4 a5")) {
            assertEquals(Network.WALLED, Network.of(walls(squares)), squares);
        }
    }

    @Test
    void amongRandomWallsTheirNetworkComesCloserToTheExactMargin() {
        Random random = new Random(1);
        List<BitBoard> endings =
                Stream.generate(() -> after(10, 4, random)).limit(2000).toList();

        assertTrue(squaredError(Network.WALLED, endings) < 0.9 * squaredError(Network.USUAL, endings));
    }

    @Test
    void theIncrementalUpdateAgreesWithAFreshOne() {
        Random random = new Random(1);
        for (Start start : Start.values()) {
            BitBoard board = BitBoard.of(Boards.started(start, random.nextInt(5), random));
            PatternIndices patterns = new PatternIndices(PatternLayout.of(board.unplayable()));
            patterns.set(board.own(), board.opposing());
            for (int ply = 0; !board.isOver(); ply++) {
                long[] rows = patterns.rows(ply, board.own(), board.opposing(), board.empty());
                assertEquals(freshValue(board), weightsFor(board).value(rows, board.empties()));

                BitBoard next = board.after(board.options()[random.nextInt(board.options().length)]);
                patterns.move(ply, board.empty() ^ next.empty(), board.opposing() ^ next.own());
                board = next;
            }
        }
    }

    @Test
    void anEstimateIsTheFreshValueHoweverFewOfTheLinesPositionsWereAskedAbout() {
        Random random = new Random(14);
        BitBoard start = after(20, 2, random);
        Evaluator evaluator = new Evaluator(weightsFor(start), PatternLayout.of(start.unplayable()));
        evaluator.setRoot(start.own(), start.opposing());
        for (int line = 0; line < 300; line++) {
            BitBoard board = start;
            int plies = random.nextInt(6);
            for (int ply = 0; ply < plies; ply++) {
                BitBoard next = board.after(board.options()[random.nextInt(board.options().length)]);
                evaluator.move(ply, board.empty() ^ next.empty(), board.opposing() ^ next.own());
                board = next;
            }

            assertEquals(
                    freshValue(board) + weightsFor(board).sigma().tempo(),
                    evaluator.value(board.own(), board.opposing(), board.empty(), plies));
        }
    }

    @Test
    void oddAndEvenDepthsAgreeOnAverage() {
        Random random = new Random(15);
        double flattery = IntStream.range(0, 300)
                .mapToDouble(round -> {
                    BitBoard board = after(30 + round % 20, 0, random);
                    RootSearch root =
                            new RootSearch(SearchTables.of(board, 10, 1).midgame(NodeBudget.unlimited()), board);
                    return root.deepenTo(3).value() - root.deepenTo(4).value();
                })
                .average()
                .orElseThrow();

        assertEquals(0, flattery / Weights.DISC, 0.7);
    }

    @Test
    void aTurnedBoardHasTheSameValueWithItsWalls() {
        Random random = new Random(10);
        for (int round = 0; round < 40; round++) {
            BitBoard board = after(10 + round, round % 6, random);
            for (int symmetry = 1; symmetry < BitBoard.SYMMETRIES; symmetry++) {
                assertEquals(freshValue(board), freshValue(board.turned(symmetry)));
            }
        }
    }

    @Test
    void itHasLearntThatADiscBesideAWallOnAnEdgeIsACorner() {
        Random random = new Random(11);
        long wall = 1L << 3;
        long beside = 1L << 4;
        int gain = 0;
        for (int round = 0; round < 30; round++) {
            BitBoard board = after(40, 0, random);
            for (long walls : List.of(wall, 0L)) {
                long own = board.own() & ~wall & ~beside;
                long opposing = board.opposing() & ~wall & ~beside;
                long empty = ~(own | opposing | walls | beside);
                int worth = freshValue(new BitBoard(own | beside, opposing, empty))
                        - freshValue(new BitBoard(own, opposing | beside, empty));
                gain += walls == 0 ? -worth : worth;
            }
        }
        assertTrue(gain > 30 * 3 * Weights.DISC, "gain " + gain);
    }

    private static Weights weightsFor(BitBoard board) {
        return Network.of(board.unplayable()).weights();
    }

    private static int freshValue(BitBoard board) {
        return valueBy(Network.of(board.unplayable()), board);
    }

    private static int valueBy(Network network, BitBoard board) {
        PatternIndices patterns = new PatternIndices(PatternLayout.of(board.unplayable()));
        patterns.set(board.own(), board.opposing());
        return network.weights().value(patterns.rows(0, board.own(), board.opposing(), board.empty()), board.empties());
    }

    private static double squaredError(Network network, List<BitBoard> boards) {
        return boards.stream()
                .mapToDouble(board -> (double) valueBy(network, board) / Weights.DISC
                        - Endgame.solve(board, () -> {}).margin())
                .map(error -> error * error)
                .sum();
    }

    private static long walls(String squares) {
        return Stream.of(squares.split(" "))
                .mapToLong(name -> 1L << Square.named(name).orElseThrow().index())
                .sum();
    }
}

package lineardom.othello.computer;

import static lineardom.Run.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import lineardom.Run;
import lineardom.othello.computer.Expert.Judgement;
import lineardom.othello.computer.GameAnalysis.Row;
import lineardom.othello.records.GameRecord;
import lineardom.othello.records.MoveListReader;
import lineardom.othello.records.PositionText;
import lineardom.othello.records.Snapshot;
import lineardom.othello.rules.Square;
import lineardom.othello.text.BitBoards;
import lineardom.othello.text.VariationText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameAnalysisTest {
    private static final Path CLOSE_GAME = Path.of("src/test/resources/as-written/close-game.txt");
    private static final Path MANY_PASSES = Path.of("src/test/resources/as-written/many-passes.obf");
    private static final Expert.Budget QUICK = new Expert.Budget(20_000, 10);

    private record Game(List<BitBoard> positions, List<Square> moves) {
        static Game of(String moveList) {
            GameRecord game = MoveListReader.recordOf(moveList.strip(), Snapshot.STANDARD);
            return new Game(game.beforeEachMove().stream().map(BitBoards::of).toList(), game.moves());
        }

        static Game playedAtRandom(BitBoard start, Random random) {
            Game game = new Game(new ArrayList<>(), new ArrayList<>());
            for (BitBoard now = start; !now.isOver(); ) {
                int move = now.options()[random.nextInt(now.options().length)];
                if (move != BitBoard.PASS) {
                    game.positions.add(now);
                    game.moves.add(new Square(move));
                }
                now = now.after(move);
            }
            return game;
        }

        Game part(int from, int to) {
            return new Game(positions.subList(from, to), moves.subList(from, to));
        }

        List<Row> analysed(Expert.Budget budget) {
            return GameAnalysis.of(positions, moves, budget, () -> false, done -> {});
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "2, 0", "3, 2", "4, 6"})
    void eachRowAgreesWithTheNext(long seed, int unplayable) {
        Random random = new Random(seed);
        Game game = Game.playedAtRandom(Positions.after(60, unplayable, random), random);

        List<Row> rows = game.analysed(QUICK);

        assertEquals(game.moves(), rows.stream().map(row -> row.played().move()).toList());
        for (Row row : rows) {
            assertTrue(row.best().value() >= row.played().value());
            assertEquals(
                    row.best().value() == row.played().value(),
                    row.best().move().equals(row.played().move()));
            assertEquals(row.best().exact(), row.noise() == 0);
        }
        for (int at = 0; at + 1 < rows.size(); at++) {
            Judgement played = rows.get(at).played();
            Judgement next = rows.get(at + 1).best();
            boolean turnChanges = played.position().after(played.move().index()).equals(next.position());
            assertEquals(turnChanges ? -next.value() : next.value(), played.value(), 0.001);
            assertEquals(next.exact(), played.exact());
        }
    }

    @Test
    void whateverIsCalledExactIsTheSolversMarginWhetherOrNotTheGameIsFinished() {
        Random random = new Random(5);
        for (int games = 0; games < 12; games++) {
            Game whole = Game.playedAtRandom(Positions.after(16, games % 3, random), random);
            for (Row row : whole.part(0, whole.moves().size() - games).analysed(QUICK)) {
                BitBoard position = row.best().position();
                assertTrue(row.best().exact() || position.empties() > QUICK.exactFrom());
                if (row.best().exact()) {
                    assertEquals(margin(position), row.best().value());
                    assertLineEndsAsValued(row.best());
                }
                if (row.played().exact()) {
                    assertEquals(
                            -margin(position.after(row.played().move().index())),
                            row.played().value());
                    assertLineEndsAsValued(row.played());
                }
            }
        }
    }

    @Test
    void aProvedMoveIsNotAProvedBestMoveWhileItsAlternativesAreOnlyEstimated() {
        // The last move takes every white disc.
        Row last = Game.of("d3c3b3d2e1d6d7e3f4").analysed(QUICK).get(8);

        assertEquals(64, last.played().value());
        assertTrue(last.played().exact());
        assertFalse(last.best().exact());
    }

    @Test
    void aMoveThatTheRestOfTheGameShowsToBePerfectLosesNothing() throws IOException {
        // At move 34, c1 and c2 are both worth exactly two discs.
        List<Row> rows = Game.of(Files.readString(CLOSE_GAME)).part(33, 60).analysed(Expert.Budget.USUAL);

        assertEquals("c1", rows.get(0).best().move().toString());
        assertEquals(2, rows.get(0).played().value());
        assertTrue(rows.stream()
                .allMatch(row -> row.best().exact() || row.best().position().empties() > 20));
    }

    @Test
    void theFourFirstMovesAreEquallyGood() {
        for (String move : List.of("d3", "c4", "f5", "e6")) {
            assertEquals(
                    move, Game.of(move).analysed(QUICK).get(0).best().move().toString());
        }
    }

    @Test
    void theRowsAreTheSameOnOneThreadAsOnMany() throws IOException, InterruptedException, ExecutionException {
        Game game = Game.of(Files.readString(CLOSE_GAME));
        List<List<Row>> results = new ArrayList<>();
        for (int threads : List.of(1, 6)) {
            ForkJoinPool pool = new ForkJoinPool(threads);
            results.add(pool.submit(() -> game.analysed(QUICK)).get());
            pool.shutdown();
        }

        assertEquals(results.get(0), results.get(1));
    }

    @Test
    void progressCountsEveryMoveOnceAndAStoppedAnalysisHasNoRows() throws IOException {
        Game game = Game.of(Files.readString(CLOSE_GAME));
        List<Integer> counts = new CopyOnWriteArrayList<>();

        GameAnalysis.of(game.positions(), game.moves(), QUICK, () -> false, counts::add);
        assertEquals(IntStream.rangeClosed(1, 60).boxed().toList(), counts);

        counts.clear();
        assertEquals(
                List.of(),
                GameAnalysis.of(game.positions(), game.moves(), QUICK, () -> counts.size() > 5, counts::add));
    }

    @Test
    void aLineOfPlayShowsItsPasses() throws IOException {
        // Black has no reply to a2, e7 or f7.
        BitBoard position =
                BitBoards.of(PositionText.read(Files.readString(MANY_PASSES).strip(), List.of()));
        Judgement best = new Expert(position, Expert.Budget.USUAL, () -> false).best();

        assertContains("a2 -- e7 -- f7 -- h5 h7", VariationText.line(best));
        assertContains("a2 (exactly +56 discs, expecting -- e7 -- f7 -- h5 h7", VariationText.described(best));
        assertContains(
                "\n  a2 -- e7 -- f7 -- h5 h7",
                Run.of("othello", "review", MANY_PASSES).out());
    }

    @Test
    void solveShowsPassesOnATerminalAndAPlainMoveListOffOne() {
        Object[] command = {"othello", "solve", "--line", MANY_PASSES.toAbsolutePath()};

        assertContains(
                "a2 +56 a2 -- e7 -- f7 -- h5 h7",
                Run.atTerminal(Path.of(""), "", command).out());
        assertContains("a2 +56 a2 e7 f7 h5 h7", Run.of(command).out());
    }

    private static int margin(BitBoard position) {
        return Endgame.solve(position, () -> {}).margin();
    }

    private static void assertLineEndsAsValued(Judgement judgement) {
        BitBoard now = judgement.position();
        int sign = 1;
        for (Square move : judgement.line()) {
            if (now.moves() == 0) {
                now = now.after(BitBoard.PASS);
                sign = -sign;
            }
            assertTrue(now.allows(move.index()));
            now = now.after(move.index());
            sign = -sign;
        }
        assertTrue(now.isOver());
        assertEquals(sign * margin(now), judgement.value());
    }
}

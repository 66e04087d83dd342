package lineardom.domination.grading;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import lineardom.domination.Script;
import lineardom.domination.rules.Cell;
import lineardom.domination.rules.Outcome;
import lineardom.domination.rules.Reading;
import lineardom.domination.rules.Referee;
import lineardom.domination.rules.Rules;
import lineardom.domination.rules.Turn;
import lineardom.search.Hashing;

/** One move file played under every reading, once for the whole class, so that an output has only to be looked up. */
final class ReadingIndex {
    static final List<Reading> READINGS = Reading.all();
    static final String LIMITS = "above N=100 or 1,000 plays";

    private static final int LARGEST_SIZE = 100;
    private static final int MOST_PLAYS = 1000;

    /** By the fingerprint of all the boards, and of the last alone: the places of the readings that give it. */
    private final Map<Long, BitSet> byBoards = new HashMap<>();

    private final Map<Long, BitSet> byLastBoard = new HashMap<>();

    ReadingIndex(Script game, IntConsumer progress) {
        for (int reading = 0; reading < READINGS.size(); reading++) {
            add(game, reading);
            progress.accept(reading);
        }
    }

    static boolean canSearch(Script game) {
        return game.rules().size() <= LARGEST_SIZE && game.plays().size() <= MOST_PLAYS;
    }

    /** The readings under which the printout, which must have a board, would pass. */
    BitSet reproducing(Printout printout) {
        BitSet readings = new BitSet();
        for (Way way : Way.values()) {
            long boards = 0;
            for (Printout.Shown shown : printout.afterTheStart()) {
                boards = Hashing.mix(boards + shown.grid().read(way).fingerprint());
            }
            readings.or(
                    printout.showsOneBoard()
                            ? byLastBoard.getOrDefault(printout.last().read(way).fingerprint(), new BitSet())
                            : byBoards.getOrDefault(boards, new BitSet()));
        }
        return readings;
    }

    private void add(Script game, int reading) {
        int size = game.rules().size();
        Referee referee = new Referee(new Rules(size, game.rules().window(), READINGS.get(reading)));
        long[] parts = new long[size * size];
        long board = 0;
        long boards = 0;
        for (int play = 0; play < game.plays().size() && !referee.isOver(); play++) {
            Turn turn = referee.play(game.plays().get(play));
            if (turn.outcome() instanceof Outcome.Drawn drawn && drawn.gain() > 0) {
                for (Cell cell : drawn.cells()) {
                    int index = referee.board().indexOf(cell);
                    board -= parts[index];
                    parts[index] = Grid.fingerprintOf(index, Grid.markOf(turn.player()));
                    board += parts[index];
                }
                boards = Hashing.mix(boards + board);
            }
        }
        byBoards.computeIfAbsent(boards, unseen -> new BitSet()).set(reading);
        byLastBoard.computeIfAbsent(board, unseen -> new BitSet()).set(reading);
    }
}

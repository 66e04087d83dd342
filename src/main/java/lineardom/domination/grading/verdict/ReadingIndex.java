package lineardom.domination.grading.verdict;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import lineardom.console.Progress;
import lineardom.domination.grading.expected.BoardOrientation;
import lineardom.domination.grading.expected.BoardSequence;
import lineardom.domination.grading.expected.TestCase;
import lineardom.domination.grading.parse.Printout;
import lineardom.domination.rules.Reading;
import lineardom.domination.rules.Rules;
import lineardom.io.Echo;

/** One move file played under each reading that is asked about, once for the whole class. */
final class ReadingIndex {
    static final List<Reading> READINGS = Reading.all();

    private final TestCase game;
    private final BitSet played = new BitSet();

    /** By all the boards, and by the last alone: the places of the readings that give it. */
    private final Map<BoardSequence, BitSet> byBoards = new HashMap<>();

    private final Map<Long, BitSet> byLastBoard = new HashMap<>();

    ReadingIndex(TestCase game) {
        this.game = game;
    }

    /** Keeps those of the readings under which the printout, which must have a board, would pass. */
    void narrow(BitSet readings, Printout printout, Progress progress) {
        BitSet fresh = (BitSet) readings.clone();
        fresh.andNot(played);
        fresh.stream().forEach(reading -> play(reading, progress));
        BitSet passing = new BitSet();
        for (BoardOrientation way : BoardOrientation.values()) {
            BoardSequence trace = BoardSequence.of(printout.grids(), way);
            passing.or(
                    printout.showsOneBoard()
                            ? byLastBoard.getOrDefault(trace.last(), new BitSet())
                            : byBoards.getOrDefault(trace, new BitSet()));
        }
        readings.and(passing);
    }

    private void play(int reading, Progress progress) {
        progress.update(() ->
                "Playing %s under reading %,d of %,d".formatted(Echo.shortened(game.name()), reading, READINGS.size()));
        BoardSequence trace =
                BoardSequence.of(new Rules(game.size(), game.rules().window(), READINGS.get(reading)), game.plays());
        byBoards.computeIfAbsent(trace, unseen -> new BitSet()).set(reading);
        byLastBoard.computeIfAbsent(trace.last(), unseen -> new BitSet()).set(reading);
        played.set(reading);
    }
}

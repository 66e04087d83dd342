package lineardom.domination.grading;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import lineardom.console.Progress;
import lineardom.domination.grading.printout.Printout;
import lineardom.domination.grading.printout.Way;
import lineardom.domination.rules.Reading;
import lineardom.domination.rules.Rules;
import lineardom.io.Echo;

/** One move file played under each reading that is asked about, once for the whole class. */
final class ReadingIndex {
    static final List<Reading> READINGS = Reading.all();

    private final Assignment game;
    private final BitSet played = new BitSet();

    /** By all the boards, and by the last alone: the places of the readings that give it. */
    private final Map<Trace, BitSet> byBoards = new HashMap<>();

    private final Map<Long, BitSet> byLastBoard = new HashMap<>();

    ReadingIndex(Assignment game) {
        this.game = game;
    }

    /** Keeps those of the readings under which the printout, which must have a board, would pass. */
    void narrow(BitSet readings, Printout printout, Progress progress) {
        BitSet fresh = (BitSet) readings.clone();
        fresh.andNot(played);
        fresh.stream().forEach(reading -> play(reading, progress));
        BitSet passing = new BitSet();
        for (Way way : Way.values()) {
            Trace trace = Trace.of(printout, way);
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
        Trace trace = Trace.of(new Rules(game.size(), game.rules().window(), READINGS.get(reading)), game.plays());
        byBoards.computeIfAbsent(trace, unseen -> new BitSet()).set(reading);
        byLastBoard.computeIfAbsent(trace.last(), unseen -> new BitSet()).set(reading);
        played.set(reading);
    }
}

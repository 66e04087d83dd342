package lineardom.domination.grading.verdict;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import lineardom.console.Progress;
import lineardom.domination.grading.expected.BoardOrientation;
import lineardom.domination.grading.expected.BoardSequence;
import lineardom.domination.grading.expected.TestCase;
import lineardom.domination.grading.parse.PrintedGame;
import lineardom.domination.rules.Reading;
import lineardom.domination.rules.Rules;
import lineardom.domination.rules.Setting;
import lineardom.io.Echo;

/**
 * Tells under which interpretations of the rules a student's output for one move file would be correct. An
 * interpretation, or {@link Reading}, is one choice for every rule setting, and is identified by its index in {@link
 * #READINGS}. There are thousands, so the file is played under each at most once for the whole class.
 */
final class ReadingIndex {
    static final List<Reading> READINGS = Reading.all();

    /** This maps each reading to the first one that differs from it only in settings that have no effect. */
    private static final int[] EQUIVALENT = equivalents();

    private final TestCase test;
    private final Map<Integer, BoardSequence> played = new HashMap<>();
    private final BitSet indexed = new BitSet();

    /** These map a whole game, and a final board, to the readings that produce it. */
    private final Map<BoardSequence, BitSet> byBoards = new HashMap<>();

    private final Map<Long, BitSet> byLastBoard = new HashMap<>();

    /** Many readings give the same boards, of which one copy is kept. */
    private final Map<BoardSequence, BoardSequence> distinct = new HashMap<>();

    ReadingIndex(TestCase test) {
        this.test = test;
    }

    /** Clears from {@code readings} each one under which the printed game would fail. The game must have a board. */
    void narrow(BitSet readings, PrintedGame printedGame, Progress progress) {
        BitSet fresh = (BitSet) readings.clone();
        fresh.andNot(indexed);
        fresh.stream().forEach(reading -> index(reading, progress));
        BitSet passing = new BitSet();
        for (BoardOrientation orientation : BoardOrientation.values()) {
            BoardSequence boards = BoardSequence.of(printedGame.grids(), orientation);
            passing.or(
                    printedGame.showsOneBoard()
                            ? byLastBoard.getOrDefault(boards.last(), new BitSet())
                            : byBoards.getOrDefault(boards, new BitSet()));
        }
        readings.and(passing);
    }

    private void index(int reading, Progress progress) {
        progress.update(() -> "Playing %s under rule interpretation %,d of %,d"
                .formatted(Echo.shortened(test.name()), reading, READINGS.size()));
        BoardSequence boards = played.computeIfAbsent(EQUIVALENT[reading], index -> {
            Rules rules = new Rules(test.size(), test.rules().window(), READINGS.get(index));
            return distinct.computeIfAbsent(BoardSequence.of(rules, test.plays()), unseen -> unseen);
        });
        byBoards.computeIfAbsent(boards, unseen -> new BitSet()).set(reading);
        byLastBoard.computeIfAbsent(boards.last(), unseen -> new BitSet()).set(reading);
        indexed.set(reading);
    }

    private static int[] equivalents() {
        Map<Reading, Integer> first = new HashMap<>();
        return IntStream.range(0, READINGS.size())
                .map(index -> first.computeIfAbsent(normalised(READINGS.get(index)), unseen -> index))
                .toArray();
    }

    /**
     * Normalises the settings that have no effect. Ties matter only if a stroke takes one cell at each step, and the
     * order of the checks matters only if angles end the game.
     */
    private static Reading normalised(Reading reading) {
        Enum<?> endOn = reading.choiceOf(Setting.END_ON);
        boolean orderMatters = endOn == Rules.EndOn.ANGLE || endOn == Rules.EndOn.EACH_ANGLE;
        Reading plain = reading.choiceOf(Setting.LINE) == Rules.Stroke.NEAREST ? reading : reading.with(Rules.Ties.END);
        return orderMatters ? plain : plain.with(Rules.Order.ANGLE_FIRST);
    }
}

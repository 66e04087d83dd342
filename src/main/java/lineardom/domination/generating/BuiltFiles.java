package lineardom.domination.generating;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import lineardom.domination.rules.Cell;
import lineardom.domination.rules.Direction;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Reading;
import lineardom.domination.rules.Referee;
import lineardom.domination.rules.Rules;

/**
 * Builds files a play at a time. Each play is the one, of many tried, that meets the most purposes not met yet. A seed
 * must give the same files in every release, and a new {@link Purpose} or one more random draw would change them.
 */
final class BuiltFiles {
    private static final int MOST_PLAYS = 36;
    private static final int PLAYS_IN_ALL = 160;
    private static final int LINES_TRIED = 250;

    /** K for each file. The first four have every kind of window. */
    private static final List<Integer> WINDOWS = List.of(3, 0, 1, 4, 2, 3, 4);

    private static final int LARGEST = 12;
    private static final int VALID_ONE_IN = 5;

    /** Most lines test their drawing, so anything else is worth more, and most where its chance seldom comes. */
    private static final Set<Topic> COMMON = Set.of(Topic.LINE, Topic.ROUNDING);

    private static final int RARE = 4;

    /** Less than any purpose, so it decides only where nothing is to be gained at once. */
    private static final double SET_UP = 0.5;

    private final Reading course;
    private final Random random;
    private final Set<Purpose> met = new HashSet<>();

    private BuiltFiles(Reading course, Random random) {
        this.course = course;
        this.random = random;
    }

    /** Adds to the set until it is full. */
    static void addTo(List<TestFile> set, Reading course, Random random, Runnable onEachFile) {
        BuiltFiles builder = new BuiltFiles(course, random);
        int room = Math.min(WINDOWS.size(), TestFile.MOST_IN_A_SET - set.size());
        for (int window : WINDOWS.subList(0, room)) {
            onEachFile.run();
            Draft draft = builder.draft(
                    window,
                    Math.min(MOST_PLAYS, PLAYS_IN_ALL / room),
                    set.size() % 2 == 0 ? Facet.LEVEL : Facet.UPRIGHT);
            List<Purpose> gained = builder.newIn(draft);
            if (!gained.isEmpty()) {
                set.add(pruned(draft.file(), gained));
                builder.met.addAll(gained);
            }
        }
    }

    private Draft draft(int window, int plays, Facet first) {
        Draft draft = new Draft(new Rules(LARGEST - random.nextInt(3), window, course));
        Referee referee = draft.referee();
        // Where level and upright lines bar each other, a file can test only one of them.
        playBest(
                draft,
                line -> Facet.shapeOf(line) == first
                        && referee.validator().faultOf(line).isEmpty(),
                probe -> 0);
        for (int play = 1; play < plays && !referee.isOver(); play++) {
            // Where any two invalid plays end the game, they would otherwise all be one player's.
            boolean valid = random.nextInt(VALID_ONE_IN) == 0;
            playBest(
                    draft,
                    line -> valid ? referee.validator().faultOf(line).isEmpty() : !endsTheGame(referee, line),
                    probe -> setUp(probe, referee));
        }
        // Then the game is ended, by plays that fail other tests too, and one follows that must not be drawn.
        for (int play = 0; play < 2 && !referee.isOver(); play++) {
            playBest(draft, line -> countsTowardTheEnd(referee, line), probe -> 100 * probe.kindsOfFault());
        }
        playBest(draft, line -> true, probe -> 0);
        return draft;
    }

    private void playBest(Draft draft, Predicate<Line> allowed, ToDoubleFunction<Probe> bonus) {
        Map<Purpose, Set<Cell>> held = draft.witnesses();
        held.keySet().removeAll(met);
        LineIdeas ideas = new LineIdeas(draft.referee(), random);
        Probe best = null;
        double most = Double.NEGATIVE_INFINITY;
        for (int tried = 0; tried < LINES_TRIED; tried++) {
            Probe probe = draft.probe(ideas.next());
            // Of two as good, the shorter line leaves more room.
            double worth = gainOf(probe, held)
                    + bonus.applyAsDouble(probe)
                    - probe.drawn().size() / 50.0
                    + random.nextDouble() / 4;
            if (worth > most && allowed.test(probe.line())) {
                most = worth;
                best = probe;
            }
        }
        if (best != null) {
            draft.play(best);
        }
    }

    private int gainOf(Probe probe, Map<Purpose, Set<Cell>> held) {
        Set<Purpose> gained = new HashSet<>();
        int gain = 0;
        for (Probe.Check check : probe.checks()) {
            if (!met.contains(check.purpose()) && !held.containsKey(check.purpose()) && gained.add(check.purpose())) {
                gain += worthOf(check.purpose());
            }
        }
        if (!probe.drawn().isEmpty()) {
            Set<Cell> drawn = new HashSet<>(probe.drawn());
            for (Map.Entry<Purpose, Set<Cell>> purpose : held.entrySet()) {
                boolean covered = !purpose.getValue().isEmpty()
                        && purpose.getValue().size() <= drawn.size()
                        && drawn.containsAll(purpose.getValue());
                gain -= covered ? worthOf(purpose.getKey()) : 0;
            }
        }
        return gain;
    }

    /** Drops the plays at the end that add nothing. */
    private static TestFile pruned(TestFile file, List<Purpose> needed) {
        TestFile shorter =
                new TestFile(file.rules(), file.plays().subList(0, file.plays().size() - 1));
        return Draft.of(shorter).lasting().keySet().containsAll(needed) ? pruned(shorter, needed) : file;
    }

    private List<Purpose> newIn(Draft draft) {
        return draft.lasting().keySet().stream()
                .filter(purpose -> !met.contains(purpose))
                .toList();
    }

    private static int worthOf(Purpose purpose) {
        boolean straight =
                purpose.facets().contains(Facet.LEVEL) || purpose.facets().contains(Facet.UPRIGHT);
        boolean hard = purpose.topic() == Topic.CELL || purpose.topic() == Topic.ANGLE && straight;
        boolean bothStraight =
                purpose.topic() == Topic.LINE && purpose.facets().containsAll(List.of(Facet.LEVEL, Facet.UPRIGHT));
        return COMMON.contains(purpose.topic()) && !bothStraight ? 1 : hard ? RARE * RARE : RARE;
    }

    /**
     * A level or upright line that is drawn, or a rejected one whose ends stay empty, lets rare tests follow. A second
     * line that bars the same angle spoils any still awaited, since neither then decides alone.
     */
    private double setUp(Probe probe, Referee referee) {
        Line line = probe.line();
        if (probe.drawn().isEmpty()) {
            return referee.board().isEmpty(line.start()) && referee.board().isEmpty(line.end()) ? SET_UP : 0;
        }
        if (line.startRow() != line.endRow() && line.startColumn() != line.endColumn()) {
            return 0;
        }
        Direction barred = referee.rules().barredBy(line.direction());
        boolean awaited = !met.contains(
                Purpose.of(Topic.ANGLE, barred.down() == 0 ? Facet.LEVEL : Facet.UPRIGHT, Facet.REVERSED));
        return awaited && referee.validator().barredDirections().containsKey(barred) ? -RARE * RARE : SET_UP;
    }

    private static boolean endsTheGame(Referee referee, Line line) {
        Referee after = referee.copy();
        after.play(line);
        return after.isOver();
    }

    /** Played twice, such a line ends the game. */
    private static boolean countsTowardTheEnd(Referee referee, Line line) {
        Referee after = referee.copy();
        boolean invalid = referee.validator().faultOf(line).isPresent();
        after.play(line);
        return invalid && (after.isOver() || endsTheGame(after, line));
    }
}

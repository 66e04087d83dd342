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
 * Builds move files greedily: each play is the candidate that meets the most coverage goals that are still unmet. A
 * seed must give the same files in every release, and a new {@link CoverageGoal} or one more random draw would change
 * them.
 */
final class GreedyFiles {
    private static final int MOST_PLAYS = 36;
    private static final int PLAYS_IN_ALL = 160;
    private static final int LINES_TRIED = 250;

    /** These are the values of K for the files in turn. The first four include 0, 1 and larger values. */
    private static final List<Integer> WINDOWS = List.of(3, 0, 1, 4, 2, 3, 4);

    private static final int LARGEST = 12;
    private static final int VALID_ONE_IN = 5;

    /** Almost any valid line meets a goal of these topics, so other goals get a higher weight. */
    private static final Set<Topic> COMMON_TOPICS = Set.of(Topic.LINE, Topic.ROUNDING);

    private static final int RARE_WEIGHT = 4;

    /** This bonus is below the weight of any goal, so it only breaks ties in favour of plays that prepare one. */
    private static final double PREPARATION_BONUS = 0.5;

    private final Reading course;
    private final Random random;
    private final Set<CoverageGoal> met = new HashSet<>();

    private GreedyFiles(Reading course, Random random) {
        this.course = course;
        this.random = random;
    }

    /** Adds files to the set, up to {@link TestFile#MOST_IN_A_SET}. */
    static void addTo(List<TestFile> set, Reading course, Random random, Runnable onEachFile) {
        GreedyFiles builder = new GreedyFiles(course, random);
        int room = Math.min(WINDOWS.size(), TestFile.MOST_IN_A_SET - set.size());
        for (int window : WINDOWS.subList(0, room)) {
            onEachFile.run();
            DraftFile draft = builder.draft(
                    window,
                    Math.min(MOST_PLAYS, PLAYS_IN_ALL / room),
                    set.size() % 2 == 0 ? PlayAttribute.HORIZONTAL : PlayAttribute.VERTICAL);
            List<CoverageGoal> gained = builder.newIn(draft);
            if (!gained.isEmpty()) {
                set.add(pruned(draft.file(), gained));
                builder.met.addAll(gained);
            }
        }
    }

    private DraftFile draft(int window, int plays, PlayAttribute first) {
        DraftFile draft = new DraftFile(new Rules(LARGEST - random.nextInt(3), window, course));
        Referee referee = draft.referee();
        // Under some rules horizontal and vertical lines forbid each other, so each file starts with one kind.
        playBest(
                draft,
                line -> PlayAttribute.shapeOf(line) == first
                        && referee.validator().faultOf(line).isEmpty(),
                candidate -> 0);
        for (int play = 1; play < plays && !referee.isOver(); play++) {
            // Some plays are forced to be valid. Where any two invalid plays in a row end the game, all the invalid
            // plays would otherwise fall to one player.
            boolean valid = random.nextInt(VALID_ONE_IN) == 0;
            playBest(
                    draft,
                    line -> valid ? referee.validator().faultOf(line).isEmpty() : !endsTheGame(referee, line),
                    candidate -> preparationBonus(candidate, referee));
        }
        // End the game with plays that break several rules, and then add one that must not be drawn.
        for (int play = 0; play < 2 && !referee.isOver(); play++) {
            playBest(draft, line -> countsTowardTheEnd(referee, line), candidate -> 100 * candidate.kindsOfFault());
        }
        playBest(draft, line -> true, candidate -> 0);
        return draft;
    }

    private void playBest(DraftFile draft, Predicate<Line> allowed, ToDoubleFunction<CandidatePlay> bonus) {
        Map<CoverageGoal, Set<Cell>> held = draft.witnesses();
        held.keySet().removeAll(met);
        CandidateLines candidates = new CandidateLines(draft.referee(), random);
        CandidatePlay best = null;
        double most = Double.NEGATIVE_INFINITY;
        for (int tried = 0; tried < LINES_TRIED; tried++) {
            CandidatePlay candidate = draft.candidate(candidates.next());
            // Among equally good lines the shorter is preferred, since it leaves more cells empty.
            double worth = gainOf(candidate, held)
                    + bonus.applyAsDouble(candidate)
                    - candidate.drawn().size() / 50.0
                    + random.nextDouble() / 4;
            if (worth > most && allowed.test(candidate.line())) {
                most = worth;
                best = candidate;
            }
        }
        if (best != null) {
            draft.play(best);
        }
    }

    private int gainOf(CandidatePlay candidate, Map<CoverageGoal, Set<Cell>> held) {
        Set<CoverageGoal> gained = new HashSet<>();
        int gain = 0;
        for (CandidatePlay.Check check : candidate.checks()) {
            if (!met.contains(check.goal()) && !held.containsKey(check.goal()) && gained.add(check.goal())) {
                gain += weightOf(check.goal());
            }
        }
        if (!candidate.drawn().isEmpty()) {
            Set<Cell> drawn = new HashSet<>(candidate.drawn());
            for (Map.Entry<CoverageGoal, Set<Cell>> goal : held.entrySet()) {
                boolean covered = !goal.getValue().isEmpty()
                        && goal.getValue().size() <= drawn.size()
                        && drawn.containsAll(goal.getValue());
                gain -= covered ? weightOf(goal.getKey()) : 0;
            }
        }
        return gain;
    }

    /** Drops plays from the end for as long as the file still meets the needed goals. */
    private static TestFile pruned(TestFile file, List<CoverageGoal> needed) {
        TestFile shorter =
                new TestFile(file.rules(), file.plays().subList(0, file.plays().size() - 1));
        return DraftFile.of(shorter).goalsMet().keySet().containsAll(needed) ? pruned(shorter, needed) : file;
    }

    private List<CoverageGoal> newIn(DraftFile draft) {
        return draft.goalsMet().keySet().stream()
                .filter(goal -> !met.contains(goal))
                .toList();
    }

    private static int weightOf(CoverageGoal goal) {
        boolean straight = goal.attributes().contains(PlayAttribute.HORIZONTAL)
                || goal.attributes().contains(PlayAttribute.VERTICAL);
        boolean hard = goal.topic() == Topic.CELL || goal.topic() == Topic.ANGLE && straight;
        boolean bothStraight = goal.topic() == Topic.LINE
                && goal.attributes().containsAll(List.of(PlayAttribute.HORIZONTAL, PlayAttribute.VERTICAL));
        return COMMON_TOPICS.contains(goal.topic()) && !bothStraight
                ? 1
                : hard ? RARE_WEIGHT * RARE_WEIGHT : RARE_WEIGHT;
    }

    /**
     * Rewards a play that makes rare goals reachable: a drawn horizontal or vertical line, or a rejected line whose
     * ends stay empty. A second line that forbids the same angle is penalised while that angle's goal is unmet, because
     * the goal needs exactly one such line.
     */
    private double preparationBonus(CandidatePlay candidate, Referee referee) {
        Line line = candidate.line();
        if (candidate.drawn().isEmpty()) {
            return referee.board().isEmpty(line.start()) && referee.board().isEmpty(line.end()) ? PREPARATION_BONUS : 0;
        }
        if (line.startRow() != line.endRow() && line.startColumn() != line.endColumn()) {
            return 0;
        }
        Direction barred = referee.rules().barredBy(line.direction());
        boolean awaited = !met.contains(CoverageGoal.of(
                Topic.ANGLE,
                barred.down() == 0 ? PlayAttribute.HORIZONTAL : PlayAttribute.VERTICAL,
                PlayAttribute.REVERSED));
        return awaited && referee.validator().barredDirections().containsKey(barred)
                ? -RARE_WEIGHT * RARE_WEIGHT
                : PREPARATION_BONUS;
    }

    private static boolean endsTheGame(Referee referee, Line line) {
        Referee after = referee.copy();
        after.play(line);
        return after.isOver();
    }

    /** Tells whether the line is invalid and would end the game if it were played once or twice. */
    private static boolean countsTowardTheEnd(Referee referee, Line line) {
        Referee after = referee.copy();
        boolean invalid = referee.validator().faultOf(line).isPresent();
        after.play(line);
        return invalid && (after.isOver() || endsTheGame(after, line));
    }
}

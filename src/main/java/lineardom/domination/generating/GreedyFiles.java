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
 * Builds move files that test students' programs, one play at a time. Each play is chosen greedily from random
 * candidates, as the one that meets the most {@link CoverageGoal}s (situations that should be tested) that no play has
 * met yet. A seed must give the same files in every release, so do not add a goal, change a weight or draw one more
 * random number.
 */
final class GreedyFiles {
    private static final int MAX_PLAYS_PER_FILE = 36;
    private static final int MAX_PLAYS_IN_ALL_FILES = 160;
    private static final int LINES_TRIED = 250;

    /** These are the values of K for the files in turn. The first four include 0, 1 and larger values. */
    private static final List<Integer> WINDOWS = List.of(3, 0, 1, 4, 2, 3, 4);

    private static final int LARGEST_SIZE = 12;
    private static final int FORCE_VALID_ONE_IN = 5;

    /** Almost any valid line meets a goal of these topics, so other goals get a higher weight. */
    private static final Set<Topic> COMMON_TOPICS = Set.of(Topic.VALID_LINE, Topic.ROUNDING);

    private static final int RARE_WEIGHT = 4;
    private static final int RAREST_WEIGHT = RARE_WEIGHT * RARE_WEIGHT;

    /** This bonus is below the weight of any goal, so it only breaks ties in favour of plays that prepare one. */
    private static final double PREPARATION_BONUS = 0.5;

    private final Reading course;
    private final Random random;
    private final Set<CoverageGoal> metInEarlierFiles = new HashSet<>();

    private GreedyFiles(Reading course, Random random) {
        this.course = course;
        this.random = random;
    }

    /**
     * Adds files for the course's rule settings, until the set has {@link TestFile#MAX_BEFORE_ENDING_FILES} at most.
     */
    static void addTo(List<TestFile> set, Reading course, Random random, Runnable onEachFile) {
        GreedyFiles builder = new GreedyFiles(course, random);
        int fileCount = Math.min(WINDOWS.size(), TestFile.MAX_BEFORE_ENDING_FILES - set.size());
        for (int window : WINDOWS.subList(0, fileCount)) {
            onEachFile.run();
            DraftFile draft = builder.draft(
                    window,
                    Math.min(MAX_PLAYS_PER_FILE, MAX_PLAYS_IN_ALL_FILES / fileCount),
                    set.size() % 2 == 0 ? PlayAttribute.HORIZONTAL : PlayAttribute.VERTICAL);
            List<CoverageGoal> gained = builder.newGoalsIn(draft);
            if (!gained.isEmpty()) {
                set.add(pruned(draft.file(), gained));
                builder.metInEarlierFiles.addAll(gained);
            }
        }
    }

    private DraftFile draft(int window, int plays, PlayAttribute firstShape) {
        DraftFile draft = new DraftFile(new Rules(LARGEST_SIZE - random.nextInt(3), window, course));
        Referee referee = draft.referee();
        // Under some rules horizontal and vertical lines forbid each other, so each file starts with one kind.
        playBest(
                draft,
                line -> PlayAttribute.shapeOf(line) == firstShape
                        && referee.validator().faultOf(line).isEmpty(),
                candidate -> 0);
        for (int play = 1; play < plays && !referee.isOver(); play++) {
            // Some plays are forced to be valid. Where any two invalid plays in a row end the game, all the invalid
            // plays would otherwise fall to one player.
            boolean mustBeValid = random.nextInt(FORCE_VALID_ONE_IN) == 0;
            playBest(
                    draft,
                    line -> mustBeValid ? referee.validator().faultOf(line).isEmpty() : !endsTheGame(referee, line),
                    candidate -> preparationBonus(candidate, referee));
        }
        // End the game with plays that break several rules, and then add one that must not be drawn.
        for (int play = 0; play < 2 && !referee.isOver(); play++) {
            playBest(draft, line -> countsTowardTheEnd(referee, line), candidate -> 100 * candidate.kindsOfFault());
        }
        playBest(draft, line -> true, candidate -> 0);
        return draft;
    }

    /** Plays the allowed candidate that scores highest, or nothing if no candidate is allowed. */
    private void playBest(DraftFile draft, Predicate<Line> allowed, ToDoubleFunction<CandidatePlay> bonus) {
        Map<CoverageGoal, Set<Cell>> metInDraft = draft.witnesses();
        metInDraft.keySet().removeAll(metInEarlierFiles);
        CandidateLines candidates = new CandidateLines(draft.referee(), random);
        CandidatePlay best = null;
        double bestScore = Double.NEGATIVE_INFINITY;
        for (int tried = 0; tried < LINES_TRIED; tried++) {
            CandidatePlay candidate = draft.candidate(candidates.next());
            // A small penalty favours short lines, which leave more cells empty, and a little noise breaks ties.
            double score = gainOf(candidate, metInDraft)
                    + bonus.applyAsDouble(candidate)
                    - candidate.drawn().size() / 50.0
                    + random.nextDouble() / 4;
            if (score > bestScore && allowed.test(candidate.line())) {
                bestScore = score;
                best = candidate;
            }
        }
        if (best != null) {
            draft.play(best);
        }
    }

    /** Returns the weight of the new goals that a play meets, less that of the goals whose evidence it draws over. */
    private int gainOf(CandidatePlay candidate, Map<CoverageGoal, Set<Cell>> metInDraft) {
        Set<CoverageGoal> gained = new HashSet<>();
        int gain = 0;
        for (CandidatePlay.GoalWitnesses met : candidate.goalsMet()) {
            boolean isNew = !metInEarlierFiles.contains(met.goal()) && !metInDraft.containsKey(met.goal());
            if (isNew && gained.add(met.goal())) {
                gain += weightOf(met.goal());
            }
        }
        if (!candidate.drawn().isEmpty()) {
            Set<Cell> drawn = new HashSet<>(candidate.drawn());
            for (Map.Entry<CoverageGoal, Set<Cell>> goal : metInDraft.entrySet()) {
                boolean isUndone = !goal.getValue().isEmpty()
                        && goal.getValue().size() <= drawn.size()
                        && drawn.containsAll(goal.getValue());
                gain -= isUndone ? weightOf(goal.getKey()) : 0;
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

    private List<CoverageGoal> newGoalsIn(DraftFile draft) {
        return draft.goalsMet().keySet().stream()
                .filter(goal -> !metInEarlierFiles.contains(goal))
                .toList();
    }

    private static int weightOf(CoverageGoal goal) {
        boolean straight = goal.attributes().contains(PlayAttribute.HORIZONTAL)
                || goal.attributes().contains(PlayAttribute.VERTICAL);
        boolean hardToMeet = goal.topic() == Topic.CELL_USED || goal.topic() == Topic.ANGLE && straight;
        boolean bothStraight = goal.topic() == Topic.VALID_LINE
                && goal.attributes().containsAll(List.of(PlayAttribute.HORIZONTAL, PlayAttribute.VERTICAL));
        return COMMON_TOPICS.contains(goal.topic()) && !bothStraight ? 1 : hardToMeet ? RAREST_WEIGHT : RARE_WEIGHT;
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
        boolean isGoalUnmet = !metInEarlierFiles.contains(CoverageGoal.of(
                Topic.ANGLE,
                barred.down() == 0 ? PlayAttribute.HORIZONTAL : PlayAttribute.VERTICAL,
                PlayAttribute.REVERSED));
        return isGoalUnmet && referee.validator().barredDirections().containsKey(barred)
                ? -RAREST_WEIGHT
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

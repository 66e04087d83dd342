package lineardom.domination.generating;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import lineardom.domination.rules.Cell;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Referee;
import lineardom.domination.rules.Rules;
import lineardom.domination.rules.Turn;

/**
 * A test move file under construction. It tracks which {@link CoverageGoal}s (situations that should be tested) its
 * plays meet. Some students' programs print only the final board, so a goal counts only if a mistake would still show
 * there. For that, each goal has <i>witness</i> cells that the mistake would make wrong, and a later line that draws
 * over all of them undoes the goal.
 */
final class DraftFile {
    private final Referee referee;
    private final List<Turn> turns = new ArrayList<>();
    private final List<Play> plays = new ArrayList<>();
    private final List<MetGoal> metGoals = new ArrayList<>();

    /** This is the number of the latest play that changed the board. */
    private int lastBoardChange;

    /** A goal that a play has met, with those of its witness cells that no later line has drawn over. */
    private record MetGoal(CoverageGoal goal, int play, Set<Cell> witnesses) {}

    DraftFile(Rules rules) {
        this.referee = new Referee(rules);
    }

    static DraftFile of(TestFile file) {
        DraftFile draft = new DraftFile(file.rules());
        file.plays().forEach(play -> draft.play(draft.candidate((Line) play)));
        return draft;
    }

    Referee referee() {
        return referee;
    }

    TestFile file() {
        return new TestFile(referee.rules(), List.copyOf(plays));
    }

    CandidatePlay candidate(Line line) {
        return new CandidatePlay(referee, turns, line);
    }

    /** Appends a play. Only the first play after the game's end meets goals, since later ones are out of turn. */
    void play(CandidatePlay candidate) {
        plays.add(candidate.line());
        List<Cell> drawn = candidate.drawn();
        lastBoardChange = drawn.stream().anyMatch(cell -> !referee.board().belongsTo(referee.toPlay(), cell))
                ? plays.size()
                : lastBoardChange;
        metGoals.forEach(met -> drawn.forEach(met.witnesses()::remove));
        if (plays.size() == turns.size() + 1) {
            candidate
                    .goalsMet()
                    .forEach(
                            met -> metGoals.add(new MetGoal(met.goal(), plays.size(), new HashSet<>(met.witnesses()))));
        }
        if (!referee.isOver()) {
            turns.add(referee.play(candidate.line()));
        }
    }

    /** Returns each goal whose effect shows on the final board, with the numbers of the plays that meet it. */
    Map<CoverageGoal, SortedSet<Integer>> goalsMet() {
        Map<CoverageGoal, SortedSet<Integer>> goalsMet = new HashMap<>();
        for (MetGoal met : metGoals) {
            // That the game went on shows only if a later play changed the board.
            boolean showsOnFinalBoard = met.goal().topic() == Topic.GAME_GOES_ON
                    ? met.play() < lastBoardChange
                    : !met.witnesses().isEmpty();
            if (showsOnFinalBoard) {
                goalsMet.computeIfAbsent(met.goal(), unseen -> new TreeSet<>()).add(met.play());
            }
        }
        return goalsMet;
    }

    /**
     * Returns the remaining witness cells of each goal that has not been undone. {@code GAME_GOES_ON} goals have none.
     */
    Map<CoverageGoal, Set<Cell>> witnesses() {
        Map<CoverageGoal, Set<Cell>> witnesses = new HashMap<>();
        for (MetGoal met : metGoals) {
            if (met.goal().topic() == Topic.GAME_GOES_ON || !met.witnesses().isEmpty()) {
                witnesses.computeIfAbsent(met.goal(), unseen -> new HashSet<>()).addAll(met.witnesses());
            }
        }
        return witnesses;
    }
}

package lineardom.domination.generating;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import lineardom.domination.grading.expected.BoardOrientation;
import lineardom.domination.grading.expected.Grid;
import lineardom.domination.rules.Ending;
import lineardom.domination.rules.Fault;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Referee;
import lineardom.domination.rules.Rules;
import lineardom.domination.rules.Rules.Against;
import lineardom.domination.rules.Rules.Angle;
import lineardom.domination.rules.Rules.Ban;
import lineardom.domination.rules.Rules.EndOn;
import lineardom.domination.rules.Rules.Ends;
import lineardom.domination.rules.Rules.Memory;
import lineardom.domination.rules.Rules.Midpoint;
import lineardom.domination.rules.Rules.Stroke;
import lineardom.domination.rules.Rules.Ties;
import lineardom.domination.rules.Setting;

/**
 * Something that a test move file can demonstrate: a kind of invalid play, a way for the game to end, or the difference
 * between two choices of a rule setting. {@link RandomFiles} picks games until every feature is covered.
 */
sealed interface GameFeature {
    /**
     * These are the choices that the random files tell apart, in a list for each setting. They decide which games are
     * picked, so adding a setting or a choice here would change the files that a seed gives.
     */
    List<List<Enum<?>>> RELEASED_CHOICES = List.of(
            List.of(Angle.PARALLEL, Angle.PERPENDICULAR),
            List.of(Ban.ROWS_AND_COLUMNS, Ban.CELLS, Ban.SAME_END),
            List.of(EndOn.ANGLE, EndOn.INVALID, EndOn.EACH_ANGLE, EndOn.EACH_INVALID, EndOn.NEVER),
            List.of(Ties.END, Ties.START, Ties.TYPED),
            List.of(Stroke.NEAREST, Stroke.NEAR, Stroke.CROSSED),
            List.of(Ends.EMPTY, Ends.ANY),
            List.of(Against.DRAWN, Against.TRIED),
            List.of(Memory.ALL, Memory.LAST_K),
            List.of(Midpoint.FREE, Midpoint.BARRED));

    /** A kind of invalid play. */
    record FaultKind(Class<? extends Fault> kind) implements GameFeature {}

    /** A way for the game to end. */
    record End(Ending ending) implements GameFeature {}

    /** Two choices of one setting give different final boards. */
    record Difference(Enum<?> first, Enum<?> second) implements GameFeature {}

    /** Returns every feature that the plays show under the given rules. */
    static Set<GameFeature> of(Rules rules, List<Play> plays) {
        Set<GameFeature> features = new LinkedHashSet<>();
        Referee referee = new Referee(rules);
        for (int play = 0; play < plays.size() && !referee.isOver(); play++) {
            if (referee.play(plays.get(play)).outcome() instanceof Fault fault) {
                features.add(new FaultKind(fault.getClass()));
            }
        }
        features.add(new End(referee.ending()));
        Grid courseBoard = Grid.of(referee.board());
        for (List<Enum<?>> choices : RELEASED_CHOICES) {
            Enum<?> chosen = rules.reading().choiceOf(Setting.of(choices.get(0)));
            List<Grid> finalBoards = choices.stream()
                    .map(choice -> choice == chosen
                            ? courseBoard
                            : Grid.of(Referee.after(rules.with(choice), plays).board()))
                    .toList();
            for (int first = 0; first < choices.size(); first++) {
                for (int second = first + 1; second < choices.size(); second++) {
                    if (areToldApart(finalBoards.get(first), finalBoards.get(second))) {
                        features.add(new Difference(choices.get(first), choices.get(second)));
                    }
                }
            }
        }
        return features;
    }

    /** Tells whether two boards differ even with one upside down or X and O exchanged, both of which grading allows. */
    static boolean areToldApart(Grid one, Grid other) {
        return Arrays.stream(BoardOrientation.values())
                .noneMatch(orientation -> one.read(orientation).equals(other));
    }
}

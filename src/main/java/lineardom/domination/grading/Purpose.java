package lineardom.domination.grading;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import lineardom.domination.grading.printout.Grid;
import lineardom.domination.grading.printout.Way;
import lineardom.domination.rules.Fault;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Referee;
import lineardom.domination.rules.Rules;
import lineardom.domination.rules.Setting;

/** Something that a move file can test. */
sealed interface Purpose {
    /** A kind of invalid play. */
    record Reason(String words) implements Purpose {}

    /** A way for the game to end. */
    record End(String words) implements Purpose {}

    /** Two choices of one setting give different final boards. */
    record Difference(Enum<?> first, Enum<?> second) implements Purpose {}

    /** Everything that these plays test, under the course's rules. */
    static Set<Purpose> of(Rules rules, List<Play> plays) {
        Set<Purpose> purposes = new LinkedHashSet<>();
        Referee referee = new Referee(rules);
        for (int play = 0; play < plays.size() && !referee.isOver(); play++) {
            if (referee.play(plays.get(play)).outcome() instanceof Fault fault) {
                purposes.add(new Reason(kindOf(fault)));
            }
        }
        purposes.add(new End(referee.ending().reason(rules)));
        Grid course = Grid.of(referee.board());
        for (Setting setting : Setting.values()) {
            List<Enum<?>> choices = setting.choices();
            List<Grid> finals = choices.stream()
                    .map(choice -> choice == rules.reading().choiceOf(setting)
                            ? course
                            : Grid.of(Referee.after(rules.with(choice), plays).board()))
                    .toList();
            for (int first = 0; first < choices.size(); first++) {
                for (int second = first + 1; second < choices.size(); second++) {
                    if (areToldApart(finals.get(first), finals.get(second))) {
                        purposes.add(new Difference(choices.get(first), choices.get(second)));
                    }
                }
            }
        }
        return purposes;
    }

    /** A board that is only the other upside down would pass for it. */
    private static boolean areToldApart(Grid one, Grid other) {
        return Arrays.stream(Way.values()).noneMatch(way -> one.read(way).equals(other));
    }

    private static String kindOf(Fault fault) {
        return fault.reason()
                .replaceFirst("^\\(.*\\)", "a cell")
                .replaceFirst("^(row|column) \\d+", "a $1")
                .replaceFirst(" (in|to|as) play \\d+$", "");
    }
}

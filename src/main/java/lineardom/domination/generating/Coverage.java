package lineardom.domination.generating;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import lineardom.domination.rules.Ending;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Rules;
import lineardom.io.Words;

/**
 * Finds the rules of the assignment that a course's own move files never test. The {@code grade} command warns of
 * these, since a program that gets such a rule wrong would still pass.
 */
public final class Coverage {
    /** Larger files would take too long to examine. */
    private static final int MAX_SIZE = 100;

    private static final int MAX_PLAYS = 300;

    private Coverage() {}

    /**
     * Describes the rules that no file tests. A rule is tested if it alone decides a play and the difference still
     * shows on the final board. The list is empty if any file is too large to examine or has a pass.
     */
    public static List<String> untestedBy(List<TestFile> files) {
        Set<Topic> tested = EnumSet.noneOf(Topic.class);
        Map<Topic, String> rules = new EnumMap<>(Topic.class);
        for (TestFile file : files) {
            if (file.rules().size() > MAX_SIZE
                    || file.plays().size() > MAX_PLAYS
                    || file.plays().contains(Play.PASS)) {
                return List.of();
            }
            DraftFile.of(file).goalsMet().keySet().forEach(goal -> tested.add(goal.topic()));
            rules.putAll(descriptionsOf(file.rules()));
        }
        rules.keySet().removeAll(tested);
        return List.copyOf(rules.values());
    }

    private static Map<Topic, String> descriptionsOf(Rules rules) {
        Map<Topic, String> words = new EnumMap<>(Topic.class);
        words.put(Topic.ANGLE, "that a " + Words.of(rules.angle()) + " line is invalid");
        words.put(Topic.BAR_EXPIRED, "that an end is free again after K plays");
        words.put(Topic.FLIP, "that a line flips the opponent's cells");
        if (rules.needsEmptyEnds()) {
            words.put(Topic.NOT_EMPTY, "that both ends must be empty");
        }
        if (rules.ban() == Rules.Ban.ROWS_AND_COLUMNS) {
            words.put(Topic.ROW_USED, "that the rows of the last K plays are forbidden");
            words.put(Topic.COLUMN_USED, "that the columns of the last K plays are forbidden");
        } else {
            words.put(Topic.CELL_USED, "that the ends of the last K plays are forbidden");
        }
        if (rules.endOn() != Rules.EndOn.NEVER) {
            words.put(Topic.PLAY_AFTER_END, "that the game ends on " + Ending.TWO_FAULTS.reason(rules));
        }
        return words;
    }
}

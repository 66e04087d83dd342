package lineardom.domination.rules;

import java.util.ArrayList;
import java.util.List;

/**
 * A <i>reading</i> of the rules is one choice for every rule {@link Setting}, such as "angle=parallel, ban=cells,
 * ties=end, ...". Courses and students interpret the assignment differently, so the referee can play under any reading,
 * and the grader can look for the reading that explains a student's output.
 *
 * @param choices one enum constant for each setting, in the order of {@link Setting#values}
 */
public record Reading(List<Enum<?>> choices) {
    /** In the default reading, every setting has its first choice. */
    public static final Reading DEFAULT = new Reading(List.of());

    /** A short list is filled up with defaults, so code written before a setting was added still works. */
    public Reading {
        List<Enum<?>> all = new ArrayList<>(choices);
        for (int missing = choices.size(); missing < Setting.values().length; missing++) {
            all.add(Setting.values()[missing].choices().get(0));
        }
        choices = List.copyOf(all);
    }

    /** Returns every combination of the settings' choices. */
    public static List<Reading> all() {
        List<Reading> readings = List.of(DEFAULT);
        for (Setting setting : Setting.values()) {
            readings = readings.stream()
                    .flatMap(reading -> setting.choices().stream().map(reading::with))
                    .toList();
        }
        return readings;
    }

    public Enum<?> choiceOf(Setting setting) {
        return choices.get(setting.ordinal());
    }

    /** Returns a copy in which the given choice replaces the old choice of the same setting. */
    public Reading with(Enum<?> choice) {
        List<Enum<?>> changed = new ArrayList<>(choices);
        changed.set(Setting.of(choice).ordinal(), choice);
        return new Reading(changed);
    }

    /** Returns the settings on which the two readings differ. */
    public List<Setting> changesFrom(Reading other) {
        List<Setting> changes = new ArrayList<>();
        for (Setting setting : Setting.values()) {
            if (choiceOf(setting) != other.choiceOf(setting)) {
                changes.add(setting);
            }
        }
        return changes;
    }
}

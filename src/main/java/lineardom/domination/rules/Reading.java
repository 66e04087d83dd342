package lineardom.domination.rules;

import java.util.ArrayList;
import java.util.List;

/** One interpretation of the rules: a choice for every {@link Setting}, in the order of the settings. */
public record Reading(List<Enum<?>> choices) {
    /** This is the assignment's own interpretation, with every setting at its default. */
    public static final Reading DEFAULT = new Reading(List.of());

    /** Settings that the list does not reach get their defaults, so code written before they existed still works. */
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

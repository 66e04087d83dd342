package lineardom.domination.rules;

import java.util.ArrayList;
import java.util.List;

/** One way to read the rules: a choice for every {@link Setting}, in their order. */
public record Reading(List<Enum<?>> choices) {
    /** As the assignment has it. */
    public static final Reading DEFAULT = new Reading(List.of());

    /** A program that is older than some settings gives a shorter list, and those then have their defaults. */
    public Reading {
        List<Enum<?>> all = new ArrayList<>(choices);
        for (int missing = choices.size(); missing < Setting.values().length; missing++) {
            all.add(Setting.values()[missing].choices().get(0));
        }
        choices = List.copyOf(all);
    }

    /** Every mix of the settings. */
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

    /** The settings on which the two differ. */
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

package lineardom.domination.text;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import lineardom.domination.rules.Reading;
import lineardom.domination.rules.Rules;
import lineardom.domination.rules.Setting;
import lineardom.io.Echo;
import lineardom.io.UserError;
import lineardom.io.Words;

/**
 * Reads and writes rule settings as text, such as the {@code ban=cells} in a move file's header {@code 5 3 ban=cells}.
 * A {@link Reading} is one choice for every setting, and only the choices in which it differs from another reading are
 * written.
 */
public final class Settings {
    private Settings() {}

    /** Returns how a reading differs from the other, in a move file's words: {@code angle=perpendicular ban=cells}. */
    public static String asWords(Reading reading, Reading other) {
        return differences(reading, other, " ", "=").strip();
    }

    /** Returns how a reading differs from the other, as options: {@code --angle perpendicular --ban cells}. */
    public static String asOptions(Reading reading, Reading other) {
        return differences(reading, other, " --", " ").strip();
    }

    /** Returns the rules as changed by the settings in the line. */
    public static Rules read(Rules rules, String line) {
        return read(rules, Tokens.of(line));
    }

    /** Tells whether the words have the shape {@code name = value name = value ...}. */
    static boolean lookLikeSettings(List<String> words) {
        for (int i = 0; i < words.size(); i += 3) {
            if (i + 2 >= words.size() || !"=".equals(words.get(i + 1))) {
                return false;
            }
        }
        return true;
    }

    static Rules read(Rules defaults, List<String> words) {
        Rules rules = defaults;
        Set<Setting> seen = new HashSet<>();
        for (int i = 0; i < words.size(); i += 3) {
            Setting setting = named(words.get(i));
            String value = i + 2 < words.size() && "=".equals(words.get(i + 1)) ? words.get(i + 2) : "";
            Enum<?>[] choices = setting.choices().toArray(new Enum<?>[0]);
            rules = rules.with(Words.choice(value, Words.of(setting), choices));
            if (!seen.add(setting)) {
                throw new UserError(Words.of(setting) + " is set twice");
            }
        }
        return rules;
    }

    /** Returns the settings that differ from the default, with the separator before each. */
    static String write(Rules rules, String separator) {
        return differences(rules.reading(), Reading.DEFAULT, separator, "=");
    }

    private static Setting named(String word) {
        Optional<Setting> setting = Words.find(word, Setting.values());
        if (setting.isEmpty()) {
            List<String> names = Arrays.stream(Setting.values())
                    .map(known -> Words.of(known) + "=")
                    .toList();
            throw new UserError(
                    Echo.quoted(word) + " is not a setting; only " + Words.either(names) + " may follow N K");
        }
        return setting.get();
    }

    private static String differences(Reading reading, Reading other, String before, String between) {
        StringBuilder text = new StringBuilder();
        for (Setting setting : reading.changesFrom(other)) {
            text.append(before + Words.of(setting) + between + Words.of(reading.choiceOf(setting)));
        }
        return text.toString();
    }
}

package lineardom.domination.text;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import lineardom.domination.rules.Rules;
import lineardom.domination.rules.Rules.Angle;
import lineardom.domination.rules.Rules.Ban;
import lineardom.domination.rules.Rules.EndOn;
import lineardom.domination.rules.Rules.Ties;
import lineardom.io.Echo;
import lineardom.io.UserError;
import lineardom.io.Words;

/** The four settings as words, such as {@code ban=cells}: how they are read after N K, and how they are written. */
final class Settings {
    private Settings() {}

    /** Whether the words have the shape {@code name = value name = value ...}. */
    static boolean haveTheirShape(List<String> words) {
        for (int i = 0; i < words.size(); i += 3) {
            if (i + 2 >= words.size() || !"=".equals(words.get(i + 1))) {
                return false;
            }
        }
        return true;
    }

    static Rules read(Rules defaults, List<String> words) {
        Angle angle = defaults.angle();
        Ban ban = defaults.ban();
        EndOn endOn = defaults.endOn();
        Ties ties = defaults.ties();
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < words.size(); i += 3) {
            String name = words.get(i).toLowerCase(Locale.ROOT);
            String value = i + 2 < words.size() && "=".equals(words.get(i + 1)) ? words.get(i + 2) : "";
            switch (name) {
                case "angle" -> angle = Words.choice(value, name, Angle.values());
                case "ban" -> ban = Words.choice(value, name, Ban.values());
                case "end-on" -> endOn = Words.choice(value, name, EndOn.values());
                case "ties" -> ties = Words.choice(value, name, Ties.values());
                default ->
                    throw new UserError(Echo.quoted(words.get(i))
                            + " is not a setting; only angle=, ban=, end-on= or ties= may follow N K");
            }
            if (!seen.add(name)) {
                throw new UserError(name + " is set twice");
            }
        }
        return new Rules(defaults.size(), defaults.window(), angle, ban, endOn, ties);
    }

    /** The settings that are not the default, each after the separator. */
    static String write(Rules rules, String separator) {
        Rules defaults = Rules.of(rules.size(), rules.window());
        return word(separator + "angle=", rules.angle(), defaults.angle())
                + word(separator + "ban=", rules.ban(), defaults.ban())
                + word(separator + "end-on=", rules.endOn(), defaults.endOn())
                + word(separator + "ties=", rules.ties(), defaults.ties());
    }

    private static String word(String label, Enum<?> value, Enum<?> byDefault) {
        return value == byDefault ? "" : label + Words.of(value);
    }
}

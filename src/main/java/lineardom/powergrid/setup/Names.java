package lineardom.powergrid.setup;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import lineardom.io.Echo;
import lineardom.io.UserError;
import lineardom.io.Words;
import lineardom.powergrid.rules.City;

/** Checks the names of players, cities and regions, and finds the player or city that a typed name means. */
public final class Names {
    /** This limit on the length of a name keeps every view within 80 columns. */
    private static final int LONGEST = 24;

    private static final Pattern SPACES = Pattern.compile("\\h+");
    private static final Pattern IGNORED_IN_A_KEY = Pattern.compile("[^\\p{L}\\p{N}\\p{So}]");

    private Names() {}

    /** Returns the name, unless a command, a set-up file or a save would misread it. */
    static String checked(String name, String what) {
        boolean hasLegalLength = !keyOf(name).isEmpty() && name.codePointCount(0, name.length()) <= LONGEST;
        boolean hasLegalCharacters = Echo.isPlain(name) && !name.matches(".*[,;:=#\"].*");
        if (!hasLegalLength || !hasLegalCharacters) {
            throw new UserError(what + " name must be 1 to " + LONGEST
                    + " characters, with a letter or digit and none of , ; : = # \"; not " + Echo.quoted(name));
        }
        return name;
    }

    /** Collapses spaces and normalizes accents, so that a name is the same however it was typed. */
    static String tidy(String name) {
        return Normalizer.normalize(SPACES.matcher(Words.trim(name)).replaceAll(" "), Normalizer.Form.NFC);
    }

    public static boolean samePlayer(String one, String other) {
        return tidy(one).equalsIgnoreCase(tidy(other));
    }

    /** The key by which places are compared. It ignores letter case, accents, spaces and punctuation. */
    static String keyOf(String name) {
        return IGNORED_IN_A_KEY
                .matcher(Normalizer.normalize(name.toLowerCase(Locale.ROOT).replace("ß", "ss"), Normalizer.Form.NFD))
                .replaceAll("");
    }

    /**
     * The city with this name, or the only one whose name begins with it. An umlaut may be written out, as in Koeln.
     */
    public static City city(String typed, List<City> cities) {
        String key = keyOf(typed);
        List<City> found =
                cities.stream().filter(city -> keyOf(city.name()).equals(key)).toList();
        if (found.isEmpty() && !key.isEmpty()) {
            found = cities.stream()
                    .filter(city -> keyOf(city.name()).startsWith(key)
                            || keyOf(withUmlautsSpeltOut(city.name())).startsWith(key))
                    .toList();
        }
        if (found.size() != 1) {
            throw new UserError(
                    found.isEmpty()
                            ? "no city in play is called " + Echo.quoted(typed)
                            : Echo.quoted(typed) + " could be "
                                    + Echo.shortened(
                                            Words.either(found.stream()
                                                    .map(City::name)
                                                    .toList()),
                                            2 * LONGEST));
        }
        return found.get(0);
    }

    private static String withUmlautsSpeltOut(String name) {
        return name.toLowerCase(Locale.ROOT)
                .replace("ä", "ae")
                .replace("ö", "oe")
                .replace("ü", "ue");
    }
}

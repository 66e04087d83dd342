package lineardom.powergrid.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import lineardom.console.Palette;
import lineardom.io.Columns;
import lineardom.powergrid.rules.GameMap;

/** What stands for each player where there is no room for a name: a letter of their own, and a colour. */
final class Badges {
    private static final int SHORT_NAME = 10;

    /** For those who share an initial. A digit could be taken for a price. */
    private static final String SPARE = "XYZWVUTSRQPN";

    private final List<String> names;
    private final List<String> letters = new ArrayList<>();
    private final Palette palette;

    Badges(GameMap map, Palette palette) {
        this.names = Text.names(map.seats());
        this.palette = palette;
        for (String name : names) {
            String initial = initialOf(name);
            boolean own = initial.matches("[A-Z]")
                    && names.stream()
                                    .map(Badges::initialOf)
                                    .filter(initial::equals)
                                    .count()
                            == 1;
            letters.add(
                    own
                            ? initial
                            : SPARE.chars()
                                    .mapToObj(Character::toString)
                                    .filter(letter -> !letters.contains(letter)
                                            && names.stream()
                                                    .map(Badges::initialOf)
                                                    .noneMatch(letter::equals))
                                    .findFirst()
                                    .orElseThrow());
        }
    }

    String of(String name) {
        int seat = names.indexOf(name);
        return palette.paint(letters.get(seat), Palette.Ink.values()[seat]);
    }

    /** A long name is cut, and then has its letter too, in case another begins the same. */
    String shortName(String name) {
        return Columns.widthOf(name) <= SHORT_NAME
                ? name
                : Columns.cut(name, SHORT_NAME - 3).strip() + "[" + letters.get(names.indexOf(name)) + "]";
    }

    /** The name as reports give it: with the player's mark after it, unless that is simply its initial. */
    String markedName(String name) {
        String letter = letters.get(names.indexOf(name));
        boolean showsMark = letter.equals(initialOf(name)) || Columns.widthOf(name) > SHORT_NAME;
        return shortName(name) + (showsMark ? "" : " [" + letter + "]");
    }

    private static String initialOf(String name) {
        return name.substring(0, 1).toUpperCase(Locale.ROOT);
    }
}

package lineardom.powergrid.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import lineardom.console.Columns;
import lineardom.console.Palette;
import lineardom.powergrid.rules.GameMap;

/** What stands for each player where there is no room for a name: a letter or digit of their own, and a colour. */
final class Badges {
    private static final int SHORT_NAME = 10;

    private final List<String> names;
    private final List<String> letters = new ArrayList<>();
    private final Palette palette;

    Badges(GameMap map, Palette palette) {
        this.names = Text.names(map.seats());
        this.palette = palette;
        for (String name : names) {
            String liked = name.replaceFirst(".*(\\d)$", "$1") + name + "ABCDEF";
            letters.add(liked.toUpperCase(Locale.ROOT)
                    .chars()
                    .mapToObj(Character::toString)
                    .filter(letter -> letter.matches("[A-Z0-9]") && !letters.contains(letter))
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
                : Columns.cut(name, SHORT_NAME - 3).strip() + "(" + letters.get(names.indexOf(name)) + ")";
    }
}

package lineardom.powergrid.view;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import lineardom.console.Palette;
import lineardom.io.Columns;
import lineardom.powergrid.rules.GameMap;

/** Gives each player a mark, which is a unique letter in a colour, for places that have no room for a name. */
final class PlayerMarks {
    private static final int SHORT_NAME = 10;

    /** Letters for players whose initial is shared or is not A to Z. Digits could be mistaken for prices. */
    private static final String SPARE = "XYZWVUTSRQPN";

    private final List<String> names;
    private final List<String> letters = new ArrayList<>();
    private final Palette palette;

    PlayerMarks(GameMap map, Palette palette) {
        this.names = Text.names(map.seats());
        this.palette = palette;
        List<String> initials = names.stream().map(PlayerMarks::initialOf).toList();
        for (String initial : initials) {
            boolean isUsable = initial.matches("[A-Z]") && Collections.frequency(initials, initial) == 1;
            letters.add(isUsable ? initial : spareLetter(initials));
        }
    }

    String of(String name) {
        int seat = names.indexOf(name);
        return palette.paint(letters.get(seat), Palette.Ink.values()[seat]);
    }

    /** Cuts a long name and adds the player's letter, in case another name begins the same way. */
    String shortName(String name) {
        return Columns.widthOf(name) <= SHORT_NAME
                ? name
                : Columns.cut(name, SHORT_NAME - 3).strip() + "[" + letters.get(names.indexOf(name)) + "]";
    }

    /** Returns the name followed by the mark, as in {@code Computer 1 [X]}, unless the mark is its initial. */
    String markedName(String name) {
        String letter = letters.get(names.indexOf(name));
        boolean alreadyShowsMark = letter.equals(initialOf(name)) || Columns.widthOf(name) > SHORT_NAME;
        return shortName(name) + (alreadyShowsMark ? "" : " [" + letter + "]");
    }

    private String spareLetter(List<String> initials) {
        return SPARE.chars()
                .mapToObj(Character::toString)
                .filter(letter -> !letters.contains(letter) && !initials.contains(letter))
                .findFirst()
                .orElseThrow();
    }

    private static String initialOf(String name) {
        return name.substring(0, 1).toUpperCase(Locale.ROOT);
    }
}

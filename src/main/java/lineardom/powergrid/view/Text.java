package lineardom.powergrid.view;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import lineardom.io.Words;
import lineardom.powergrid.rules.Fuel;
import lineardom.powergrid.rules.Plant;
import lineardom.powergrid.rules.PlantCard;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Resource;

/** Words and layout that the views and prompts share. */
public final class Text {
    private static final int WIDTH = 80;
    private static final String CONTINUED = "    ";

    private Text() {}

    /** Breaks each line that is too wide at a space, and indents what is carried over. */
    public static String wrapped(String text) {
        return text.lines()
                .map(line -> fitted("", List.of(line.split(" ", -1)), " "))
                .collect(joining("\n"));
    }

    /** A list that is broken only between its items. */
    static String listed(String heading, List<String> items) {
        return fitted(heading, items, ", ");
    }

    /** Such as {@code 5: 2 coal or oil -> 1 city}. */
    static String plant(PlantCard plant) {
        String fuel = plant.fuel() == Fuel.NONE
                ? "no fuel"
                : plant.burns() + " "
                        + plant.fuel().resources().stream()
                                .map(Resource::toString)
                                .collect(joining(" or "));
        return "%2d: %s -> %s".formatted(plant.number(), fuel, cities(plant.powers()));
    }

    static String plant(Plant plant) {
        return plant(plant.card()) + (plant.held().total() == 0 ? "" : " (holds " + plant.held() + ")");
    }

    static String cities(int count) {
        return Words.count(count, "city", "cities");
    }

    static List<String> names(List<Player> players) {
        return players.stream().map(Player::name).toList();
    }

    /** Each on a line of its own, after the heading. */
    static String indented(String heading, Stream<String> lines) {
        return heading + lines.map(line -> "\n  " + line).collect(joining());
    }

    private static String fitted(String heading, List<String> items, String separator) {
        StringBuilder text = new StringBuilder(heading);
        int column = width(heading);
        for (int i = 0; i < items.size(); i++) {
            String item = items.get(i) + (i < items.size() - 1 ? separator.strip() : "");
            boolean breaks = i > 0 && column + 1 + width(item) > WIDTH;
            text.append(breaks ? "\n" + CONTINUED : i > 0 ? " " : "").append(item);
            column = (breaks ? CONTINUED.length() : column + Math.min(i, 1)) + width(item);
        }
        return text.toString();
    }

    /** East Asian letters and emoji take two columns. */
    private static int width(String text) {
        return text.codePoints().map(letter -> letter >= 0x2E80 ? 2 : 1).sum();
    }
}

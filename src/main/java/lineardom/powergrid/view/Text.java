package lineardom.powergrid.view;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import lineardom.console.Window;
import lineardom.io.Columns;
import lineardom.io.Words;
import lineardom.powergrid.rules.Fuel;
import lineardom.powergrid.rules.Plant;
import lineardom.powergrid.rules.PlantCard;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Resource;

/** Wraps text to the screen, splits it into pages, and words the plants and lists that several views show. */
public final class Text {
    private Text() {}

    /** Breaks each line that is too wide at a space, and indents what is carried over. */
    public static String wrapped(String text) {
        return Columns.wrapped(text.endsWith("\n") ? text.substring(0, text.length() - 1) : text, Columns.WIDTH);
    }

    /**
     * Splits text into pages, at blank lines where possible. Each says what Enter does, and leaves a row for the
     * prompt.
     */
    public static List<String> pages(String text, Window window) {
        List<String> lines = text.strip().lines().toList();
        int room = window.rows() - 2;
        if (lines.size() <= room) {
            return List.of(text.strip() + "\nEnter goes back.");
        }
        int blank = lines.subList(0, room + 1).lastIndexOf("");
        int end = blank < 0 ? room : blank;
        List<String> pages = new ArrayList<>(List.of(String.join("\n", lines.subList(0, end)) + "\nEnter goes on."));
        pages.addAll(pages(String.join("\n", lines.subList(end, lines.size())), window));
        return pages;
    }

    /** A list that is broken only between its items. */
    static String listed(String heading, List<String> items) {
        return Columns.fitted(heading, items, ",", Columns.WIDTH);
    }

    /** Describes a plant in full, as in {@code 5: 2 coal or oil -> 1 city}. */
    public static String plant(PlantCard plant) {
        return "%2d: %s".formatted(plant.number(), workOf(plant));
    }

    /** Describes a plant briefly. {@code 25:2c>5} means that plant 25 burns 2 coal and powers 5 cities. */
    static String compact(PlantCard plant) {
        return plant.number() + ":" + (plant.fuel() == Fuel.NONE ? "0" : plant.burns() + initialOf(plant.fuel())) + ">"
                + plant.powers();
    }

    static String initialOf(Enum<?> fuel) {
        return Words.of(fuel).substring(0, 1);
    }

    private static String workOf(PlantCard plant) {
        String fuel = plant.fuel() == Fuel.NONE
                ? "no fuel"
                : plant.burns() + " "
                        + plant.fuel().resources().stream()
                                .map(Resource::toString)
                                .collect(joining(" or "));
        return fuel + " -> " + cities(plant.powers());
    }

    static String plant(Plant plant) {
        return plant(plant.card()) + (plant.held().total() == 0 ? "" : " (holds " + plant.held() + ")");
    }

    public static String cities(int count) {
        return Words.count(count, "city", "cities");
    }

    static List<String> names(List<Player> players) {
        return players.stream().map(Player::name).toList();
    }

    /** Puts each item on an indented line of its own, after the heading. */
    static String indented(String heading, Stream<String> lines) {
        return heading + lines.map(line -> "\n  " + line).collect(joining());
    }
}

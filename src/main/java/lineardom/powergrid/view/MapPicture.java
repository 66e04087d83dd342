package lineardom.powergrid.view;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import lineardom.console.Columns;
import lineardom.console.Palette;
import lineardom.powergrid.rules.City;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Links;
import lineardom.powergrid.rules.Player;

/** The cities where they lie, each with its houses and its cost to one player, and the links that there is room for. */
final class MapPicture {
    private static final int DEAREST_SHOWN = 999;

    private final GameMap map;
    private final MapLayout layout;

    /** A label is whole in its first cell, and leaves the rest of its cells empty strings. */
    private final String[][] cells;

    /** Which city's label, with a space each side, is in each cell. */
    private final City[][] taken;

    MapPicture(GameMap map, MapLayout layout, int columns, int rows) {
        this.map = map;
        this.layout = layout;
        this.cells = new String[rows][columns];
        this.taken = new City[rows][columns];
        Arrays.stream(cells).forEach(row -> Arrays.fill(row, " "));
    }

    List<String> draw(Player player, Badges badges, Palette palette) {
        for (City city : map.cities()) {
            String houses = city.houses().isEmpty()
                    ? ""
                    : city.houses().stream()
                            .map(owner -> badges.of(owner.name()))
                            .collect(joining("", "[", "]"));
            boolean open = map.isOpenTo(player, city);
            String cost = !open
                    ? ""
                    : map.buildingCost(player, city) > DEAREST_SHOWN
                            ? "1k+"
                            : String.valueOf(map.buildingCost(player, city));
            boolean affordable = open && map.buildingCost(player, city) <= player.money();
            label(
                    city,
                    layout.nameOf(city)
                            + (open && houses.isEmpty() ? " " : houses)
                            + (affordable ? palette.paint(cost, Palette.Ink.GREEN) : cost));
        }
        for (City city : map.cities()) {
            map.cities().stream()
                    .filter(other -> other.index() > city.index() && map.link(city, other) != Links.NONE)
                    .forEach(other -> link(city, other));
        }
        return Arrays.stream(cells)
                .map(row -> String.join("", row).stripTrailing())
                .toList();
    }

    private void label(City city, String text) {
        int width = Columns.widthOf(text);
        int left = layout.middleOf(city) - width / 2;
        int row = layout.rowOf(city);
        Arrays.fill(cells[row], left, left + width, "");
        Arrays.fill(taken[row], Math.max(0, left - 1), Math.min(taken[row].length, left + width + 1), city);
        cells[row][left] = text;
    }

    /** A link that would run through a third city is left out, since it would seem to end there. */
    private void link(City one, City other) {
        int down = layout.rowOf(other) - layout.rowOf(one);
        int right = layout.middleOf(other) - layout.middleOf(one);
        boolean steep = Math.abs(right) <= 2 * Math.abs(down);
        int steps = steep ? Math.abs(down) : Math.abs(right);
        List<int[]> path = IntStream.range(1, steps)
                .mapToObj(step -> new int[] {
                    layout.rowOf(one) + Math.round((float) step * down / steps),
                    layout.middleOf(one) + Math.round((float) step * right / steps)
                })
                .filter(cell -> taken[cell[0]][cell[1]] != one && taken[cell[0]][cell[1]] != other)
                .toList();
        String stroke = !steep
                ? down == 0 ? "-" : "."
                : 2 * Math.abs(right) <= Math.abs(down) ? "|" : right * down > 0 ? "\\" : "/";
        if (path.stream().allMatch(cell -> taken[cell[0]][cell[1]] == null)) {
            path.stream()
                    .filter(cell -> steep || " ".equals(cells[cell[0]][cell[1]]))
                    .forEach(cell -> cells[cell[0]][cell[1]] = stroke);
        }
    }
}

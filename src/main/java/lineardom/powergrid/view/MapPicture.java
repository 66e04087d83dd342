package lineardom.powergrid.view;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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

    /** How many links pass through each cell. */
    private final int[][] crossings;

    /** The rows, and the links whose costs they lack. */
    record Drawn(List<String> rows, List<Link> unpriced) {}

    /** The first city is the earlier on the map's list. */
    record Link(City one, City other, int cost) {}

    private record Cell(int row, int column) {}

    MapPicture(GameMap map, MapLayout layout, int columns, int rows) {
        this.map = map;
        this.layout = layout;
        this.cells = new String[rows][columns];
        this.taken = new City[rows][columns];
        this.crossings = new int[rows][columns];
        Arrays.stream(cells).forEach(row -> Arrays.fill(row, " "));
    }

    Drawn draw(Player player, Badges badges, Palette palette) {
        map.cities().forEach(city -> label(city, labelOf(city, player, badges, palette)));
        Map<Link, List<Cell>> paths = new LinkedHashMap<>();
        for (City city : map.cities()) {
            map.cities().stream()
                    .filter(other -> other.index() > city.index() && map.link(city, other) != Links.NONE)
                    .map(other -> new Link(city, other, map.link(city, other)))
                    .forEach(link -> paths.put(link, stroke(link)));
        }
        // The short links have the least choice of place.
        List<Link> unpriced = new ArrayList<>(paths.keySet());
        paths.keySet().stream()
                .sorted(Comparator.comparingInt(link -> paths.get(link).size()))
                .filter(link -> price(link, paths.get(link)))
                .forEach(unpriced::remove);
        return new Drawn(
                Arrays.stream(cells)
                        .map(row -> String.join("", row).stripTrailing())
                        .toList(),
                unpriced);
    }

    /** A first house in an empty city costs the same everywhere, so that is left unsaid. */
    private String labelOf(City city, Player player, Badges badges, Palette palette) {
        String houses = city.houses().isEmpty()
                ? ""
                : city.houses().stream().map(owner -> badges.of(owner.name())).collect(joining("", "[", "]"));
        if (!map.isOpenTo(player, city) || player.cities() == 0 && houses.isEmpty()) {
            return layout.nameOf(city) + houses;
        }
        int cost = map.buildingCost(player, city);
        String price = cost > DEAREST_SHOWN ? "$1k+" : "$" + cost;
        return layout.nameOf(city)
                + (houses.isEmpty() ? " " : houses)
                + (cost <= player.money() ? palette.paint(price, Palette.Ink.GREEN) : price);
    }

    private void label(City city, String text) {
        int width = Columns.widthOf(text);
        int left = layout.middleOf(city) - width / 2;
        int row = layout.rowOf(city);
        Arrays.fill(cells[row], left, left + width, "");
        Arrays.fill(taken[row], Math.max(0, left - 1), Math.min(taken[row].length, left + width + 1), city);
        cells[row][left] = text;
    }

    /** Gives the cells drawn. A link through a third city is left out, since it would seem to end there. */
    private List<Cell> stroke(Link link) {
        int down = layout.rowOf(link.other) - layout.rowOf(link.one);
        int right = layout.middleOf(link.other) - layout.middleOf(link.one);
        boolean steep = Math.abs(right) <= 2 * Math.abs(down);
        int steps = steep ? Math.abs(down) : Math.abs(right);
        List<Cell> path = IntStream.range(1, steps)
                .mapToObj(step -> new Cell(
                        layout.rowOf(link.one) + Math.round((float) step * down / steps),
                        layout.middleOf(link.one) + Math.round((float) step * right / steps)))
                .filter(cell -> taken[cell.row][cell.column] != link.one && taken[cell.row][cell.column] != link.other)
                .toList();
        if (path.stream().anyMatch(cell -> taken[cell.row][cell.column] != null)) {
            return List.of();
        }
        String stroke = !steep
                ? down == 0 ? "-" : "."
                : 2 * Math.abs(right) <= Math.abs(down) ? "|" : right * down > 0 ? "\\" : "/";
        for (Cell cell : path) {
            if (crossings[cell.row][cell.column]++ == 0 || steep) {
                cells[cell.row][cell.column] = stroke;
            }
        }
        return path;
    }

    /** Writes the cost on the link, as near its middle as no other link or cost touches it. Says whether it could. */
    private boolean price(Link link, List<Cell> path) {
        String cost = String.valueOf(link.cost);
        Optional<Cell> place = path.stream()
                .sorted(Comparator.comparingInt(cell -> Math.abs(2 * path.indexOf(cell) + 1 - path.size())))
                .filter(cell -> cell.column + cost.length() <= cells[0].length
                        && IntStream.rangeClosed(
                                        Math.max(0, cell.column - 1),
                                        Math.min(cells[0].length - 1, cell.column + cost.length()))
                                .allMatch(column -> isClear(new Cell(cell.row, column), path)))
                .findFirst();
        place.ifPresent(cell -> IntStream.range(0, cost.length())
                .forEach(digit -> cells[cell.row][cell.column + digit] = cost.substring(digit, digit + 1)));
        return place.isPresent();
    }

    private boolean isClear(Cell cell, List<Cell> path) {
        return crossings[cell.row][cell.column] == (path.contains(cell) ? 1 : 0)
                && cells[cell.row][cell.column].matches("[ .|/\\\\-]");
    }
}

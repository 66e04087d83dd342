package lineardom.powergrid.view;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import lineardom.console.Palette;
import lineardom.powergrid.rules.City;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Links;
import lineardom.powergrid.rules.Player;

/** Shows the cities with their houses and links, as a list or as a picture. It also lists the newly built houses. */
final class MapView extends View {
    private final SortedSet<Integer> built = new TreeSet<>();

    /** The layouts by their columns and rows. The cities never move, so each size is laid out only once. */
    private final Map<List<Integer>, Optional<MapPicture>> pictures = new HashMap<>();

    @Override
    public void houseBuilt(Player player, City city, int cost) {
        built.add(city.index());
        markChanged();
    }

    @Override
    String whole(GameMap map) {
        StringBuilder text = new StringBuilder("Map: each city, [its houses], and its links with their costs");
        for (String region : map.cities().stream().map(City::region).distinct().toList()) {
            text.append("\n ").append(region);
            for (City city : map.cities().stream()
                    .filter(each -> each.region().equals(region))
                    .toList()) {
                text.append('\n').append(Text.listed("  " + describe(city) + ": ", linksOf(city, map)));
            }
        }
        return text.toString();
    }

    @Override
    String changes(GameMap map) {
        List<String> cities =
                built.stream().map(map.cities()::get).map(MapView::describe).toList();
        built.clear();
        return Text.listed("Map, new houses: ", cities);
    }

    /** The picture of the whole map, or empty if it cannot be drawn in the given size. */
    Optional<MapPicture.Drawn> picture(GameMap map, Player player, Palette palette, int columns, int rows) {
        return pictures.computeIfAbsent(List.of(columns, rows), size -> MapPicture.ofTheWhole(map, columns, rows))
                .map(picture -> picture.draw(map, player, palette));
    }

    static String about(City city, GameMap map, Player player) {
        String cost = map.isOpenTo(player, city) ? "; " + map.buildingCost(player, city) + " for " + player.name() : "";
        return describe(city) + ", " + city.region() + cost + "\n" + Text.listed("  Links: ", linksOf(city, map));
    }

    private static List<String> linksOf(City city, GameMap map) {
        return map.cities().stream()
                .filter(other -> map.link(city, other) != Links.NONE)
                .map(other -> other.name() + " " + map.link(city, other))
                .toList();
    }

    private static String describe(City city) {
        return city.name() + (city.houses().isEmpty() ? "" : " " + Text.names(city.houses()));
    }
}

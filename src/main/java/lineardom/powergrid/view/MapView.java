package lineardom.powergrid.view;

import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import lineardom.powergrid.rules.City;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Links;
import lineardom.powergrid.rules.Player;

/** The cities, with their houses and their links. */
final class MapView extends View {
    private final SortedSet<Integer> built = new TreeSet<>();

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
                List<String> links = map.cities().stream()
                        .filter(other -> map.link(city, other) != Links.NONE)
                        .map(other -> other.name() + " " + map.link(city, other))
                        .toList();
                text.append('\n').append(Text.listed("  " + describe(city) + ": ", links));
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

    private static String describe(City city) {
        return city.name() + (city.houses().isEmpty() ? "" : " " + Text.names(city.houses()));
    }
}

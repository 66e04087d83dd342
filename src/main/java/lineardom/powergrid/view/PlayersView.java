package lineardom.powergrid.view;

import static java.util.stream.Collectors.joining;

import java.util.HashSet;
import java.util.Set;
import lineardom.powergrid.rules.City;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.PlantCard;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Tokens;

/** The player order, and each player's money, cities, plants and fuel. */
final class PlayersView extends View {
    private final Set<String> changed = new HashSet<>();

    @Override
    public void orderChanged() {
        markChanged();
    }

    @Override
    public void plantWon(Player player, PlantCard plant, int price) {
        note(player);
    }

    @Override
    public void plantScrapped(Player player, PlantCard plant) {
        note(player);
    }

    @Override
    public void fuelReturned(Player player, Tokens fuel) {
        note(player);
    }

    @Override
    public void fuelBought(Player player, Tokens fuel, int cost) {
        note(player);
    }

    @Override
    public void houseBuilt(Player player, City city, int cost) {
        note(player);
    }

    @Override
    public void plantRan(Player player, PlantCard plant, Tokens fuel) {
        note(player);
    }

    @Override
    public void paid(Player player, int cities, Tokens burnt, int income) {
        note(player);
    }

    @Override
    String whole(GameMap map) {
        return Text.indented(
                heading(map),
                map.order().stream()
                        .map(player -> summary(player)
                                + player.plants().stream()
                                        .map(plant -> "\n    " + Text.plant(plant))
                                        .collect(joining())));
    }

    @Override
    String changes(GameMap map) {
        String picture = Text.indented(
                heading(map),
                map.order().stream()
                        .filter(player -> changed.contains(player.name()))
                        .map(player -> summary(player) + ", " + player.fuel()));
        changed.clear();
        return picture;
    }

    private void note(Player player) {
        changed.add(player.name());
        markChanged();
    }

    private static String heading(GameMap map) {
        return Text.listed("Players, in order: ", Text.names(map.order()));
    }

    private static String summary(Player player) {
        return player.name() + ": money " + player.money() + ", " + Text.cities(player.cities()) + ", plants for "
                + player.capacity();
    }
}

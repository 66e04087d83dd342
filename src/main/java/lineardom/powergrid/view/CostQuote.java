package lineardom.powergrid.view;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import lineardom.io.UserError;
import lineardom.powergrid.rules.City;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Player;

/** Answers the {@code cost} command: what some houses would cost a player, in any phase and whatever their money. */
public final class CostQuote {
    private CostQuote() {}

    /** Prices each house as if those before it were built. A repeated or unavailable city is a {@link UserError}. */
    public static String of(List<City> cities, Player player, GameMap map) {
        GameMap trial = map.copy();
        Player builder = trial.twinOf(player, map);
        List<String> costs = new ArrayList<>();
        int total = 0;
        for (City named : cities) {
            City city = trial.cities().get(named.index());
            if (Collections.frequency(cities, named) > 1) {
                throw new UserError(city.name() + " is listed twice");
            }
            if (!trial.isOpenTo(builder, city)) {
                throw new UserError(city.name() + " is not open to " + builder.name()
                        + (costs.isEmpty() ? "" : " after those before it"));
            }
            costs.add(city.name() + " " + trial.buildingCost(builder, city));
            total += trial.buildingCost(builder, city);
            trial.placeHouse(builder, city);
        }
        return Text.wrapped(
                String.join(", ", costs) + ": " + total + " in all, and " + builder.name() + " has " + builder.money());
    }
}

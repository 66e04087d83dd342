package lineardom.powergrid.rules.phase;

import java.util.ArrayList;
import java.util.List;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Player;

/** Phase 1 of a round sorts the players by most cities, then by highest plant. Players who tie keep their order. */
final class OrderPhase {
    private OrderPhase() {}

    /** Round 1's auction keeps the order that the game was set up with. */
    static Phase begin(GameMap map) {
        if (map.round() > 1) {
            reorder(map);
        }
        return new AuctionPhase(map);
    }

    static void reorder(GameMap map) {
        List<Player> order = new ArrayList<>(map.order());
        order.sort((one, other) -> one.cities() != other.cities()
                ? other.cities() - one.cities()
                : other.highestPlant() - one.highestPlant());
        map.setOrder(order);
    }
}

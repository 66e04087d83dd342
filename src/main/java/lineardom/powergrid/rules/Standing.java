package lineardom.powergrid.rules;

import java.util.Comparator;
import java.util.List;

/**
 * A player's score, which is the number of their cities that they can power. The highest score wins the game. A tie
 * goes to the player with more money, then to the one with more cities, and is otherwise shared.
 */
public record Standing(Player player, int powers) {
    private static final Comparator<Standing> BEST_FIRST = Comparator.comparingInt(Standing::powers)
            .thenComparingInt(standing -> standing.player().money())
            .thenComparingInt(standing -> standing.player().cities())
            .reversed();

    public static List<Standing> of(GameMap map) {
        return map.seats().stream()
                .map(player -> new Standing(player, Powering.cities(player, player.cities(), map.market())))
                .sorted(BEST_FIRST)
                .toList();
    }

    public static List<Player> winners(GameMap map) {
        List<Standing> standings = of(map);
        return standings.stream()
                .filter(standing -> BEST_FIRST.compare(standing, standings.get(0)) == 0)
                .map(Standing::player)
                .toList();
    }
}

package lineardom.powergrid.setup;

import java.util.List;
import java.util.function.IntUnaryOperator;
import lineardom.io.Words;
import lineardom.powergrid.rules.GameMap;

/** One player's figures after a round, for the final summary. Capacity is the cities their plants can power. */
public record PastRound(int round, String player, int cities, int capacity, int money) {
    private static final int LARGEST_NUMBER = 100_000_000;

    /** One record for each player, in seat order. */
    public static List<PastRound> of(int round, GameMap map) {
        return map.seats().stream()
                .map(player -> new PastRound(round, player.name(), player.cities(), player.capacity(), player.money()))
                .toList();
    }

    static PastRound read(Statement statement) {
        List<String> fields = statement.fields("ROUND, NAME, CITIES, CAPACITY, MONEY");
        IntUnaryOperator number = field -> Words.number(fields.get(field), "a figure", 0, LARGEST_NUMBER);
        return new PastRound(
                number.applyAsInt(0), fields.get(1), number.applyAsInt(2), number.applyAsInt(3), number.applyAsInt(4));
    }

    String statement() {
        return "past " + round + ", " + player + ", " + cities + ", " + capacity + ", " + money;
    }
}

package lineardom.powergrid.computer.expert;

import lineardom.powergrid.rules.City;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Tokens;

/**
 * What one player has.
 *
 * @param acted whether they have had their turn in this phase
 * @param ladder what their next houses cost, as {@link Land#ladder} gives it
 * @param laterLadder the same in the next Step
 */
record Holding(int money, int cities, Fleet fleet, Tokens fuel, boolean acted, int[] ladder, int[] laterLadder) {
    /** More houses than anybody builds in a usual round. */
    static final int FORESEEN = 8;

    private static final int FORESEEN_LATER = 5;

    static Holding of(Player player, boolean acted) {
        return new Holding(
                player.money(), player.cities(), new Fleet(player.cards()), player.fuel(), acted, null, null);
    }

    Holding on(Land land, int seat, int step) {
        int[] now = land.ladder(seat, step, FORESEEN);
        int[] later = step == City.SPACES ? now : land.ladder(seat, step + 1, FORESEEN_LATER);
        return new Holding(money, cities, fleet, fuel, acted, now, later);
    }

    /** At the end of a turn in which they paid so much, and came to have these. */
    Holding after(int paid, int houses, Fleet plants, Tokens tokens) {
        return new Holding(money - paid, cities + houses, plants, tokens, true, ladder, laterLadder);
    }

    int housesFor(int amount) {
        int houses = 0;
        while (houses + 1 < ladder.length && ladder[houses + 1] <= amount) {
            houses++;
        }
        return houses;
    }
}

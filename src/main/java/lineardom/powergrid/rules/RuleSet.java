package lineardom.powergrid.rules;

import java.util.List;

/**
 * The two sets of rules: the board game's published ones, and this program's simpler house rules. It also holds the
 * income table, and the limits that depend on the number of players.
 */
public enum RuleSet {
    /**
     * Players build only next to their own cities, plants run automatically, and the game ends the moment that somebody
     * builds a 17th house.
     */
    HOUSE,
    PUBLISHED;

    public static final int FEWEST_PLAYERS = 2;
    public static final int MOST_PLAYERS = 6;

    private static final int HOUSE_RULES_PLANTS = 3;
    private static final int HOUSE_RULES_STEP_2 = 7;
    private static final int HOUSE_RULES_END = 17;
    /** A player's income for a round, indexed by the number of cities that they powered. */
    private static final int[] INCOME = {
        10, 22, 33, 44, 54, 64, 73, 82, 90, 98, 105, 112, 118, 124, 129, 134, 138, 142, 145, 148, 150
    };
    /** The published limits for 2, 3, 4, 5 and 6 players. */
    private static final List<Limits> BY_PLAYERS = List.of(
            new Limits(3, 8, 4, 10, 21),
            new Limits(3, 8, 3, 7, 17),
            new Limits(4, 4, 3, 7, 17),
            new Limits(5, 0, 3, 7, 15),
            new Limits(5, 0, 3, 6, 14));

    /**
     * The figures that depend on the number of players: how many regions are in play, how many plants are removed
     * unseen, how many a player may own, and how many cities begin Step 2 and end the game.
     */
    public record Limits(int regions, int removedPlants, int ownedPlants, int step2Cities, int endCities) {}

    public Limits limitsFor(int players) {
        Limits published = BY_PLAYERS.get(players - FEWEST_PLAYERS);
        return this == PUBLISHED
                ? published
                : new Limits(
                        published.regions(),
                        published.removedPlants(),
                        HOUSE_RULES_PLANTS,
                        HOUSE_RULES_STEP_2,
                        HOUSE_RULES_END);
    }

    public boolean buildsOnlyNextDoor() {
        return this == HOUSE;
    }

    public boolean powersByItself() {
        return this == HOUSE;
    }

    public boolean endsOnTheLastHouse() {
        return this == HOUSE;
    }

    public static int income(int citiesPowered) {
        return INCOME[Math.min(citiesPowered, INCOME.length - 1)];
    }
}

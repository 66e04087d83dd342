package lineardom.powergrid.rules;

import java.util.List;

/** The two sets of rules, and the figures that depend on them and on the number of players. */
public enum RuleSet {
    /** Build only next to one's own cities; powering is automatic; the 17th house ends the game at once. */
    HOUSE,
    PUBLISHED;

    public static final int FEWEST_PLAYERS = 2;
    public static final int MOST_PLAYERS = 6;
    private static final int[] INCOME = {
        10, 22, 33, 44, 54, 64, 73, 82, 90, 98, 105, 112, 118, 124, 129, 134, 138, 142, 145, 148, 150
    };
    private static final List<Limits> BY_PLAYERS = List.of(
            new Limits(3, 8, 4, 10, 21),
            new Limits(3, 8, 3, 7, 17),
            new Limits(4, 4, 3, 7, 17),
            new Limits(5, 0, 3, 7, 15),
            new Limits(5, 0, 3, 6, 14));

    /**
     * The regions in play, the plants removed unseen, the plants that one may own, and the cities for Step 2 and the
     * end.
     */
    public record Limits(int regions, int removedPlants, int ownedPlants, int step2Cities, int endCities) {}

    public Limits limitsFor(int players) {
        Limits published = BY_PLAYERS.get(players - FEWEST_PLAYERS);
        return this == PUBLISHED ? published : new Limits(published.regions(), published.removedPlants(), 3, 7, 17);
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

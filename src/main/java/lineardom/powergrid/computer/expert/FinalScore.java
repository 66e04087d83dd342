package lineardom.powergrid.computer.expert;

/** The cities that a player powers and, as a tie-break, their money. The rare second tie-break is left out. */
record FinalScore(int powered, int money) {
    static final FinalScore LOWEST = new FinalScore(-1, 0);

    boolean beats(FinalScore other) {
        return powered > other.powered || powered == other.powered && money > other.money;
    }

    FinalScore max(FinalScore other) {
        return other.beats(this) ? other : this;
    }

    /** Returns the score of a player who spends the budget on as many houses as the capacity can power. */
    static FinalScore afterBuilding(int cities, int capacity, int budget, int[] houseCosts) {
        int houses = 0;
        while (cities + houses < capacity && houses + 1 < houseCosts.length && houseCosts[houses + 1] <= budget) {
            houses++;
        }
        return new FinalScore(Math.min(capacity, cities + houses), budget - houseCosts[houses]);
    }
}

package lineardom.powergrid.rules;

/** Is told of each change to a game, just after it is made. An observer overrides what concerns it. */
public interface GameObserver {
    default void roundBegan(int round) {}

    default void stepBegan(int step) {}

    default void orderChanged() {}

    default void auctionOpened(Player player, PlantCard plant, int bid) {}

    default void bidRaised(Player player, int bid) {}

    /** Out of one auction, or out of all of this round's. */
    default void passed(Player player) {}

    default void plantWon(Player player, PlantCard plant, int price) {}

    default void plantScrapped(Player player, PlantCard plant) {}

    /** What the plants that are left had no room for. */
    default void fuelReturned(Player player, Tokens fuel) {}

    default void plantLeft(PlantCard plant, PlantMarket.Exit why) {}

    default void step3CardDrawn() {}

    default void fuelBought(Player player, Tokens fuel, int cost) {}

    default void houseBuilt(Player player, City city, int cost) {}

    /** The end of a turn at buying fuel or at building. */
    default void finished(Player player) {}

    /** A plant that its owner chose to run; plants that run automatically are told only in {@link #paid}. */
    default void plantRan(Player player, PlantCard plant, Tokens fuel) {}

    default void paid(Player player, int cities, Tokens burnt, int income) {}

    default void resupplied(Tokens placed) {}
}

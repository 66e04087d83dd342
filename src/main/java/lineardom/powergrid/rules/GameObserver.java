package lineardom.powergrid.rules;

/** Receives each change to a game just after it is made. An observer overrides only the methods that it needs. */
public interface GameObserver {
    default void roundBegan(int round) {}

    default void stepBegan(int step) {}

    default void orderChanged() {}

    default void auctionOpened(Player player, PlantCard plant, int bid) {}

    default void bidRaised(Player player, int bid) {}

    /** The player has left one auction, or has declined to buy any plant in this round. */
    default void passed(Player player) {}

    default void plantWon(Player player, PlantCard plant, int price) {}

    default void plantScrapped(Player player, PlantCard plant) {}

    /** After a plant was scrapped, this fuel did not fit on the others and went back to the supply. */
    default void fuelReturned(Player player, Tokens fuel) {}

    default void plantLeft(PlantCard plant, PlantMarket.Exit why) {}

    default void step3CardDrawn() {}

    default void fuelBought(Player player, Tokens fuel, int cost) {}

    default void houseBuilt(Player player, City city, int cost) {}

    /** The player has ended their turn at buying fuel or at building. */
    default void finished(Player player) {}

    /** The owner chose to run this plant. Plants that run automatically are reported only through {@link #paid}. */
    default void plantRan(Player player, PlantCard plant, Tokens fuel) {}

    default void paid(Player player, int cities, Tokens burnt, int income) {}

    default void resupplied(Tokens placed) {}
}

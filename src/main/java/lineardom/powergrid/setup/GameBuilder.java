package lineardom.powergrid.setup;

/** Builds something from the parts of a game, in the order that the {@link SaveLoadDirector} gives. */
interface GameBuilder<T> {
    void buildRules();

    void buildMap();

    void buildPlayers();

    void buildMarket();

    void buildPlants();

    /** Builds the round, the Step, the player order and the houses. These refer to all the earlier parts. */
    void buildProgress();

    T result();
}

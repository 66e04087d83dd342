package lineardom.powergrid.setup;

/** Builds something from the parts of a game, in the order that the {@link SaveLoadDirector} gives. */
interface GameBuilder<T> {
    void buildRules();

    void buildMap();

    void buildPlayers();

    void buildMarket();

    void buildPlants();

    /** The round, the Step, the player order and the houses, which refer to all the parts before. */
    void buildProgress();

    T result();
}

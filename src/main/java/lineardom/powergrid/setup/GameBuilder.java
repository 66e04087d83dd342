package lineardom.powergrid.setup;

/** Builds a game, or the text of a save, one part at a time. {@link SaveLoadDirector} calls the steps in order. */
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

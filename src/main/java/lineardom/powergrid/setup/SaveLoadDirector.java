package lineardom.powergrid.setup;

import java.util.List;
import lineardom.powergrid.rules.Dice;
import lineardom.powergrid.rules.GameMap;
import lineardom.search.Hashing;

/** Drives the builders. A new game, a loaded game and a save are made of the same parts, so none can leave one out. */
public final class SaveLoadDirector {
    private SaveLoadDirector() {}

    public static GameMap newGame(NewGame settings, long seed) {
        return construct(new NewGameBuilder(settings, new Dice(Hashing.mix(seed))));
    }

    /** The table as it was at the start of the saved round. */
    static GameMap load(Statements save) {
        return construct(new LoadedGameBuilder(save));
    }

    /** The lines that describe a table at the start of a round. */
    static List<String> save(GameMap map) {
        return construct(new SaveBuilder(map));
    }

    private static <T> T construct(GameBuilder<T> builder) {
        builder.buildRules();
        builder.buildMap();
        builder.buildPlayers();
        builder.buildMarket();
        builder.buildPlants();
        builder.buildProgress();
        return builder.result();
    }
}

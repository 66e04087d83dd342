package lineardom.powergrid.setup;

import java.util.List;
import lineardom.powergrid.rules.Dice;
import lineardom.powergrid.rules.GameMap;
import lineardom.search.Hashing;

/**
 * The director of the Builder pattern. A new game, a loaded game and a save all go through the same steps, so none of
 * them can leave out a part.
 */
public final class SaveLoadDirector {
    private SaveLoadDirector() {}

    public static GameMap newGame(NewGame settings, long seed) {
        return construct(new NewGameBuilder(settings, new Dice(Hashing.mix(seed))));
    }

    /** The game as it was at the start of the saved round. */
    static GameMap load(Statements save) {
        return construct(new LoadedGameBuilder(save));
    }

    /** The lines that describe a game at the start of a round. */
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

package lineardom.powergrid.setup;

import java.util.List;
import lineardom.powergrid.rules.Dice;
import lineardom.powergrid.rules.GameMap;
import lineardom.search.Hashing;

/**
 * Creates a game, loads one or describes one for a save, by taking a {@link GameBuilder} through the same six steps
 * (the Builder pattern). The order matters, since the later parts refer to the earlier ones. The steps cover only the
 * state at the start of a round. {@link RecordedGame} saves the levels, the past rounds and the commands since.
 */
public final class SaveLoadDirector {
    private SaveLoadDirector() {}

    public static GameMap newGame(NewGame settings, long seed) {
        return construct(new NewGameBuilder(settings, new Dice(Hashing.mix(seed))));
    }

    /** Returns the game as it was at the start of the saved round. */
    static GameMap load(StatementFile save) {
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

package lineardom.powergrid.computer;

import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import lineardom.powergrid.computer.expert.Expert;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.phase.Bidding;
import lineardom.powergrid.rules.phase.Referee;
import lineardom.search.Hashing;
import lineardom.search.Level;

/**
 * Chooses an action at any level, from what all the players can see. It does not use the game's dice, so asking it
 * changes nothing.
 */
public final class Computer {
    /** The least number of deals on which {@code expert} plays out each plan. {@code hard} plays out none. */
    private static final int EXPERT_DEALS = 8;

    /** {@code easy} plays as {@code medium}, except that one action in this number is random. */
    private static final int ACTIONS_PER_RANDOM_ONE = 5;

    private final Expert hard = new Expert(0);
    private final Expert expert = new Expert(EXPERT_DEALS);

    /** {@code hard} and {@code expert} give a whole turn as one action. */
    public Action choose(Referee game, Level level) {
        return switch (level) {
            case EASY -> {
                Random random = new Random(seedOf(game));
                List<Action> legal = game.legalActions();
                boolean actsAtRandom = random.nextInt(ACTIONS_PER_RANDOM_ONE) == 0;
                yield actsAtRandom ? legal.get(random.nextInt(legal.size())) : Heuristics.MEDIUM.choose(game);
            }
            case MEDIUM -> Heuristics.MEDIUM.choose(game);
            case HARD -> hard.choose(game);
            case EXPERT -> expert.choose(game);
        };
    }

    /** The first command of {@code expert}'s turn. */
    public Action advise(Referee game) {
        List<Action> typed = Action.Several.partsOf(expert.choose(game)).stream()
                .filter(step -> !(step instanceof Action.Pass))
                .toList();
        return typed.isEmpty() ? Action.PASS : Action.Several.of(typed);
    }

    /** The most that {@code expert} would bid in the auction that is open. */
    public int limitIn(Referee game) {
        return expert.limitIn(game);
    }

    /**
     * The most that {@code expert} would bid if it opened this auction. It is empty if nobody could bid against it.
     */
    public OptionalInt limitOnOpening(Referee game, Action.Auction auction) {
        Referee trial = game.copy();
        Player opener = trial.phase().player();
        trial.play(auction);
        // Every rival who can pay stays in, until the opener has to decide.
        while (trial.phase() instanceof Bidding bidding) {
            if (bidding.player() == opener) {
                return OptionalInt.of(limitIn(trial));
            }
            trial.play(trial.legalActions().get(0));
        }
        return OptionalInt.empty();
    }

    /** {@code expert}'s estimate of the chance that the player in turn wins. */
    double chanceIn(Referee game) {
        return expert.shareIn(game);
    }

    /** Hashes the visible state, so that the same position always gets the same choice. */
    private static long seedOf(Referee game) {
        GameMap map = game.map();
        long seed = Hashing.mix(map.round() + map.market().stock().counts());
        for (Player player : map.seats()) {
            seed = Hashing.mix(seed
                    + player.money()
                    + 1000L * player.highestPlant()
                    + (player == game.phase().player() ? -1 : 0));
        }
        return Hashing.mix(seed + (game.phase() instanceof Bidding bidding ? bidding.bid() : 0));
    }
}

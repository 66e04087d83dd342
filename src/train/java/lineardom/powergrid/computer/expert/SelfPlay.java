package lineardom.powergrid.computer.expert;

import static lineardom.powergrid.MadeUpSetup.Change.ENDING;
import static lineardom.powergrid.MadeUpSetup.Change.SHORT_DECK;
import static lineardom.powergrid.MadeUpSetup.Change.SMALL_MAP;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import lineardom.powergrid.MadeUpSetup;
import lineardom.powergrid.computer.ComputerPlayer;
import lineardom.powergrid.rules.PlantCard;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.RuleSet;
import lineardom.powergrid.rules.phase.Bidding;
import lineardom.powergrid.rules.phase.Question;
import lineardom.powergrid.rules.phase.Referee;
import lineardom.search.Hashing;

/** One game of the network against itself, with some exploring moves, which gives a training example for each turn. */
final class SelfPlay {
    // The seeds of the trainer's set-ups count up from 0. Those of the benchmark are far from these.
    static final List<MadeUpSetup> BUILT_IN = LongStream.range(0, 16)
            .mapToObj(seed -> new MadeUpSetup(Set.of(), seed))
            .toList();

    static final List<MadeUpSetup> MADE_UP =
            LongStream.range(0, 3000).mapToObj(MadeUpSetup::mixed).toList();

    /**
     * These changes make a very different game, in which money or a shortage often decides, so they get extra games.
     */
    private static final List<Set<MadeUpSetup.Change>> HARDEST_CHANGES =
            List.of(Set.of(SMALL_MAP), Set.of(SMALL_MAP, ENDING), Set.of(SHORT_DECK));

    private static final List<MadeUpSetup> HARDEST = IntStream.range(0, 900)
            .mapToObj(seed -> new MadeUpSetup(HARDEST_CHANGES.get(seed % HARDEST_CHANGES.size()), seed))
            .toList();

    /** Each game draws one of these lists. A list is repeated to make it likelier. */
    private static final List<List<MadeUpSetup>> SETUPS =
            List.of(BUILT_IN, BUILT_IN, BUILT_IN, BUILT_IN, BUILT_IN, MADE_UP, MADE_UP, HARDEST, HARDEST);

    /** In this share of the made-up games some seats play as {@code medium}, so that other styles are seen too. */
    private static final double MIXED_TABLES = 0.4;

    private static final int[] PLAYERS = {2, 3, 3, 4, 4, 4, 5, 6};
    private static final int MOST_ROUNDS = 35;

    /** This is the λ of TD(λ): the part of a turn's error that is passed back to the turn before. */
    private static final double LAMBDA = 0.85;

    /** This share of turns explore, so that the network also learns the value of what it would not choose. */
    private static final double EXPLORING = 0.12;

    private final ValueNetwork network;
    private final Random random;
    private final Referee game;
    private final List<Player> mediumPlayers;
    private final CityOccupancy occupancy;

    /** A training example: the inputs, and the shares that they should have been given. */
    record Example(float[][] inputs, double[] shares) {}

    /** One turn's inputs, with the network's shares for the plan that was played and for the one that it liked best. */
    private record Turn(float[][] inputs, double[] played, double[] best) {}

    SelfPlay(ValueNetwork network, long seed) {
        this.network = network;
        this.random = new Random(Hashing.mix(seed));
        List<MadeUpSetup> setups = SETUPS.get(random.nextInt(SETUPS.size()));
        this.game = newGame(random, setups, PLAYERS[random.nextInt(PLAYERS.length)]);
        boolean mixedTable = setups != BUILT_IN && random.nextDouble() < MIXED_TABLES;
        this.mediumPlayers = game.map().seats().stream()
                .skip(1)
                .filter(player -> mixedTable && random.nextBoolean())
                .toList();
        this.occupancy = new CityOccupancy(game.map());
    }

    /** Starts a game under a random rule set, on a random one of the set-ups. */
    static Referee newGame(Random random, List<MadeUpSetup> setups, int players) {
        MadeUpSetup setup = setups.get(random.nextInt(setups.size()));
        return new Referee(setup.newGame(RuleSet.values()[random.nextInt(2)], players, random.nextLong()));
    }

    /** Plays the game. What an exploring move loses is not held against the turns before it. */
    List<Example> examples() {
        List<Turn> turns = new ArrayList<>();
        Expert bidder = new Expert(() -> network, 0);
        while (!game.isOver() && game.map().round() <= MOST_ROUNDS) {
            if (mediumPlayers.contains(game.phase().player())) {
                game.play(ComputerPlayer.choose(game)).ifPresent(ComputerPlayer::fail);
            } else if (game.phase() instanceof Bidding) {
                game.play(bidder.choose(game)).ifPresent(ComputerPlayer::fail);
            } else {
                PlanGenerator.routine(game).ifPresentOrElse(game::play, () -> turns.add(takeTurn()));
            }
        }
        List<Example> examples = new ArrayList<>();
        double[] nextTarget = game.isOver()
                ? ValueNetwork.resultOf(AfterState.of(game, occupancy))
                : turns.get(turns.size() - 1).played;
        for (int i = turns.size() - 1; i >= 0; i--) {
            Turn turn = turns.get(i);
            double[] target = nextTarget;
            if (turn.inputs != null) {
                examples.add(new Example(turn.inputs, target));
            }
            nextTarget = IntStream.range(0, target.length)
                    .mapToDouble(seat -> turn.best[seat] + LAMBDA * (target[seat] - turn.played[seat]))
                    .toArray();
        }
        return examples;
    }

    private Turn takeTurn() {
        List<Plan> plans = PlanGenerator.in(game, occupancy, network, Playout.BREADTH);
        Plan plan = random.nextDouble() < EXPLORING ? explore(plans) : plans.get(0);
        Turn turn = new Turn(
                plan.after().endsTheGame() ? null : Features.of(plan.after()),
                plan.shares(),
                plans.get(0).shares());
        plan.playOn(game);
        return turn;
    }

    /**
     * Chooses at random, mostly among the better plans. In an auction it may instead let anybody win any plant at some
     * price.
     */
    private Plan explore(List<Plan> plans) {
        Question question = game.phase().question();
        if (question.kind() == Question.Kind.AUCTION && !question.plants().isEmpty() && random.nextInt(4) > 0) {
            AfterState now = AfterState.of(game, occupancy);
            PlantCard plant =
                    question.plants().get(random.nextInt(question.plants().size()));
            AuctionModel auction = new AuctionModel(now, plant, new Evaluator(network, now.seats()));
            int opener = game.map().seats().indexOf(game.phase().player());
            int other = random.nextInt(now.seats());
            int winner = auction.suits(other) ? other : opener;
            int over = 1
                    + (int) (Math.abs(random.nextGaussian())
                            * (4 + Math.max(0, auction.limitOf(winner) - plant.number())));
            if (auction.suits(winner)
                    && now.assetsOf(opener).money() >= plant.number()
                    && now.assetsOf(winner).money() >= plant.number() + over) {
                return auction.script(opener, winner, plant.number() + over);
            }
        }
        return plans.get((int) (plans.size() * random.nextDouble() * Math.sqrt(random.nextDouble())));
    }
}

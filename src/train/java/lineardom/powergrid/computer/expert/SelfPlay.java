package lineardom.powergrid.computer.expert;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import lineardom.powergrid.MadeUpSetup;
import lineardom.powergrid.rules.PlantCard;
import lineardom.powergrid.rules.RuleSet;
import lineardom.powergrid.rules.phase.Question;
import lineardom.powergrid.rules.phase.Referee;
import lineardom.search.Hashing;

/** One game of the network against itself, with some exploring moves, which gives a training example for each turn. */
final class SelfPlay {
    /** Half of the games are on the built-in maps. The benchmark's set-ups have seeds far from these. */
    static final List<MadeUpSetup> BUILT_IN = LongStream.range(0, 16)
            .mapToObj(seed -> new MadeUpSetup(Set.of(), seed))
            .toList();

    static final List<MadeUpSetup> MADE_UP =
            LongStream.range(0, 1500).mapToObj(MadeUpSetup::mixed).toList();

    private static final int[] PLAYERS = {2, 3, 3, 4, 4, 4, 5, 6};
    private static final int MOST_ROUNDS = 35;

    /** This is the λ of TD(λ): the part of a turn's error that is passed back to the turn before. */
    private static final double LAMBDA = 0.9;

    /** This share of turns explore, so that the network also learns the value of what it would not choose. */
    private static final double EXPLORING = 0.12;

    private final ValueNetwork network;
    private final Random random;
    private final Referee game;
    private final CityOccupancy occupancy;

    /** A training example: the inputs, and the shares that they should have been given. */
    record Example(float[][] inputs, double[] shares) {}

    /** One turn's inputs, with the network's shares for the plan that was played and for the one that it liked best. */
    private record Turn(float[][] inputs, double[] played, double[] best) {}

    SelfPlay(ValueNetwork network, long seed) {
        this.network = network;
        this.random = new Random(Hashing.mix(seed));
        this.game = newGame(random, random.nextBoolean() ? BUILT_IN : MADE_UP, PLAYERS[random.nextInt(PLAYERS.length)]);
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
        while (!game.isOver() && game.map().round() <= MOST_ROUNDS) {
            PlanGenerator.routine(game).ifPresentOrElse(game::play, () -> turns.add(takeTurn()));
        }
        List<Example> examples = new ArrayList<>();
        double[] due = game.isOver()
                ? ValueNetwork.resultOf(AfterState.of(game, occupancy))
                : turns.get(turns.size() - 1).played;
        for (int i = turns.size() - 1; i >= 0; i--) {
            Turn turn = turns.get(i);
            double[] target = due;
            if (turn.inputs != null) {
                examples.add(new Example(turn.inputs, target));
            }
            due = IntStream.range(0, target.length)
                    .mapToDouble(seat -> turn.best[seat] + LAMBDA * (target[seat] - turn.played[seat]))
                    .toArray();
        }
        return examples;
    }

    private Turn takeTurn() {
        List<Plan> plans = PlanGenerator.in(game, occupancy, network, Playout.BREADTH);
        Plan plan = random.nextDouble() < EXPLORING ? explore(plans) : plans.get(0);
        Turn turn = new Turn(
                plan.after().isLast() ? null : Features.of(plan.after()),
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
            AuctionModel auction = new AuctionModel(now, plant, network);
            int opener = game.map().seats().indexOf(game.phase().player());
            int other = random.nextInt(now.seats());
            int winner = auction.suits(other) ? other : opener;
            int over = 1
                    + (int) (Math.abs(random.nextGaussian())
                            * (4 + Math.max(0, auction.limitOf(winner) - plant.number())));
            if (auction.suits(winner)
                    && now.of(opener).money() >= plant.number()
                    && now.of(winner).money() >= plant.number() + over) {
                return auction.script(opener, winner, plant.number() + over);
            }
        }
        return plans.get((int) (plans.size() * random.nextDouble() * Math.sqrt(random.nextDouble())));
    }
}

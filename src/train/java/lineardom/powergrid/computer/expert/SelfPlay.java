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

/** One game of the judge against itself, with some whims, which gives a lesson for each turn. */
final class SelfPlay {
    /** Half of the games are on the built-in maps. The benchmark's set-ups have seeds far from these. */
    static final List<MadeUpSetup> BUILT_IN = LongStream.range(0, 16)
            .mapToObj(seed -> new MadeUpSetup(Set.of(), seed))
            .toList();

    static final List<MadeUpSetup> MADE_UP =
            LongStream.range(0, 1500).mapToObj(MadeUpSetup::mixed).toList();

    private static final int[] PLAYERS = {2, 3, 3, 4, 4, 4, 5, 6};
    private static final int MOST_ROUNDS = 35;

    /** How much of a turn's lesson is passed back to the turn before. */
    private static final double CARRIED = 0.9;

    /** Whims show the judge what it would not choose, so that it can tell why not. */
    private static final double WHIMS = 0.12;

    private final Judge judge;
    private final Random random;
    private final Referee game;
    private final Land land;

    /** The shares that these inputs should have got. */
    record Lesson(float[][] inputs, double[] shares) {}

    /** The judge's shares for the plan that was played, and for the one that it liked best. */
    private record Turn(float[][] inputs, double[] played, double[] best) {}

    SelfPlay(Judge judge, long seed) {
        this.judge = judge;
        this.random = new Random(Hashing.mix(seed));
        this.game = newGame(random, random.nextBoolean() ? BUILT_IN : MADE_UP, PLAYERS[random.nextInt(PLAYERS.length)]);
        this.land = new Land(game.map());
    }

    /** Under either rule set, on any of the set-ups. */
    static Referee newGame(Random random, List<MadeUpSetup> setups, int players) {
        MadeUpSetup setup = setups.get(random.nextInt(setups.size()));
        return new Referee(setup.newGame(RuleSet.values()[random.nextInt(2)], players, random.nextLong()));
    }

    /** What a whim loses is not held against the turns before it. */
    List<Lesson> lessons() {
        List<Turn> turns = new ArrayList<>();
        while (!game.isOver() && game.map().round() <= MOST_ROUNDS) {
            Plans.routine(game).ifPresentOrElse(game::play, () -> turns.add(takeTurn()));
        }
        List<Lesson> lessons = new ArrayList<>();
        double[] due = game.isOver() ? Judge.resultOf(Prospect.of(game, land)) : turns.get(turns.size() - 1).played;
        for (int i = turns.size() - 1; i >= 0; i--) {
            Turn turn = turns.get(i);
            double[] target = due;
            if (turn.inputs != null) {
                lessons.add(new Lesson(turn.inputs, target));
            }
            due = IntStream.range(0, target.length)
                    .mapToDouble(seat -> turn.best[seat] + CARRIED * (target[seat] - turn.played[seat]))
                    .toArray();
        }
        return lessons;
    }

    private Turn takeTurn() {
        List<Plan> plans = Plans.in(game, land, judge, Playout.BREADTH);
        Plan plan = random.nextDouble() < WHIMS ? whim(plans) : plans.get(0);
        Turn turn = new Turn(
                plan.after().isLast() ? null : Inputs.of(plan.after()),
                plan.shares(),
                plans.get(0).shares());
        plan.playOn(game);
        return turn;
    }

    /** Mostly among the better plans; or any auction, won by anybody at some price. */
    private Plan whim(List<Plan> plans) {
        Question question = game.phase().question();
        if (question.kind() == Question.Kind.AUCTION && !question.plants().isEmpty() && random.nextInt(4) > 0) {
            Prospect now = Prospect.of(game, land);
            PlantCard plant =
                    question.plants().get(random.nextInt(question.plants().size()));
            Sale sale = new Sale(now, plant, judge);
            int opener = game.map().seats().indexOf(game.phase().player());
            int other = random.nextInt(now.seats());
            int winner = sale.suits(other) ? other : opener;
            int over = 1
                    + (int) (Math.abs(random.nextGaussian())
                            * (4 + Math.max(0, sale.limitOf(winner) - plant.number())));
            if (sale.suits(winner)
                    && now.of(opener).money() >= plant.number()
                    && now.of(winner).money() >= plant.number() + over) {
                return sale.script(opener, winner, plant.number() + over);
            }
        }
        return plans.get((int) (plans.size() * random.nextDouble() * Math.sqrt(random.nextDouble())));
    }
}

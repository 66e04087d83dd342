package lineardom.domination;

import java.util.Random;
import lineardom.bench.Processes;
import lineardom.bench.Tally;
import lineardom.domination.computer.Opponent;
import lineardom.domination.computer.PlainSolver;
import lineardom.domination.computer.Situation;
import lineardom.domination.computer.Solver;
import lineardom.domination.rules.Player;
import lineardom.domination.rules.Referee;
import lineardom.domination.rules.Rules;
import lineardom.search.Hashing;
import lineardom.search.Level;

/** Times Linear Domination's solver beside a plain alpha-beta, and plays matches between its computer players. */
public final class DominationBenchmark {
    private DominationBenchmark() {}

    /** Solves the empty boards from 2x2 to 5x5 for K from 0 to 3, and then one of them with the plain baseline. */
    public static void solver() {
        for (int size = 2; size <= 5; size++) {
            for (int window = 0; window <= 3; window++) {
                long start = System.nanoTime();
                Situation empty = Situation.of(new Referee(Rules.of(size, window)));
                Solver.Solution solution =
                        Solver.solve(empty, Long.MAX_VALUE, positions -> {}).orElseThrow();
                System.out.printf(
                        "solve %dx%d, K=%d: %+d in %,d positions, %.2f s%n",
                        size, size, window, solution.value(), solution.positions(), Processes.secondsSince(start));
            }
        }
        long start = System.nanoTime();
        PlainSolver plain = new PlainSolver(Situation.of(new Referee(Rules.of(5, 0))));
        int value = plain.value();
        System.out.printf(
                "plain alpha-beta, 5x5, K=0: %+d in %,d positions, %.2f s%n",
                value, plain.positions(), Processes.secondsSince(start));
    }

    public static void matches() {
        hardAgainstMedium(7, 60);
        hardAgainstMedium(12, 24);
        for (int window = 0; window <= 3; window++) {
            System.out.printf(
                    "expert against solve, 5x5, K=%d: %+d as X, %+d as O%n",
                    window, againstSolver(window, Player.X), againstSolver(window, Player.O));
        }
    }

    /** Plays {@code expert}, on the given side, against the solver on a 5x5 board, and returns X's final lead. */
    private static int againstSolver(int window, Player expert) {
        Referee game = new Referee(Rules.of(5, window));
        while (!game.isOver()) {
            game.play(
                    game.toPlay() == expert
                            ? Opponent.choose(Level.EXPERT, Situation.of(game), new Random(window))
                            : Solver.solve(Situation.of(game), Long.MAX_VALUE, positions -> {})
                                    .orElseThrow()
                                    .best());
        }
        return game.scorer().of(Player.X) - game.scorer().of(Player.O);
    }

    /** Plays {@code hard} against {@code medium}, changing sides and cycling K from 0 to 2 from game to game. */
    private static void hardAgainstMedium(int size, int games) {
        Tally tally = new Tally();
        for (int round = 0; round < games; round++) {
            Player hard = Player.values()[round % 2];
            Random random = new Random(Hashing.mix(round));
            Referee game = new Referee(Rules.of(size, round % 3));
            while (!game.isOver()) {
                game.play(
                        game.toPlay() == hard
                                ? tally.timed(() -> Opponent.choose(Level.HARD, Situation.of(game), random))
                                : Opponent.choose(Level.MEDIUM, Situation.of(game), random));
            }
            tally.game(game.scorer().of(hard) - game.scorer().of(hard.opponent()));
        }
        System.out.printf("hard against medium, %dx%d: %s%n", size, size, tally);
    }
}

package lineardom.powergrid;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import lineardom.bench.Processes;
import lineardom.io.Words;
import lineardom.powergrid.computer.ComputerPlayer;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.RuleSet;
import lineardom.powergrid.rules.Standing;
import lineardom.powergrid.rules.phase.Referee;
import lineardom.powergrid.setup.Atlas;
import lineardom.powergrid.setup.NewGame;
import lineardom.powergrid.setup.SaveLoadDirector;
import lineardom.powergrid.setup.SetupFiles;
import lineardom.search.Hashing;

/**
 * The computer player beside players that choose at random, the length of its games, and the speed of {@code simulate}.
 */
public final class PowerGridBenchmark {
    private static final int MATCH_GAMES = 1000;
    private static final int SIMULATED_GAMES = 30_000;
    private static final int PLAYERS = 4;

    private PowerGridBenchmark() {}

    public static void run() {
        for (RuleSet rules : RuleSet.values()) {
            System.out.printf(
                    "one computer against three at random, %s rules: wins %.1f%% of %,d games; a fourth at"
                            + " random wins %.1f%%%n",
                    Words.of(rules), winRate(rules, true), MATCH_GAMES, winRate(rules, false));
            Processes.Timed run = Processes.lineardom(
                    "powergrid",
                    "simulate",
                    "--games",
                    SIMULATED_GAMES,
                    "--computers",
                    PLAYERS,
                    "--rules",
                    rules,
                    "--seed",
                    1);
            System.out.printf(
                    "simulate, %s rules: %,.0f games a second, start-up included (quoted, not run:"
                            + " boardgamers/powergrid plays 232). %s%n",
                    Words.of(rules),
                    SIMULATED_GAMES / run.seconds(),
                    run.lines().get(run.lines().size() - 1));
        }
    }

    /** The player being measured takes each seat, and each map, in turn. */
    private static double winRate(RuleSet rules, boolean isComputer) {
        SetupFiles files = new SetupFiles(Optional.empty());
        int wins = 0;
        for (int number = 0; number < MATCH_GAMES; number++) {
            Atlas atlas = files.atlas(Optional.of(SetupFiles.BuiltInMap.values()[number / PLAYERS % 2]));
            NewGame settings = new NewGame(
                    files,
                    rules,
                    files.roster().seating(List.of(), PLAYERS),
                    atlas,
                    List.of(),
                    NewGame.FirstOrder.RANDOM,
                    List.of());
            Referee game = new Referee(SaveLoadDirector.newGame(settings, number));
            Player measured = game.map().seats().get(number % PLAYERS);
            Random random = new Random(Hashing.mix(number));
            while (!game.isOver()) {
                game.play(
                                isComputer && game.phase().player() == measured
                                        ? ComputerPlayer.choose(game)
                                        : anyLegal(game, random))
                        .ifPresent(ComputerPlayer::fail);
            }
            wins += Standing.winners(game.map()).contains(measured) ? 1 : 0;
        }
        return 100.0 * wins / MATCH_GAMES;
    }

    /**
     * Every legal command is as likely as every other. An auction opens at the plant's number, and a bid raises by one.
     */
    private static Action anyLegal(Referee game, Random random) {
        List<Action> actions = game.legalActions();
        return actions.get(random.nextInt(actions.size()));
    }
}

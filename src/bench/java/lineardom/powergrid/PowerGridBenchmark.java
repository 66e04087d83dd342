package lineardom.powergrid;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import lineardom.bench.Processes;
import lineardom.bench.Tally;
import lineardom.io.Words;
import lineardom.powergrid.computer.ComputerPlayer;
import lineardom.powergrid.computer.Hustler;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.RuleSet;
import lineardom.powergrid.rules.Standing;
import lineardom.powergrid.rules.phase.Referee;
import lineardom.powergrid.setup.NewGame;
import lineardom.powergrid.setup.SaveLoadDirector;
import lineardom.powergrid.setup.SetupFiles;
import lineardom.search.Hashing;
import lineardom.search.Level;

/** Each level that looks ahead beside the players that do not, and the speed of {@code simulate}. */
public final class PowerGridBenchmark {
    private static final int SIMULATED_GAMES = 20_000;
    private static final SetupFiles FILES = new SetupFiles(Optional.empty());

    private PowerGridBenchmark() {}

    /** The main matches have so many games, and the others a third as many. */
    public static void matches(int games, long seed) {
        match(Level.HARD, 4, "medium", ComputerPlayer::choose, games, seed);
        match(Level.EXPERT, 4, "medium", ComputerPlayer::choose, games, seed);
        match(Level.MEDIUM, 4, "hustlers", Hustler::choose, 10 * games, seed);
        match(Level.EXPERT, 4, "hustlers", Hustler::choose, games / 3, seed);
        for (int players : new int[] {2, 3, 6}) {
            match(Level.EXPERT, players, "medium", ComputerPlayer::choose, games / 3, seed);
        }
    }

    public static void simulate(Path earlier) {
        Function<Object, List<String>> command =
                jar -> Processes.java("-jar", jar, "powergrid", "simulate", "--games", SIMULATED_GAMES, "--seed", 1);
        Processes.compare(
                "simulate, %,d games".formatted(SIMULATED_GAMES),
                command.apply(Processes.JAR),
                "the earlier jar",
                command.apply(earlier),
                3);
    }

    /** The level takes each rule set, each map and each seat in turn. */
    private static void match(
            Level level, int players, String name, Function<Referee, Action> rivals, int games, long seed) {
        Tally decisions = new Tally();
        double wins = 0;
        for (int number = 0; number < games; number++) {
            NewGame settings = new NewGame(
                    FILES,
                    RuleSet.values()[number % 2],
                    FILES.roster().seating(List.of(), players),
                    FILES.atlas(Optional.of(SetupFiles.BuiltInMap.values()[number / 2 % 2])),
                    List.of(),
                    NewGame.FirstOrder.RANDOM,
                    List.of());
            Referee game = new Referee(SaveLoadDirector.newGame(settings, Hashing.mix(seed) + number));
            Player measured = game.map().seats().get(number / 4 % players);
            while (!game.isOver()) {
                game.play(
                                game.phase().player() == measured
                                        ? decisions.timed(() -> ComputerPlayer.choose(game, level))
                                        : rivals.apply(game))
                        .ifPresent(ComputerPlayer::fail);
            }
            List<Player> winners = Standing.winners(game.map());
            wins += winners.contains(measured) ? 1.0 / winners.size() : 0;
        }
        System.out.printf(
                "%s against %d %s, %d games: %s; %s%n",
                Words.of(level), players - 1, name, games, new Share(wins / games, games), decisions.times());
    }
}

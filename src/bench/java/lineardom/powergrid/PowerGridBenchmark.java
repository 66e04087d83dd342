package lineardom.powergrid;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import lineardom.bench.Processes;
import lineardom.bench.Tally;
import lineardom.io.Words;
import lineardom.powergrid.computer.Computer;
import lineardom.powergrid.computer.ComputerPlayer;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.RuleSet;
import lineardom.powergrid.rules.Standing;
import lineardom.powergrid.rules.phase.Referee;
import lineardom.powergrid.setup.NewGame;
import lineardom.powergrid.setup.RecordedGame;
import lineardom.powergrid.setup.SaveLoadDirector;
import lineardom.powergrid.setup.SetupFiles;
import lineardom.search.Hashing;
import lineardom.search.Level;

/** The levels beside an earlier release's {@code expert}, their blunders, and the speed of {@code simulate}. */
public final class PowerGridBenchmark {
    private static final int SIMULATED_GAMES = 20_000;
    private static final SetupFiles FILES = new SetupFiles(Optional.empty());

    private PowerGridBenchmark() {}

    public static void againstEarlier(Path earlier, int games, long seed) throws IOException {
        EarlierExpert rival = new EarlierExpert(earlier);
        match(Level.EXPERT, "3 of the earlier expert", rival::newPlayer, games, number -> newGame(4, number, seed));
    }

    /** {@code hard} against two {@code medium}, on each family of set-up. Each game has a set-up of its own. */
    public static void setUps(int games, long seed) {
        long first = Hashing.mix(seed);
        Map<String, LongFunction<MadeUpSetup>> families = new LinkedHashMap<>();
        families.put("built in", number -> new MadeUpSetup(Set.of(), number));
        for (MadeUpSetup.Change change : MadeUpSetup.Change.values()) {
            families.put(Words.of(change), number -> new MadeUpSetup(Set.of(change), number));
        }
        families.put("mixed", MadeUpSetup::mixed);
        families.forEach((name, setups) -> match(
                Level.HARD,
                "2 medium, " + name,
                () -> playerAt(Level.MEDIUM),
                games,
                number -> setups.apply(first + number).newGame(RuleSet.values()[number % 2], 3, first + number)));
    }

    /** Each level against three of the one below. */
    public static void levels(int games, long seed) {
        for (Level level : List.of(Level.MEDIUM, Level.HARD, Level.EXPERT)) {
            Level below = Level.values()[level.ordinal() - 1];
            match(level, "3 " + Words.of(below), () -> playerAt(below), games, number -> newGame(4, number, seed));
        }
    }

    /** Games among experts, of 2 to 6 players in turn. */
    public static void audit(int games, long seed) {
        Audit audit = new Audit();
        IntStream.range(0, games).parallel().forEach(number -> {
            int players = RuleSet.FEWEST_PLAYERS + number % 5;
            GameMap map = newGame(players, number, seed);
            map.attach(audit.watcherOf(map));
            ComputerPlayer.playOut(new Referee(map), Collections.nCopies(players, Level.EXPERT));
        });
        System.out.printf("%d games among experts: %s%n", games, audit);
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

    /** Plays a match in which the measured level takes each seat in turn. */
    private static void match(
            Level level,
            String name,
            Supplier<Function<RecordedGame, Action>> rivals,
            int games,
            IntFunction<GameMap> newGames) {
        Tally decisions = new Tally();
        Tally rivalDecisions = new Tally();
        double wins = 0;
        for (int number = 0; number < games; number++) {
            RecordedGame game = new RecordedGame(newGames.apply(number));
            Player measured =
                    game.map().seats().get(number / 4 % game.map().seats().size());
            Function<RecordedGame, Action> own = playerAt(level);
            Function<RecordedGame, Action> others = rivals.get();
            while (!game.referee().isOver()) {
                Action action = game.referee().phase().player() == measured
                        ? decisions.timed(() -> own.apply(game))
                        : rivalDecisions.timed(() -> others.apply(game));
                game.play(action).ifPresent(ComputerPlayer::fail);
            }
            List<Player> winners = Standing.winners(game.map());
            wins += winners.contains(measured) ? 1.0 / winners.size() : 0;
        }
        System.out.printf(
                "%s against %s, %d games: %s; %s; the rivals: %s%n",
                Words.of(level),
                name,
                games,
                new Share(wins / games, games),
                decisions.times(),
                rivalDecisions.times());
    }

    private static Function<RecordedGame, Action> playerAt(Level level) {
        Computer computer = new Computer();
        return game -> computer.choose(game.referee(), level);
    }

    /** The games take each rule set and each map in turn. */
    private static GameMap newGame(int players, int number, long seed) {
        NewGame settings = new NewGame(
                FILES,
                RuleSet.values()[number % 2],
                FILES.roster().seating(List.of(), players),
                FILES.atlas(Optional.of(SetupFiles.BuiltInMap.values()[number / 2 % 2])),
                List.of(),
                NewGame.FirstOrder.RANDOM,
                List.of());
        return SaveLoadDirector.newGame(settings, Hashing.mix(seed) + number);
    }
}

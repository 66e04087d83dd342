package lineardom.powergrid;

import java.util.Collections;
import java.util.EnumMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import lineardom.console.ExitCode;
import lineardom.console.Progress;
import lineardom.console.Terminal;
import lineardom.io.Output;
import lineardom.io.Words;
import lineardom.powergrid.computer.ComputerPlayer;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Standing;
import lineardom.powergrid.rules.phase.Referee;
import lineardom.powergrid.setup.NewGame;
import lineardom.powergrid.setup.Roster;
import lineardom.powergrid.setup.RuleChanges;
import lineardom.powergrid.setup.SaveLoadDirector;
import lineardom.powergrid.setup.SetupFiles;
import lineardom.search.Hashing;
import lineardom.search.Level;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The command {@code lineardom powergrid simulate}, which plays many games among computers and counts the wins. */
@Command(
        name = "simulate",
        header = "Play many games among computers: wins by seat, and game length.",
        description = "Saves nothing. A shared win counts for each of its winners.",
        footer = {"%nExample:", "  lineardom powergrid simulate --games 1000 --computers 4 --rules published"})
final class SimulateCommand implements Callable<Integer> {
    private static final int MOST_GAMES = 10_000_000;

    /** The first games are played on one core, since more threads would slow down the JIT compiler. */
    private static final int WARM_UP_GAMES = 10_000;

    private final Terminal terminal;

    @Option(names = "--games", paramLabel = "N", description = "From 1 to 10,000,000 (default 1,000).")
    private String games = "1000";

    @Option(names = "--computers", paramLabel = "N", description = "From 2 to 6 (default 4).")
    private Integer computers = 4;

    @Mixin
    private LevelOption level;

    @Mixin
    private NewGameOptions options;

    SimulateCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        int count = Words.number(games, "--games", 1, MOST_GAMES);
        SetupFiles files = options.files(terminal::report);
        Roster roster =
                level.applyTo(files.roster().seating(List.of(), computers).requireEnough());
        List<Level> levels =
                roster.seats().stream().map(seat -> roster.levelOf(seat.name())).toList();
        NewGame settings = options.settings(files, roster);
        AtomicIntegerArray wins = new AtomicIntegerArray(computers);
        AtomicInteger played = new AtomicInteger();
        AtomicBoolean noted = new AtomicBoolean();
        IntSummaryStatistics rounds;
        try (Progress progress = new Progress(terminal)) {
            // Each game has its own seed, so the totals do not depend on which core plays which.
            IntUnaryOperator play = number -> {
                GameMap map = SaveLoadDirector.newGame(settings, Hashing.mix(options.seed()) + number);
                // The regions in play may differ from game to game, so any game may be the first to need the note.
                RuleChanges.noteIfEndIsOutOfReach(map)
                        .filter(note -> !noted.getAndSet(true))
                        .ifPresent(terminal::report);
                ComputerPlayer.playOut(new Referee(map), levels);
                Standing.winners(map)
                        .forEach(winner -> wins.incrementAndGet(map.seats().indexOf(winner)));
                played.incrementAndGet();
                progress.update(() -> "Played %,d of %,d games".formatted(played.get(), count));
                return map.round();
            };
            rounds =
                    IntStream.range(0, Math.min(count, WARM_UP_GAMES)).map(play).summaryStatistics();
            rounds.combine(
                    IntStream.range(WARM_UP_GAMES, count).parallel().map(play).summaryStatistics());
        }
        Output out = terminal.out();
        out.line(Words.count(count, "game", "games") + ", " + computers + " computer players, "
                + Words.of(settings.rules()) + " rules");
        for (int seat = 0; seat < computers; seat++) {
            out.line("Seat %d: %s (%.1f%%)"
                    .formatted(seat + 1, Words.count(wins.get(seat), "win", "wins"), 100.0 * wins.get(seat) / count));
        }
        out.line("Rounds: average %.1f, shortest %d, longest %d"
                .formatted(rounds.getAverage(), rounds.getMin(), rounds.getMax()));
        if (levels.stream().distinct().count() > 1) {
            printShares(levels, wins, count);
        }
        return ExitCode.DONE;
    }

    private void printShares(List<Level> levels, AtomicIntegerArray wins, int played) {
        Map<Level, Integer> byLevel = new EnumMap<>(Level.class);
        IntStream.range(0, levels.size())
                .forEach(seat -> byLevel.merge(levels.get(seat), wins.get(seat), Integer::sum));
        double all = byLevel.values().stream().mapToInt(Integer::intValue).sum();
        byLevel.forEach((each, won) -> terminal.out()
                .line("%s, %s: %s"
                        .formatted(
                                Words.of(each),
                                Words.count(Collections.frequency(levels, each), "seat", "seats"),
                                new Share(won / all, played))));
    }
}

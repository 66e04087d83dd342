package lineardom.domination;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import lineardom.console.ExitCode;
import lineardom.console.Progress;
import lineardom.console.Terminal;
import lineardom.domination.computer.Situation;
import lineardom.domination.computer.Solver;
import lineardom.domination.rules.Player;
import lineardom.domination.rules.Referee;
import lineardom.io.UserError;
import lineardom.io.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code lineardom solve}: finds the best play and the exact value of a game. */
@Command(
        name = "solve",
        header = "Find the best play in a small game, and the exact result.",
        description = "Makes the plays in FILE, which may hold only N and K, and then searches every way that the game"
                + " can go on. Prints the best next play and the value, which is X's final score minus O's if both"
                + " play perfectly. The board may be up to 8 x 8.",
        footer = {"%nExample:", "  echo 4 0 | lineardom solve -", RulesHelp.POINTER})
public final class SolveCommand implements Callable<Integer> {
    private static final long MAX_POSITIONS = 400_000_000;

    private final Terminal terminal;

    @Parameters(paramLabel = "FILE", description = "A move file; - is standard input.")
    private Path file;

    @Option(
            names = "--no-limit",
            description = "Do not give up after 400 million positions, which take roughly ten minutes.")
    private boolean noLimit;

    @Mixin
    private RuleSettingOptions ruleSettings;

    SolveCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        LoadedMoveFile moveFile = LoadedMoveFile.read(file, ruleSettings, terminal);
        int size = moveFile.rules().size();
        if (size > Solver.MAX_SIZE) {
            throw new UserError("solve takes boards up to 8x8, and this one is " + size + "x" + size)
                    .in(moveFile.name());
        }
        if (!moveFile.rules().needsEmptyEnds()) {
            throw new UserError("solve does not take ends=any, under which a game need never end").in(moveFile.name());
        }
        Referee game = Referee.after(moveFile.rules(), moveFile.plays());
        moveFile.noteLeftOver(moveFile.plays().size() - game.plays().size(), terminal);
        if (game.isOver()) {
            print("none", game.scorer().of(Player.X) - game.scorer().of(Player.O));
        } else {
            Solver.Solution solution = solve(game)
                    .orElseThrow(() -> new UserError("not solved within the limit of %,d positions; --no-limit lifts it"
                                    .formatted(MAX_POSITIONS))
                            .in(moveFile.name()));
            print(game.toPlay() + " " + solution.best(), solution.value());
        }
        return ExitCode.DONE;
    }

    private Optional<Solver.Solution> solve(Referee game) {
        String limit = noLimit ? "" : " of at most %,d".formatted(MAX_POSITIONS);
        try (Progress progress = new Progress(terminal)) {
            return Solver.solve(
                    Situation.of(game),
                    noLimit ? Long.MAX_VALUE : MAX_POSITIONS,
                    positions -> progress.update(() -> "Solving: %,d positions%s".formatted(positions, limit)));
        }
    }

    private void print(String best, int value) {
        terminal.out().line("Best play: " + best);
        terminal.out().line("Value: " + Words.signed(value));
    }
}

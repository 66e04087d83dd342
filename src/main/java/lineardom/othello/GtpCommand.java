package lineardom.othello;

import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import lineardom.console.ExitCode;
import lineardom.console.SeedOption;
import lineardom.console.Terminal;
import lineardom.othello.computer.Computer;
import lineardom.othello.computer.Strength;
import lineardom.othello.records.GameRecord;
import lineardom.othello.text.Engine;
import lineardom.othello.text.GtpEngine;
import lineardom.search.Level;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code lineardom othello gtp}: lets another Othello program send us moves and ask for the computer's. */
@Command(
        name = "gtp",
        header = "Be an engine for an Othello program, over the Go Text Protocol.",
        description = "Speaks GTP version 2 on standard input and output. Only boardsize 8; up to 4,096"
                + " characters a line, and 64 MiB in all.",
        footer = {"%nExample:", "  echo genmove black | lineardom othello gtp --level medium"})
final class GtpCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Spec
    private CommandSpec spec;

    @Option(names = "--level", paramLabel = "LEVEL", description = "easy, medium, hard (default) or expert.")
    private Level levelOption;

    @Mixin
    private StrengthOption strengthOption;

    @Mixin
    private SeedOption seed;

    @Mixin
    private BoardOptions options;

    GtpCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        String version = spec.version()[0].replace("lineardom ", "");
        Optional<Strength> strength =
                strengthOption.given(Stream.ofNullable(levelOption).toList());
        Level level = levelOption != null ? levelOption : strength.isPresent() ? Level.EXPERT : Level.HARD;
        Computer computer = new Computer(level, strength.orElse(Strength.FULL));
        new GtpEngine(Engine.of(GameRecord.from(options.board()), computer, seed), version)
                .serve(terminal.keyboard().lines(), terminal.out());
        return ExitCode.DONE;
    }
}

package lineardom.othello;

import java.util.List;
import java.util.concurrent.Callable;
import lineardom.console.ExitCode;
import lineardom.console.SeedOption;
import lineardom.console.Terminal;
import lineardom.othello.computer.Computer;
import lineardom.othello.computer.Strength;
import lineardom.othello.records.GameRecord;
import lineardom.othello.records.Snapshot;
import lineardom.othello.text.Engine;
import lineardom.othello.text.NboardEngine;
import lineardom.search.Level;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code lineardom othello nboard}: lets NBoard, a graphical Othello program, use our computer as its engine. */
@Command(
        name = "nboard",
        header = "Be an engine for the NBoard program.",
        description = {
            "Speaks NBoard's protocol, version 2, on standard input and output. NBoard looks for java in the engine's"
                    + " working directory, not on the PATH, and splits the command at every space. So add an engine"
                    + " like this:",
            "  Name:               lineardom",
            "  Working directory:  the folder that holds java, such as /usr/bin",
            "  Command:            java -jar /home/ada/lineardom.jar othello nboard",
            "Give the jar's full path, which must have no spaces or quotes. On Windows, write java.exe for java."
        },
        footer = {"%nExample:", "  echo go | lineardom othello nboard"})
final class NboardCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    private StrengthOption strength;

    @Mixin
    private SeedOption seed;

    NboardCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Computer computer = new Computer(Level.EXPERT, strength.given(List.of()).orElse(Strength.FULL));
        new NboardEngine(Engine.of(GameRecord.from(Snapshot.STANDARD), computer, seed), terminal.out())
                .serve(terminal.keyboard().lines());
        return ExitCode.DONE;
    }
}

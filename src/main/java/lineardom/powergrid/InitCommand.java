package lineardom.powergrid;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import lineardom.console.ExitCode;
import lineardom.console.Terminal;
import lineardom.io.Echo;
import lineardom.io.FileNames;
import lineardom.powergrid.setup.SetupFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command {@code lineardom powergrid init}, which writes out the built-in set-up files for a user to edit. */
@Command(
        name = "init",
        header = "Write the five set-up files, to edit and play with --setup.",
        description = "Writes players.txt, plants.txt, cities.txt, market.txt and rules.txt. Overwrites nothing.",
        footer = {"%nExample:", "  lineardom powergrid init mine --map germany"})
final class InitCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "DIR", description = "The folder, which is created if need be.")
    private Path folder;

    @Option(names = "--map", paramLabel = "WORD", description = "usa (default) or germany.")
    private SetupFiles.BuiltInMap map = SetupFiles.BuiltInMap.USA;

    InitCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        SetupFiles.init(folder, map).forEach(file -> terminal.out().line("Wrote " + Echo.name(FileNames.show(file))));
        return ExitCode.DONE;
    }
}

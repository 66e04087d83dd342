package lineardom.powergrid;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import lineardom.console.ColorOption;
import lineardom.console.ExitCode;
import lineardom.console.Palette;
import lineardom.console.Saver;
import lineardom.console.Screen;
import lineardom.console.Terminal;
import lineardom.io.TextFiles;
import lineardom.io.UserError;
import lineardom.powergrid.setup.NewGame;
import lineardom.powergrid.setup.RecordedGame;
import lineardom.powergrid.setup.Roster;
import lineardom.powergrid.setup.SaveLoadDirector;
import lineardom.powergrid.setup.SetupFiles;
import lineardom.powergrid.view.Text;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code lineardom powergrid}: starts or loads a game. */
@Command(
        name = "powergrid",
        header = "Play Power Grid, for 2 to 6 players.",
        description = "With no players named, a menu offers a new game or a saved one. In a game, type help."
                + " An unofficial version of Friedemann Friese's board game.",
        subcommands = {InitCommand.class, SimulateCommand.class},
        footer = {
            "%nExamples:",
            "  lineardom powergrid --players Ada --computers 2",
            "  lineardom powergrid --players Ada,Bo,Cy --rules published --map germany",
            "  lineardom powergrid --load powergrid-1.save"
        })
public final class PowerGridCommand implements Callable<Integer> {
    private final Terminal terminal;
    private final Saver saver;

    @Option(
            names = "--players",
            paramLabel = "LIST",
            description = "The people playing, in seat order, such as Ada,Bo.")
    private String players;

    @Option(names = "--computers", paramLabel = "N", description = "Computer players, seated after them.")
    private Integer computers;

    @Mixin
    private NewGameOptions options;

    @Option(names = "--load", paramLabel = "FILE", description = "Go on with a saved game.")
    private Path loaded;

    @Option(
            names = "--autosave",
            paramLabel = "FILE",
            description = "Where the game saves itself (default: the first free powergrid-N.save).")
    private Path autosave;

    @Mixin
    private ColorOption color;

    PowerGridCommand(Terminal terminal) {
        this.terminal = terminal;
        this.saver = new Saver(terminal);
    }

    @Override
    public Integer call() {
        Optional<Path> autosaveFile = Optional.ofNullable(autosave);
        autosaveFile.ifPresent(Autosave::check);
        terminal.keyboard().layOutWith(Text::wrapped);
        Palette palette = color.palette(terminal, Screen.ERRORS);
        return game().map(game -> new GameLoop(terminal, palette, game, saver, autosaveFile).play())
                .orElse(ExitCode.DONE);
    }

    private Optional<RecordedGame> game() {
        boolean seated = players != null || computers != null;
        if (loaded != null) {
            Optional<String> clash =
                    seated ? Optional.of(players != null ? "--players" : "--computers") : options.firstGiven();
            if (clash.isPresent()) {
                throw new UserError(clash.get() + " does not apply with --load, since a save holds the whole game");
            }
            return Optional.of(load(loaded));
        }
        SetupFiles files = options.files();
        if (!seated && !files.hasOwnPlayers()) {
            return fromMenu(files);
        }
        Roster roster = seated
                ? files.roster()
                        .seating(NewGameOptions.split(players), computers == null ? 0 : computers)
                        .requireEnough()
                : files.listedPlayers();
        return Optional.of(start(options.settings(files, roster)));
    }

    private Optional<RecordedGame> fromMenu(SetupFiles files) {
        while (true) {
            int choice = terminal.keyboard()
                    .choose("\nPower Grid", "Start a new game", "Load a game", "Quit")
                    .orElse(3);
            if (choice != 2) {
                return choice == 1
                        ? new NewGameQuestions(terminal.keyboard(), options, files)
                                .ask()
                                .map(this::start)
                        : Optional.empty();
            }
            Optional<RecordedGame> game = Saver.askAndLoad(terminal, this::load);
            if (game.isPresent()) {
                return game;
            }
        }
    }

    private RecordedGame start(NewGame settings) {
        return new RecordedGame(SaveLoadDirector.newGame(settings, options.seed()));
    }

    private RecordedGame load(Path file) {
        RecordedGame game = RecordedGame.load(TextFiles.open(file));
        saver.adopt(file);
        return game;
    }
}

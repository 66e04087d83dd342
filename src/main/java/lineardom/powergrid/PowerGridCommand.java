package lineardom.powergrid;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import lineardom.console.ColorOption;
import lineardom.console.ExitCode;
import lineardom.console.LoadMenu;
import lineardom.console.Palette;
import lineardom.console.Screen;
import lineardom.console.Terminal;
import lineardom.io.FileNames;
import lineardom.io.TextFiles;
import lineardom.io.TextLines;
import lineardom.io.UserError;
import lineardom.powergrid.keyboard.PowerGridMatch;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.setup.NewGame;
import lineardom.powergrid.setup.RecordedGame;
import lineardom.powergrid.setup.Roster;
import lineardom.powergrid.setup.RuleChanges;
import lineardom.powergrid.setup.SaveFile;
import lineardom.powergrid.setup.SaveLoadDirector;
import lineardom.powergrid.setup.SetupFiles;
import lineardom.powergrid.view.Text;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The command {@code lineardom powergrid}, which starts or loads a game from its options or a menu, and plays it. */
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
    private static final int NEW_GAME = 1;
    private static final int LOAD_GAME = 2;
    private static final int QUIT = 3;

    private final Terminal terminal;
    private Optional<Path> loadedFrom = Optional.empty();
    private boolean hasPrintedANote;

    @Option(
            names = "--players",
            paramLabel = "LIST",
            description = "The people playing, in seat order, such as Ada,Bo.")
    private String players;

    @Option(names = "--computers", paramLabel = "N", description = "Computer players, seated after them.")
    private Integer computers;

    @Mixin
    private LevelOption level;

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
    }

    @Override
    public Integer call() {
        Optional<Path> autosaveFile = Optional.ofNullable(autosave);
        autosaveFile.ifPresent(PowerGridCommand::checkAutosave);
        terminal.keyboard().layOutWith(Text::wrapped);
        Palette palette = color.palette(terminal, Screen.ERRORS);
        game().ifPresent(game -> new PowerGridMatch(terminal, game, loadedFrom).play(palette, autosaveFile));
        return ExitCode.DONE;
    }

    /** Refuses at the start a file that the game would otherwise replace, unasked, a round later. */
    private static void checkAutosave(Path named) {
        boolean mayBeReplaced = Files.isRegularFile(named) && (SaveFile.isEmpty(named) || SaveFile.isSave(named));
        if (Files.exists(named) && !mayBeReplaced) {
            throw new UserError("this is not a Power Grid save, so --autosave will not replace it")
                    .in(FileNames.show(named));
        }
    }

    private Optional<RecordedGame> game() {
        boolean playersGiven = players != null || computers != null;
        if (loaded != null) {
            Optional<String> clash =
                    playersGiven ? Optional.of(players != null ? "--players" : "--computers") : options.firstGiven();
            if (clash.isPresent()) {
                throw new UserError(clash.get() + " does not apply with --load, since a save holds the whole game");
            }
            return Optional.of(load(loaded));
        }
        SetupFiles files = options.files(this::note);
        if (!playersGiven && !files.hasOwnPlayers()) {
            return fromMenu(files);
        }
        Roster roster = playersGiven
                ? files.roster()
                        .seating(NewGameOptions.split(players), computers == null ? 0 : computers)
                        .requireEnough()
                : files.listedPlayers();
        return Optional.of(start(options.settings(files, level.applyTo(roster))));
    }

    private Optional<RecordedGame> fromMenu(SetupFiles files) {
        terminal.keyboard()
                .assistWith(
                        () -> "Power Grid: buy plants and fuel, build in cities, and power the most of them.",
                        verb -> List.of());
        while (true) {
            int choice = terminal.keyboard()
                    .choose("\nPower Grid", NEW_GAME, "Start a new game", "Load a game", "Quit")
                    .orElse(QUIT);
            if (choice != LOAD_GAME) {
                return choice == NEW_GAME
                        ? new NewGameQuestions(terminal.keyboard(), options, level, files)
                                .ask()
                                .map(this::start)
                        : Optional.empty();
            }
            Optional<RecordedGame> game = LoadMenu.ask(terminal, SaveFile::isSave, this::load);
            if (game.isPresent()) {
                return game;
            }
        }
    }

    private RecordedGame start(NewGame settings) {
        GameMap map = SaveLoadDirector.newGame(settings, options.seed());
        RuleChanges.noteIfEndIsOutOfReach(map).ifPresent(this::note);
        boolean anyPerson = map.seats().stream().anyMatch(player -> player.kind() == Player.Kind.HUMAN);
        if (hasPrintedANote && anyPerson && terminal.isWatched()) {
            // The game clears the screen, so it waits until the notes have been read. A command typed here is kept.
            terminal.keyboard()
                    .ask("Press Enter to start. ")
                    .filter(line -> !line.isBlank())
                    .ifPresent(terminal.keyboard()::handBack);
        }
        return new RecordedGame(map).with(settings.roster());
    }

    private void note(String text) {
        terminal.report(text);
        hasPrintedANote = true;
    }

    private RecordedGame load(Path file) {
        try (TextLines lines = TextFiles.open(file)) {
            RecordedGame game = RecordedGame.load(lines);
            loadedFrom = Optional.of(file);
            return game.with(level.applyTo(new Roster(
                    game.map().seats().stream()
                            .map(player -> new Player.Seating(player.name(), player.kind()))
                            .toList(),
                    0)));
        }
    }
}

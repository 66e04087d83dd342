package lineardom.othello;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import lineardom.console.ColorOption;
import lineardom.console.ExitCode;
import lineardom.console.Screen;
import lineardom.console.Seat;
import lineardom.console.SeedOption;
import lineardom.console.Terminal;
import lineardom.io.UserError;
import lineardom.othello.keyboard.GameSetup;
import lineardom.othello.keyboard.Menus;
import lineardom.othello.records.GameChoice;
import lineardom.othello.records.Snapshot;
import lineardom.othello.records.UnplayableSquares;
import lineardom.othello.rules.Piece;
import lineardom.othello.rules.Start;
import lineardom.search.Level;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code lineardom othello}: plays Othello at the console, from the menus or a file, and lists the subcommands. */
@Command(
        name = "othello",
        preprocessor = GameArguments.class,
        header = "Play Othello, with unplayable squares and other starts.",
        description = "Menus lead to a new or a saved game. On your turn, type a square such as d3.",
        subcommands = {
            GamesCommand.class,
            ReviewCommand.class,
            ReplayCommand.class,
            PerftCommand.class,
            SolveCommand.class,
            GtpCommand.class,
            NboardCommand.class
        },
        footer = {
            "%nExamples:",
            "  lineardom othello                    two people at one keyboard",
            "  lineardom othello --white hard       play Black against the computer",
            "  lineardom othello game.txt           go on with a saved game",
            "  lineardom othello a.pgn --move 20    play on from a recorded game",
            "  lineardom othello f5d6c3             play on from these moves"
        })
public final class OthelloCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(
            paramLabel = "FILE",
            arity = "0..1",
            description = "A save, a record, a move list or a position, to play on from.")
    private Path file;

    @Option(names = "--black", paramLabel = "WHO", description = "human (default), easy, medium, hard or expert.")
    private Seat black;

    @Option(names = "--white", paramLabel = "WHO", description = "The same, for White.")
    private Seat white;

    @Option(
            names = "--unplayable",
            paramLabel = "SQUARES",
            description = "For new games, such as d1,e1 or none (default: h4,h5).")
    private String unplayable;

    @Option(names = "--load", paramLabel = "FILE", description = "The same as FILE.")
    private Path loaded;

    @Mixin
    private StrengthOption strength;

    @Mixin
    private GameChoice choice;

    @Mixin
    private SeedOption seed;

    @Mixin
    private ColorOption color;

    OthelloCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        if (file != null && loaded != null) {
            throw new UserError("give FILE or --load, not both");
        }
        List<Level> levels = Stream.of(black, white)
                .filter(Objects::nonNull)
                .flatMap(seat -> seat.computer().stream())
                .toList();
        GameSetup setup =
                new GameSetup(terminal, color.palette(terminal, Screen.OUTPUT), Map.of(), strength.given(levels), seed);
        setup = black == null ? setup : setup.with(Piece.BLACK, black);
        setup = white == null ? setup : setup.with(Piece.WHITE, white);
        Menus menus = new Menus(setup, Optional.ofNullable(unplayable).map(UnplayableSquares::read));
        Path save = file == null ? loaded : file;
        if (save == null && choice.isGiven()) {
            throw new UserError("--game and --move need a FILE");
        }
        // A file that names no start is played from the standard one, with only the unplayable squares of the option.
        Snapshot start = Snapshot.of(
                UnplayableSquares.read(unplayable == null || save == null ? "none" : unplayable)
                        .placedAroundDiscs(Start.STANDARD.positions()),
                Piece.BLACK);
        if (save == null) {
            menus.run();
        } else {
            menus.runFrom(save, choice, start);
        }
        return ExitCode.DONE;
    }
}

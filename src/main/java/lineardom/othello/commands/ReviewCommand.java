package lineardom.othello.commands;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import lineardom.console.ExitCode;
import lineardom.console.Progress;
import lineardom.console.Terminal;
import lineardom.othello.ToolOptions;
import lineardom.othello.computer.Expert;
import lineardom.othello.records.GameRecord;
import lineardom.othello.records.RecordFile;
import lineardom.othello.records.Snapshot;
import lineardom.othello.text.Review;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code lineardom othello review}: where a game was won and lost. */
@Command(
        name = "review",
        header = "Judge each move of a game, or every legal move of a position.",
        description = "Values are discs for the mover, and exact from 20 empty squares. A whole game takes"
                + " about half a minute.",
        footer = {
            "%nExamples:",
            "  lineardom othello review game.pgn",
            "  lineardom othello review WTH_2025.wtb --game 7 --move 30"
        })
public final class ReviewCommand implements Callable<Integer> {
    /** Less than for a move in play, since a review searches twice for each of sixty moves. */
    private static final Expert.Budget EACH_MOVE = new Expert.Budget(Expert.WORK * 2 / 3, Expert.EXACT_FROM);

    private final Terminal terminal;

    @Parameters(paramLabel = "FILE", description = "PGN, GGF, WTHOR, a move list or a save; - is standard input.")
    private Path file;

    @Mixin
    private GameChoice choice;

    @Mixin
    private ToolOptions options;

    ReviewCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        GameRecord game;
        try (RecordFile source = new RecordFile(file, Snapshot.of(options.board()), terminal)) {
            game = choice.from(source, RecordFile.Kind.SAVE, terminal).game();
        }
        terminal.out()
                .line(choice.namesAMove() ? Review.of(game.now(), Expert.Budget.USUAL) : reviewOf(game, terminal));
        return ExitCode.DONE;
    }

    /** With progress shown. A game with no moves is a position. */
    public static String reviewOf(GameRecord game, Terminal terminal) {
        try (Progress progress = new Progress(terminal)) {
            return game.moves().isEmpty()
                    ? Review.of(game.now(), Expert.Budget.USUAL)
                    : Review.of(
                            game,
                            EACH_MOVE,
                            move -> progress.update(() -> "Reviewing move " + move + " of "
                                    + game.moves().size()));
        }
    }
}

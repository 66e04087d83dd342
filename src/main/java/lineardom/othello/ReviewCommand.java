package lineardom.othello;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import lineardom.console.ExitCode;
import lineardom.console.Terminal;
import lineardom.othello.records.GameChoice;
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
final class ReviewCommand implements Callable<Integer> {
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
                .line(
                        choice.namesAMove()
                                ? Review.of(game.now(), () -> false)
                                : Review.of(game, terminal, () -> false));
        return ExitCode.DONE;
    }
}

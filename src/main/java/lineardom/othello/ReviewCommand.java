package lineardom.othello;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import lineardom.console.ExitCode;
import lineardom.console.Terminal;
import lineardom.io.UserError;
import lineardom.othello.computer.Expert;
import lineardom.othello.records.GameChoice;
import lineardom.othello.records.GameRecord;
import lineardom.othello.records.RecordFile;
import lineardom.othello.records.Snapshot;
import lineardom.othello.text.GameReview;
import lineardom.othello.text.RecordFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code lineardom othello review}: has the computer compare each move of a game with the best one. */
@Command(
        name = "review",
        header = "Judge each move of a game, or every legal move of a position.",
        description = "Values are discs for the mover, and exact from 20 empty squares. A whole game takes"
                + " about ten seconds.",
        footer = {
            "%nExamples:",
            "  lineardom othello review game.pgn",
            "  lineardom othello review WTH_2025.wtb --game 7 --move 30"
        })
final class ReviewCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(
            paramLabel = "FILE",
            description = "A record or a save, or the moves or position themselves; - is standard input.")
    private Path file;

    @Mixin
    private GameChoice choice;

    @Mixin
    private BoardOptions options;

    ReviewCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        GameRecord game;
        try (RecordFile source = RecordFiles.open(file, Snapshot.of(options.board()), terminal)) {
            GameChoice.Chosen chosen = choice.from(source, RecordFile.Kind.SAVE);
            game = chosen.entry().locatingErrors(() -> requireNotAnti(chosen.game()));
        }
        terminal.out()
                .line(
                        choice.namesAMove() || game.moves().isEmpty()
                                ? GameReview.of(game.now(), Expert.Budget.USUAL, () -> false)
                                : GameReview.of(game, Expert.Budget.USUAL, () -> false, terminal)
                                        .orElseThrow()
                                        .text());
        return ExitCode.DONE;
    }

    /** Refuses anti-Othello, the variant in which the side with fewer discs wins. */
    private static GameRecord requireNotAnti(GameRecord game) {
        if (game.isAnti()) {
            throw new UserError("it is an anti game, which a review would judge the wrong way round");
        }
        return game;
    }
}

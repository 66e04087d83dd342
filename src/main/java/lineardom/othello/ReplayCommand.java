package lineardom.othello;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import lineardom.console.ExitCode;
import lineardom.console.Progress;
import lineardom.console.Show;
import lineardom.console.Terminal;
import lineardom.io.UserError;
import lineardom.othello.rules.Board;
import lineardom.othello.text.BoardText;
import lineardom.othello.text.Listing;
import lineardom.othello.text.MoveList;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code lineardom othello replay}: checks recorded games and gives their scores. */
@Command(
        name = "replay",
        header = "Replay recorded games and print their scores.",
        description = "FILE has one game a line, as f5d6c3..., with passes unwritten; up to 100,000 games,"
                + " 4,096 characters a line and 64 MiB.",
        footer = {"%nExample:", "  echo f5d6c3 | lineardom othello replay --show all -"})
final class ReplayCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "FILE", description = "The games; - is standard input.")
    private Path file;

    @Option(
            names = "--show",
            paramLabel = "WORD",
            description = "Boards to print: score (none; the default), final or all.")
    private Show show = Show.SCORE;

    @Mixin
    private ToolOptions options;

    private record Replayed(String moves, String score) {}

    ReplayCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        if (show == Show.PLAYS) {
            throw new UserError("--show must be all, final or score in Othello");
        }
        Board start = options.board();
        List<Replayed> games;
        try (Progress progress = new Progress(terminal)) {
            AtomicInteger count = new AtomicInteger();
            games = Listing.read(terminal.read(file), "games", moves -> {
                count.incrementAndGet();
                progress.update(() -> "Replaying game " + count);
                return replay(moves, new Board(start));
            });
        }
        for (Replayed game : games) {
            if (show != Show.SCORE) {
                printBoards(game, new Board(start));
            }
            terminal.out().line(game.score());
        }
        return ExitCode.DONE;
    }

    private static Replayed replay(String moves, Board board) {
        MoveList.play(moves, board, move -> {});
        return new Replayed(moves, BoardText.counts(board) + (board.outcome().isPresent() ? "" : " (unfinished)"));
    }

    private void printBoards(Replayed game, Board board) {
        MoveList.play(game.moves(), board, move -> {
            if (show == Show.ALL) {
                terminal.out().line(move + "\n" + BoardText.draw(board) + "\n");
            }
        });
        if (show == Show.FINAL) {
            terminal.out().line(BoardText.draw(board));
        }
    }
}

package lineardom.othello;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.ToIntFunction;
import lineardom.console.Show;
import lineardom.console.Terminal;
import lineardom.io.UserError;
import lineardom.othello.records.Format;
import lineardom.othello.records.GameChoice;
import lineardom.othello.records.GameRecord;
import lineardom.othello.records.RecordFile;
import lineardom.othello.records.Snapshot;
import lineardom.othello.rules.Piece;
import lineardom.othello.text.BoardText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code lineardom othello replay}: checks recorded games, and gives their scores or writes them in another format. */
@Command(
        name = "replay",
        header = "Replay recorded games and print their scores, or convert them.",
        description = "A FILE is PGN, GGF or WTHOR (up to 1,000,000 games), or has one game a line, as"
                + " f5d6c3... (up to 100,000)."
                + " A bad game in a record is reported, and the rest still run.",
        footer = {
            "%nExamples:",
            "  echo f5d6c3 | lineardom othello replay --show all -",
            "  lineardom othello replay WTH_2025.wtb --to pgn"
        })
final class ReplayCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "FILE", arity = "1..*", description = "The games; - is standard input.")
    private List<Path> files;

    @Option(
            names = "--show",
            paramLabel = "WORD",
            description = "Boards to print: score (none; the default), final or all.")
    private Show show = Show.SCORE;

    @Option(
            names = "--score",
            paramLabel = "WORD",
            description = "discs (default), or official: empty squares go to the winner.")
    private Score score = Score.DISCS;

    @Option(names = "--to", paramLabel = "FORMAT", description = "Write the games as pgn, ggf or moves instead.")
    private Format format;

    @Mixin
    private GameChoice choice;

    @Mixin
    private BoardOptions options;

    private enum Score {
        DISCS,
        OFFICIAL
    }

    ReplayCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        if (show == Show.PLAYS) {
            throw new UserError("--show must be all, final or score in Othello");
        }
        if (format != null && show != Show.SCORE) {
            throw new UserError("--show does not apply with --to");
        }
        boolean showsNames = format != null && format != Format.MOVES;
        GameBatch batch = new GameBatch(terminal, Snapshot.of(options.board()), showsNames);
        if (choice.number().isPresent()) {
            return batch.eachFile(files, file -> {
                GameChoice.Chosen chosen = choice.from(file, RecordFile.Kind.LIST);
                terminal.out().print(chosen.entry().locatingErrors(() -> textOf(chosen.game())));
            });
        }
        return batch.eachGame(files, game -> true, (place, game) -> textOf(choice.cut(game)));
    }

    private String textOf(GameRecord game) {
        if (format != null) {
            return format.write(game);
        }
        StringBuilder text = new StringBuilder();
        List<Snapshot> positions = show == Show.ALL ? game.beforeEachMove() : List.of();
        for (int i = 0; i < positions.size(); i++) {
            text.append("Move " + (i + 1) + ": " + positions.get(i).toMove().colour() + " "
                            + game.moves().get(i) + "\n")
                    .append(BoardText.draw(game.upTo(i + 1).board()) + "\n\n");
        }
        Snapshot end = game.now();
        ToIntFunction<Piece> count = score == Score.OFFICIAL ? end::officialCount : end::count;
        return text + (show == Show.FINAL ? BoardText.draw(game.board()) + "\n" : "") + "Black "
                + count.applyAsInt(Piece.BLACK) + ", White " + count.applyAsInt(Piece.WHITE)
                + (end.isOver() ? "\n" : " (unfinished)\n");
    }
}

package lineardom.othello;

import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import lineardom.console.ExitCode;
import lineardom.console.Progress;
import lineardom.console.Terminal;
import lineardom.io.UserError;
import lineardom.io.Words;
import lineardom.othello.computer.BitBoard;
import lineardom.othello.computer.Perft;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code lineardom othello perft}: counts move sequences, so that a move generator can be checked against ours. */
@Command(
        name = "perft",
        header = "Count the move sequences of a given length.",
        description = "A pass is a ply, and a game that ends sooner counts once.",
        footer = {"%nExample:", "  lineardom othello perft 9 --start offset1 --unplayable h4,h5"})
final class PerftCommand implements Callable<Integer> {
    private static final int MAX_DEPTH = 14;

    private final Terminal terminal;

    @Parameters(paramLabel = "DEPTH", description = "Plies, from 0 to 14.")
    private String depth;

    @Option(names = "--no-limit", description = "Allow a depth over 14, which takes hours.")
    private boolean noLimit;

    @Mixin
    private BoardOptions options;

    PerftCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        int plies = Words.number(depth, "DEPTH", 0, Integer.MAX_VALUE);
        if (plies > MAX_DEPTH && !noLimit) {
            throw new UserError("depth " + plies + " is over the limit of " + MAX_DEPTH
                    + ", and would take hours; --no-limit lifts it");
        }
        AtomicLong found = new AtomicLong();
        try (Progress progress = new Progress(terminal)) {
            long count = Perft.count(BitBoard.of(options.board()), plies, part -> {
                found.addAndGet(part);
                progress.update(() -> "Counting: %,d so far".formatted(found.get()));
            });
            progress.result(Long.toString(count));
        }
        return ExitCode.DONE;
    }
}

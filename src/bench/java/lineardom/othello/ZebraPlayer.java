package lineardom.othello;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import lineardom.othello.records.Format;
import lineardom.othello.records.GameRecord;
import lineardom.othello.rules.Piece;
import lineardom.othello.rules.Square;
import lineardom.othello.text.MoveList;

/**
 * Lets the Othello engine Zebra play in a benchmark match, on one thread and without its opening book. Its console
 * program treats us as its human opponent. It buffers its output in a pipe, so its moves are read from the file that it
 * writes at every turn.
 */
final class ZebraPlayer implements MatchPlayer {
    private static final Pattern MOVE = Pattern.compile("[a-h][1-8]");
    private static final long POLL_INTERVAL_NANOS = 2_000_000;

    /** Zebra waits for Enter whenever its opponent must pass, and ignores empty lines at other times. */
    private static final String ENTERS = "\n".repeat(30);

    private final String[] settings;
    private PeerProcess peer;
    private int movesKnown;

    /**
     * The setting is the program's path, its depth, and the numbers of empty squares from which it solves for the
     * margin and for the winner.
     */
    ZebraPlayer(String setting) {
        settings = setting.split(" +");
    }

    @Override
    public Square move(GameRecord game) throws IOException {
        if (peer == null) {
            start(game);
        }
        for (; movesKnown < game.moves().size(); movesKnown++) {
            peer.send(game.moves().get(movesKnown) + ENTERS);
        }
        while (true) {
            boolean alive = peer.isAlive();
            Optional<MatchResult> move = MOVE.matcher(peer.written("current.mov"))
                    .results()
                    .skip(movesKnown)
                    .findFirst();
            if (move.isPresent()) {
                movesKnown++;
                return MoveList.square(move.get().group());
            }
            if (!alive) {
                throw new IOException("Zebra has ended");
            }
            LockSupport.parkNanos(POLL_INTERVAL_NANOS);
        }
    }

    @Override
    public void close() throws IOException {
        if (peer != null) {
            peer.close();
        }
    }

    private void start(GameRecord game) throws IOException {
        String level = String.join(" ", List.of(settings).subList(1, settings.length));
        String options = "-b 0 -r 0 -n 1 -h 19 -p 0 -e 0 -l "
                + (game.now().toMove() == Piece.BLACK ? level + " 0" : "0 " + level) + " -seq "
                + Format.MOVES.write(game).strip();
        List<String> command =
                new ArrayList<>(List.of(Path.of(settings[0]).toAbsolutePath().toString()));
        command.addAll(List.of(options.split(" ")));
        peer = new PeerProcess(command, List.of("coeffs2.bin"), false);
        peer.send(ENTERS);
        movesKnown = game.moves().size();
    }
}

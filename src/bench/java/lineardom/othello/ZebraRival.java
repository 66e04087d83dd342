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
 * Zebra's console program, on one thread and without its book. It takes us for a person. Its output is held back in a
 * pipe, so its moves are read off the score sheet that it writes at every turn.
 */
final class ZebraRival implements Rival {
    private static final Pattern MOVE = Pattern.compile("[a-h][1-8]");
    private static final long BETWEEN_LOOKS_NANOS = 2_000_000;

    /** It waits for Enter each time that the person must pass, and otherwise skips them. */
    private static final String ENTERS = "\n".repeat(30);

    private final String[] words;
    private Peer peer;
    private int known;

    /** From the program's path, its depth, and the empty squares from which it solves for the margin and the winner. */
    ZebraRival(String setting) {
        words = setting.split(" +");
    }

    @Override
    public Square move(GameRecord game) throws IOException {
        if (peer == null) {
            start(game);
        }
        for (; known < game.moves().size(); known++) {
            peer.tell(game.moves().get(known) + ENTERS);
        }
        while (true) {
            boolean alive = peer.isAlive();
            Optional<MatchResult> move = MOVE.matcher(peer.written("current.mov"))
                    .results()
                    .skip(known)
                    .findFirst();
            if (move.isPresent()) {
                known++;
                return MoveList.square(move.get().group());
            }
            if (!alive) {
                throw new IOException("Zebra has ended");
            }
            LockSupport.parkNanos(BETWEEN_LOOKS_NANOS);
        }
    }

    @Override
    public void close() throws IOException {
        if (peer != null) {
            peer.close();
        }
    }

    private void start(GameRecord game) throws IOException {
        String level = String.join(" ", List.of(words).subList(1, words.length));
        String options = "-b 0 -r 0 -n 1 -h 19 -p 0 -e 0 -l "
                + (game.now().toMove() == Piece.BLACK ? level + " 0" : "0 " + level) + " -seq "
                + Format.MOVES.write(game).strip();
        List<String> command =
                new ArrayList<>(List.of(Path.of(words[0]).toAbsolutePath().toString()));
        command.addAll(List.of(options.split(" ")));
        peer = new Peer(command, List.of("coeffs2.bin"), false);
        peer.tell(ENTERS);
        known = game.moves().size();
    }
}

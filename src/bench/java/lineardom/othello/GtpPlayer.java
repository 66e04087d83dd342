package lineardom.othello;

import java.io.IOException;
import java.util.List;
import lineardom.io.Words;
import lineardom.othello.records.GameRecord;
import lineardom.othello.records.Snapshot;
import lineardom.othello.rules.Square;
import lineardom.othello.text.MoveList;

/** Lets any external Othello engine play in a benchmark match, by speaking the Go Text Protocol (GTP) to it. */
final class GtpPlayer implements MatchPlayer {
    private final PeerProcess peer;
    private int movesKnown;

    GtpPlayer(String command) throws IOException {
        peer = new PeerProcess(List.of(command.split(" +")), List.of(), true);
        ask("boardsize 8");
        ask("clear_board");
    }

    @Override
    public Square move(GameRecord game) throws IOException {
        List<Snapshot> positions = game.beforeEachMove();
        for (; movesKnown < positions.size(); movesKnown++) {
            ask("play " + Words.of(positions.get(movesKnown).toMove()) + " "
                    + game.moves().get(movesKnown));
        }
        movesKnown++;
        return MoveList.square(ask("genmove " + Words.of(game.now().toMove())));
    }

    @Override
    public void close() throws IOException {
        peer.close();
    }

    private String ask(String command) throws IOException {
        peer.send(command);
        String answer = peer.awaitLine("=", "?");
        if (answer.startsWith("?")) {
            throw new IOException("the opponent answered \"" + answer + "\" to " + command);
        }
        return answer.substring(1).strip();
    }
}

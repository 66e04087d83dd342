package lineardom.othello;

import java.io.IOException;
import java.util.List;
import lineardom.io.Words;
import lineardom.othello.records.GameRecord;
import lineardom.othello.records.Snapshot;
import lineardom.othello.rules.Square;
import lineardom.othello.text.MoveList;

/** Any engine that speaks GTP. */
final class GtpRival implements Rival {
    private final Peer peer;
    private int known;

    GtpRival(String command) throws IOException {
        peer = new Peer(List.of(command.split(" +")), List.of(), true);
        ask("boardsize 8");
        ask("clear_board");
    }

    @Override
    public Square move(GameRecord game) throws IOException {
        List<Snapshot> positions = game.beforeEachMove();
        for (; known < positions.size(); known++) {
            ask("play " + Words.of(positions.get(known).toMove()) + " "
                    + game.moves().get(known));
        }
        known++;
        return MoveList.square(ask("genmove " + Words.of(game.now().toMove())));
    }

    @Override
    public void close() throws IOException {
        peer.close();
    }

    private String ask(String command) throws IOException {
        peer.tell(command);
        String answer = peer.hear("=", "?");
        if (answer.startsWith("?")) {
            throw new IOException("the opponent answered \"" + answer + "\" to " + command);
        }
        return answer.substring(1).strip();
    }
}

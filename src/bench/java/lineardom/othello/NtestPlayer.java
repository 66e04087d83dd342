package lineardom.othello;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import lineardom.othello.records.Format;
import lineardom.othello.records.GameRecord;
import lineardom.othello.rules.Piece;
import lineardom.othello.rules.Square;
import lineardom.othello.text.MoveList;

/**
 * Lets the Othello engine NTest play in a benchmark match, on one thread and with an empty opening book. It speaks the
 * protocol of the NBoard program: each turn sends the whole game in the GGF format, and {@code === F5} is the reply.
 */
final class NtestPlayer implements MatchPlayer {
    private final PeerProcess peer;

    /** The setting is the program's path and its search depth, separated by a space. */
    NtestPlayer(String setting) throws IOException {
        String[] words = setting.split(" +");
        Path program = Path.of(words[0]).toAbsolutePath();
        List<String> data = new ArrayList<>(List.of("resource", "parameters.txt", "TestGames.ggf"));
        try (Stream<Path> files = Files.list(program.resolveSibling("coefficients"))) {
            files.map(file -> "coefficients/" + file.getFileName())
                    .filter(name -> !name.endsWith(".book"))
                    .forEach(data::add);
        }
        peer = new PeerProcess(List.of(program.toString(), "x"), data, true);
        peer.send("nboard 2\nset depth " + words[1] + "\nping 1");
        peer.awaitLine("pong");
    }

    @Override
    public Square move(GameRecord game) throws IOException {
        // The record leaves out a pass that has just been made, and a long clock keeps NTest to its depth.
        Piece mover = game.now().toMove();
        boolean passed =
                game.upTo(game.moves().size() - 1).now().afterAnyForfeit().toMove() == mover;
        String pass = passed ? mover.opposite().name().charAt(0) + "[PA]" : "";
        String ggf = Format.GGF.write(game).strip().replace("TY[", "TI[999:00]TY[");
        peer.send("set game " + ggf.replace(";)", pass + ";)") + "\ngo");
        return MoveList.square(peer.awaitLine("===").substring(4, 6));
    }

    @Override
    public void close() throws IOException {
        peer.close();
    }
}

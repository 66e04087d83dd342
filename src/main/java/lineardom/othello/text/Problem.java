package lineardom.othello.text;

import java.util.List;
import lineardom.io.Echo;
import lineardom.io.UserError;
import lineardom.io.Words;
import lineardom.othello.rules.Piece;
import lineardom.othello.rules.Position;
import lineardom.othello.rules.Square;

/**
 * An endgame problem in the OBF format: 64 squares, a space, and the side to move. The rest, from a semicolon, is
 * ignored.
 */
public record Problem(List<Position> positions, Piece toMove) {
    public static Problem read(String line) {
        String[] fields = Words.trim(line.split(";", 2)[0]).split("\\h+", 2);
        List<Position> positions = Notation.PROBLEM.read(fields[0]);
        if (positions.size() != Square.ALL.size()) {
            throw new UserError("64 squares expected, " + positions.size() + " found");
        }
        String side = fields.length > 1 ? fields[1] : "";
        if (!side.matches("[XxOo]")) {
            throw new UserError("the side to move, X or O, must follow the squares; found " + Echo.quoted(side));
        }
        return new Problem(positions, Notation.PROBLEM.read(side).get(0).piece().orElseThrow());
    }
}

package lineardom.othello.text;

import java.util.List;
import lineardom.othello.records.PositionText;
import lineardom.othello.records.Snapshot;
import lineardom.othello.rules.Piece;
import lineardom.othello.rules.Position;

/** @deprecated This endgame problem stays only for callers of an earlier release. Use {@link PositionText}. */
@Deprecated
public record Problem(List<Position> positions, Piece toMove) {
    public static Problem read(String line) {
        Snapshot problem = PositionText.read(line, List.of());
        return new Problem(problem.positions(), problem.toMove());
    }
}

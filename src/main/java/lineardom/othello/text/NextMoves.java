package lineardom.othello.text;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import lineardom.io.TextTable;
import lineardom.io.TextTable.Column;
import lineardom.othello.records.Result;
import lineardom.othello.rules.Square;

/**
 * Builds the table that ends {@code othello games --opening}. For each move that was played next from the opening, it
 * gives the number of games and the percentage of their points that Black won.
 */
public final class NextMoves {
    private final Map<Square, Score> scores = new HashMap<>();

    /** The totals for one move. Black's score is kept in half-points, so that a tie adds a whole number. */
    private record Score(int games, int withResult, int halfPoints) {
        Score plus(Score other) {
            return new Score(games + other.games, withResult + other.withResult, halfPoints + other.halfPoints);
        }
    }

    public void add(Square move, Optional<Result> result) {
        scores.merge(
                move, result.map(known -> new Score(1, 1, known.sign() + 1)).orElse(new Score(1, 0, 0)), Score::plus);
    }

    /** Returns a blank line and a table with the most played move first, or the empty string if there are no moves. */
    public String text() {
        TextTable table = new TextTable(Column.left("Next", 0), Column.right("Games", 6), Column.right("Black", 0));
        List<String> lines = table.lines(scores.entrySet().stream()
                .sorted(Comparator.comparingInt((Map.Entry<Square, Score> row) ->
                                -row.getValue().games())
                        .thenComparing(row -> row.getKey().toString()))
                .map(row -> List.of(
                        row.getKey().toString(), String.valueOf(row.getValue().games()), shareOf(row.getValue()))));
        return scores.isEmpty() ? "" : "\n" + String.join("\n", lines) + "\n";
    }

    private static String shareOf(Score score) {
        return score.withResult() == 0 ? "-" : Math.round(50.0 * score.halfPoints() / score.withResult()) + "%";
    }
}

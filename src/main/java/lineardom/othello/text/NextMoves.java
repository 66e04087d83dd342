package lineardom.othello.text;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import lineardom.othello.records.Result;
import lineardom.othello.rules.Square;

/** Counts the moves that games played from one position, and how Black scored after each. */
public final class NextMoves {
    private final Map<Square, Score> scores = new HashMap<>();

    /** The totals for one move. Black's score is kept in half-points, so that a tie adds a whole number. */
    private record Score(int games, int decided, int halfPoints) {
        Score plus(Score other) {
            return new Score(games + other.games, decided + other.decided, halfPoints + other.halfPoints);
        }
    }

    public void add(Square move, Optional<Result> result) {
        scores.merge(
                move, result.map(known -> new Score(1, 1, known.sign() + 1)).orElse(new Score(1, 0, 0)), Score::plus);
    }

    /** Returns a blank line and a table with the most played move first, or the empty string if there are no moves. */
    public String text() {
        return scores.isEmpty()
                ? ""
                : scores.entrySet().stream()
                        .sorted(Comparator.comparingInt((Map.Entry<Square, Score> row) ->
                                        -row.getValue().games())
                                .thenComparing(row -> row.getKey().toString()))
                        .map(row -> "%-4s  %6s  %5s\n"
                                .formatted(row.getKey(), row.getValue().games(), shareOf(row.getValue())))
                        .collect(joining("", "\nNext   Games  Black\n", ""));
    }

    private static String shareOf(Score score) {
        return score.decided() == 0 ? "-" : Math.round(50.0 * score.halfPoints() / score.decided()) + "%";
    }
}

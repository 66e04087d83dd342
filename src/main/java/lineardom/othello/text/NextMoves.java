package lineardom.othello.text;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import lineardom.othello.records.Result;
import lineardom.othello.rules.Square;

/** Counts what was played from one position, and how it scored. */
public final class NextMoves {
    private final Map<Square, Score> scores = new HashMap<>();

    /** Half-points, so that a tie is a whole one. */
    private record Score(int games, int decided, int halfPoints) {
        Score plus(Score other) {
            return new Score(games + other.games, decided + other.decided, halfPoints + other.halfPoints);
        }
    }

    public void add(Square move, Optional<Result> result) {
        scores.merge(
                move, result.map(known -> new Score(1, 1, known.sign() + 1)).orElse(new Score(1, 0, 0)), Score::plus);
    }

    /** The most played first, under a blank line; nothing if there is none. */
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

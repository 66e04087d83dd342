package lineardom.othello.text;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import lineardom.io.Echo;
import lineardom.io.Words;
import lineardom.othello.records.GameRecord;
import lineardom.othello.records.Tag;
import lineardom.othello.rules.Piece;

/**
 * Sums up the results for {@code othello games --player}. For each person whose name matches the search, it gives a
 * line such as {@code Ada: as Black 3 wins, 0 draws, 1 loss; as White 1 win, 1 draw, 0 losses}.
 */
public final class PlayerResults {
    /** The list is capped, because a few letters can match thousands of the names in a database. */
    private static final int MOST_SHOWN = 20;

    private final Predicate<String> matches;
    private final Map<String, Map<Piece, Tally>> people = new TreeMap<>();

    private record Tally(int games, int wins, int draws, int losses) {
        static final Tally NO_RESULT = new Tally(1, 0, 0, 0);

        /** Returns the tally of one game. The sign is positive for a win and negative for a loss. */
        static Tally of(int sign) {
            return new Tally(1, sign > 0 ? 1 : 0, sign == 0 ? 1 : 0, sign < 0 ? 1 : 0);
        }

        Tally plus(Tally other) {
            return new Tally(games + other.games, wins + other.wins, draws + other.draws, losses + other.losses);
        }

        String text() {
            int unfinished = games - wins - draws - losses;
            return Words.count(wins, "win", "wins") + ", " + Words.count(draws, "draw", "draws") + ", "
                    + Words.count(losses, "loss", "losses")
                    + (unfinished == 0 ? "" : ", " + unfinished + " unfinished");
        }
    }

    public PlayerResults(Predicate<String> matches) {
        this.matches = matches;
    }

    /** Tells whether either player's name matches. */
    public boolean playedIn(GameRecord game) {
        return matchingSides(game).findAny().isPresent();
    }

    public void add(GameRecord game) {
        matchingSides(game).forEach(side -> {
            Tally tally = game.anyResult()
                    .map(result -> Tally.of(side == Piece.BLACK ? result.sign() : -result.sign()))
                    .orElse(Tally.NO_RESULT);
            people.computeIfAbsent(game.tag(Tag.nameOf(side)).orElse("?"), name -> new EnumMap<>(Piece.class))
                    .merge(side, tally, Tally::plus);
        });
    }

    public boolean hasBothColours() {
        return Stream.of(Piece.values())
                .allMatch(side -> people.values().stream().anyMatch(tallies -> tallies.containsKey(side)));
    }

    /** Returns a line for each person, beginning with whoever has the most games. */
    public Stream<String> lines() {
        Stream<String> shown = people.keySet().stream()
                .sorted(Comparator.comparingInt(this::gamesOf).reversed())
                .limit(MOST_SHOWN)
                .map(this::lineOf);
        int more = people.size() - MOST_SHOWN;
        return more > 0
                ? Stream.concat(shown, Stream.of("and " + Words.count(more, "other person", "other people")))
                : shown;
    }

    private Stream<Piece> matchingSides(GameRecord game) {
        return Stream.of(Piece.values())
                .filter(side -> matches.test(game.tag(Tag.nameOf(side)).orElse("")));
    }

    private int gamesOf(String name) {
        return people.get(name).values().stream().mapToInt(Tally::games).sum();
    }

    private String lineOf(String name) {
        return people.get(name).entrySet().stream()
                .map(side ->
                        "as " + side.getKey().colour() + " " + side.getValue().text())
                .collect(joining("; ", Echo.shortened(name) + ": ", ""));
    }
}

package lineardom.domination.generating;

import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import lineardom.domination.rules.Cell;
import lineardom.domination.rules.Direction;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Reading;
import lineardom.domination.rules.Referee;
import lineardom.domination.rules.Rules;

/**
 * Generates the first batch of move files that test students' programs. It plays many small random games, picks a few
 * by greedy set cover until together they show every {@link GameFeature} that any game showed, and drops needless
 * plays. The files may have been handed out, so a seed must give the same ones in every release: do not change the
 * behaviour of this class or of {@code GameFeature}.
 */
final class RandomFiles {
    private static final int GAMES_TRIED = 3000;
    private static final int MAX_PLAYS = 12;

    /** The course's choice for every rule setting. */
    private final Reading course;

    private final Random random;

    private record RandomGame(Rules rules, List<Play> plays, Set<GameFeature> features) {
        static RandomGame of(Rules rules, List<Play> plays) {
            return new RandomGame(rules, plays, GameFeature.of(rules, plays));
        }
    }

    private RandomFiles(Reading course, Random random) {
        this.course = course;
        this.random = random;
    }

    static List<TestFile> generate(Reading course, Random random) {
        return new RandomFiles(course, random).generate();
    }

    private List<TestFile> generate() {
        List<RandomGame> games =
                Stream.generate(this::randomGame).limit(GAMES_TRIED).toList();
        Set<GameFeature> wanted =
                games.stream().flatMap(game -> game.features().stream()).collect(toCollection(HashSet::new));
        List<TestFile> files = new ArrayList<>();
        while (!wanted.isEmpty() && files.size() < TestFile.MAX_BEFORE_ENDING_FILES) {
            RandomGame best = Collections.max(
                    games,
                    Comparator.comparingLong(game ->
                            game.features().stream().filter(wanted::contains).count()));
            RandomGame pruned = pruned(
                    best, best.features().stream().filter(wanted::contains).toList());
            wanted.removeAll(pruned.features());
            files.add(new TestFile(pruned.rules(), pruned.plays()));
        }
        return files;
    }

    /** Drops each play, from the last to the first, without which the game still shows the needed features. */
    private static RandomGame pruned(RandomGame whole, List<GameFeature> needed) {
        RandomGame game = whole;
        for (int play = whole.plays().size() - 1; play >= 0 && game.plays().size() > 1; play--) {
            List<Play> fewer = new ArrayList<>(game.plays());
            fewer.remove(play);
            RandomGame shorter = RandomGame.of(game.rules(), fewer);
            game = shorter.features().containsAll(needed) ? shorter : game;
        }
        return game;
    }

    private RandomGame randomGame() {
        // The board size N is 3 to 7, the last K plays that restrict a new one are 0 to 3, and there are 3 plays or
        // more.
        Rules rules = new Rules(3 + random.nextInt(5), random.nextInt(4), course);
        // Plays continue after the game has ended, so that a program with another rule for the ending differs.
        Referee referee = new Referee(rules);
        for (int left = 3 + random.nextInt(MAX_PLAYS - 2); left > 0; left--) {
            referee.play(
                    random.nextBoolean() || referee.plays().isEmpty()
                            ? likelyValid(referee)
                            : lineRelatedToARecentPlay(referee));
        }
        return RandomGame.of(rules, referee.plays());
    }

    private Line likelyValid(Referee referee) {
        Line line = anyLine(referee);
        for (int tries = 0; tries < 20 && referee.validator().faultOf(line).isPresent(); tries++) {
            line = anyLine(referee);
        }
        return line;
    }

    /** Returns a line that shares an end, an angle or a midpoint with a recent play, which is what the rules test. */
    private Line lineRelatedToARecentPlay(Referee referee) {
        List<Play> plays = referee.plays();
        Line earlier = (Line) plays.get(plays.size() - 1 - random.nextInt(Math.min(4, plays.size())));
        Cell start = anyCell(referee);
        Direction barred = earlier.start().equals(earlier.end())
                ? new Direction(0, 0)
                : referee.rules().barredBy(earlier.direction());
        Cell end = switch (random.nextInt(5)) {
            case 0 -> earlier.start();
            case 1 -> earlier.end();
            case 2 -> new Cell((int) earlier.rowSum() - start.row(), (int) earlier.columnSum() - start.column());
            default -> new Cell(start.row() + barred.down(), start.column() + barred.right());
        };
        Line line = referee.board().contains(end) ? Line.between(start, end) : anyLine(referee);
        return random.nextBoolean() ? line : line.reversed();
    }

    private Line anyLine(Referee referee) {
        return Line.between(anyCell(referee), anyCell(referee));
    }

    private Cell anyCell(Referee referee) {
        return referee.board()
                .cellAt(random.nextInt(referee.rules().size() * referee.rules().size()));
    }
}

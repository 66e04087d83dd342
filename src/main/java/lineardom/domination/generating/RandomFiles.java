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
 * Generates the first files of a set. It picks random games by greedy set cover until they show every fault, ending and
 * setting, and then drops needless plays. The files may have been handed out, so a seed must give the same ones in
 * every release: do not change the behaviour of this class or of {@link GameFeature}.
 */
final class RandomFiles {
    private static final int GAMES_TRIED = 3000;
    private static final int MOST_PLAYS = 12;

    private final Reading course;
    private final Random random;

    private record Trial(Rules rules, List<Play> plays, Set<GameFeature> features) {
        static Trial of(Rules rules, List<Play> plays) {
            return new Trial(rules, plays, GameFeature.of(rules, plays));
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
        List<Trial> trials =
                Stream.generate(this::randomTrial).limit(GAMES_TRIED).toList();
        Set<GameFeature> wanted =
                trials.stream().flatMap(trial -> trial.features().stream()).collect(toCollection(HashSet::new));
        List<TestFile> files = new ArrayList<>();
        while (!wanted.isEmpty() && files.size() < TestFile.MOST_IN_A_SET) {
            Trial best = Collections.max(
                    trials,
                    Comparator.comparingLong(trial ->
                            trial.features().stream().filter(wanted::contains).count()));
            Trial pruned = pruned(
                    best, best.features().stream().filter(wanted::contains).toList());
            wanted.removeAll(pruned.features());
            files.add(new TestFile(pruned.rules(), pruned.plays()));
        }
        return files;
    }

    private static Trial pruned(Trial whole, List<GameFeature> needed) {
        Trial trial = whole;
        for (int play = whole.plays().size() - 1; play >= 0 && trial.plays().size() > 1; play--) {
            List<Play> fewer = new ArrayList<>(trial.plays());
            fewer.remove(play);
            Trial shorter = Trial.of(trial.rules(), fewer);
            trial = shorter.features().containsAll(needed) ? shorter : trial;
        }
        return trial;
    }

    private Trial randomTrial() {
        Rules rules = new Rules(3 + random.nextInt(5), random.nextInt(4), course);
        // Plays continue after the game has ended, so that a program with another rule for the ending differs.
        Referee referee = new Referee(rules);
        for (int left = 3 + random.nextInt(MOST_PLAYS - 2); left > 0; left--) {
            referee.play(
                    random.nextBoolean() || referee.plays().isEmpty()
                            ? likelyValid(referee)
                            : lineRelatedToARecentPlay(referee));
        }
        return Trial.of(rules, referee.plays());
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

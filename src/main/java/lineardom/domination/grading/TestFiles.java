package lineardom.domination.grading;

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
import lineardom.domination.text.MoveFile;
import lineardom.domination.text.Settings;

/**
 * Makes a few short move files that between them test all that such files can: random games, picked and then pruned.
 */
public final class TestFiles {
    private static final int MOST_FILES = 10;
    private static final int GAMES_TRIED = 3000;
    private static final int MOST_PLAYS = 12;

    private final Reading course;
    private final Random random;

    /** A move file, and what it tests in words. */
    public record TestFile(String text, List<String> tests) {}

    private record Trial(Rules rules, List<Play> plays, Set<Purpose> purposes) {
        static Trial of(Rules rules, List<Play> plays) {
            return new Trial(rules, plays, Purpose.of(rules, plays));
        }
    }

    private TestFiles(Reading course, Random random) {
        this.course = course;
        this.random = random;
    }

    public static List<TestFile> generate(Reading course, Random random) {
        return new TestFiles(course, random).generate();
    }

    private List<TestFile> generate() {
        List<Trial> trials =
                Stream.generate(this::randomTrial).limit(GAMES_TRIED).toList();
        Set<Purpose> wanted =
                trials.stream().flatMap(trial -> trial.purposes().stream()).collect(toCollection(HashSet::new));
        List<TestFile> files = new ArrayList<>();
        while (!wanted.isEmpty() && files.size() < MOST_FILES) {
            Trial best = Collections.max(
                    trials,
                    Comparator.comparingLong(trial ->
                            trial.purposes().stream().filter(wanted::contains).count()));
            Trial pruned = pruned(
                    best, best.purposes().stream().filter(wanted::contains).toList());
            wanted.removeAll(pruned.purposes());
            files.add(new TestFile(
                    MoveFile.write(
                            Rules.of(pruned.rules().size(), pruned.rules().window()), pruned.plays()),
                    described(pruned.purposes())));
        }
        return files;
    }

    private static Trial pruned(Trial whole, List<Purpose> needed) {
        Trial trial = whole;
        for (int play = whole.plays().size() - 1; play >= 0 && trial.plays().size() > 1; play--) {
            List<Play> fewer = new ArrayList<>(trial.plays());
            fewer.remove(play);
            Trial shorter = Trial.of(trial.rules(), fewer);
            trial = shorter.purposes().containsAll(needed) ? shorter : trial;
        }
        return trial;
    }

    private Trial randomTrial() {
        Rules rules = new Rules(3 + random.nextInt(5), random.nextInt(4), course);
        // Plays go on past the course's ending, since that is how another ending shows.
        Referee referee = new Referee(rules);
        for (int left = 3 + random.nextInt(MOST_PLAYS - 2); left > 0; left--) {
            referee.play(random.nextBoolean() || referee.plays().isEmpty() ? likelyValid(referee) : echoOf(referee));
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

    /** A line that shares an end, an angle or a midpoint with a recent play, as the tests are all about those. */
    private Line echoOf(Referee referee) {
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

    private List<String> described(Set<Purpose> purposes) {
        List<String> reasons = new ArrayList<>();
        List<String> changes = new ArrayList<>();
        List<String> lines = new ArrayList<>();
        for (Purpose purpose : purposes) {
            if (purpose instanceof Purpose.Reason reason) {
                reasons.add(reason.words());
            } else if (purpose instanceof Purpose.End end) {
                lines.add("ends with: " + end.words());
            } else if (purpose instanceof Purpose.Difference pair) {
                Reading one = course.with(pair.first());
                Reading other = course.with(pair.second());
                if (one.equals(course) || other.equals(course)) {
                    changes.add(Settings.asWords(one.equals(course) ? other : one, course));
                }
            }
        }
        if (!reasons.isEmpty()) {
            lines.add(0, "invalid plays: " + String.join("; ", reasons));
        }
        if (!changes.isEmpty()) {
            lines.add("the final board changes under: " + String.join(" ", changes));
        }
        return lines;
    }
}

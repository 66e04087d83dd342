package lineardom.domination.generating;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;
import lineardom.domination.grading.expected.Grid;
import lineardom.domination.rules.Fault;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Reading;
import lineardom.domination.rules.Referee;
import lineardom.domination.rules.Rules;

/**
 * Generates two move files that test whether a student's program ends the game after two plays in a row at a forbidden
 * angle. Each file has a valid line, two plays at the angle that it forbids, and another valid line that shows whether
 * the game went on. In one file the angle is the only fault of the two plays, so the game ends in whatever order a
 * program checks the rules. In the other, the second of them has another fault too, so the result depends on that
 * order.
 */
final class EndingFiles {
    private static final int SIZE = 8;
    private static final int WINDOW = 2;
    private static final int GAMES_TRIED = 200;
    private static final int LINES_TRIED = 5000;

    private final Rules rules;
    private final Random random;

    private EndingFiles(Rules rules, Random random) {
        this.rules = rules;
        this.random = random;
    }

    /** Returns the files for the course's rule settings. A file is left out if it would test nothing under them. */
    static List<TestFile> generate(Reading course, Random random) {
        EndingFiles files = new EndingFiles(new Rules(SIZE, WINDOW, course), random);
        Rules rules = files.rules;
        Optional<TestFile> order = files.find(faults -> includesAngleFault(faults) && faults.size() > 1)
                .filter(file ->
                        boardsDiffer(file, rules.with(Rules.Order.ANGLE_FIRST), rules.with(Rules.Order.ANGLE_LAST)));
        Optional<TestFile> ending = files.find(EndingFiles::isAngleFaultOnly)
                .filter(file -> boardsDiffer(file, rules, rules.with(Rules.EndOn.NEVER)));
        return Stream.concat(order.stream(), ending.stream()).toList();
    }

    /** Searches at random for four such plays, the third of which has faults that the predicate accepts. */
    private Optional<TestFile> find(Predicate<List<Fault>> faultsOfThirdPlay) {
        List<Predicate<List<Fault>>> wanted =
                List.of(List::isEmpty, EndingFiles::isAngleFaultOnly, faultsOfThirdPlay, List::isEmpty);
        for (int game = 0; game < GAMES_TRIED; game++) {
            Referee referee = new Referee(rules);
            for (Predicate<List<Fault>> faults : wanted) {
                Stream.generate(this::randomLine)
                        .limit(LINES_TRIED)
                        .filter(line -> faults.test(referee.validator().faultsOf(line)))
                        .findFirst()
                        .ifPresent(referee::play);
            }
            if (referee.plays().size() == wanted.size()) {
                return Optional.of(new TestFile(rules, List.copyOf(referee.plays())));
            }
        }
        return Optional.empty();
    }

    /** Returns a horizontal, vertical or diagonal line, so that a program's rounding cannot change its cells. */
    private Line randomLine() {
        while (true) {
            int[] ends = random.ints(4, 1, SIZE + 1).toArray();
            Line line = new Line(ends[0], ends[1], ends[2], ends[3]);
            if (PlayAttribute.shapeOf(line) != PlayAttribute.STEEP
                    && PlayAttribute.shapeOf(line) != PlayAttribute.SHALLOW) {
                return line;
            }
        }
    }

    private static boolean includesAngleFault(List<Fault> faults) {
        return faults.stream().anyMatch(Fault.BarredAngle.class::isInstance);
    }

    private static boolean isAngleFaultOnly(List<Fault> faults) {
        return faults.size() == 1 && includesAngleFault(faults);
    }

    private static boolean boardsDiffer(TestFile file, Rules one, Rules other) {
        return GameFeature.areToldApart(
                Grid.of(Referee.after(one, file.plays()).board()),
                Grid.of(Referee.after(other, file.plays()).board()));
    }
}

package lineardom.domination.grading.verdict;

import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import lineardom.console.Progress;
import lineardom.domination.grading.expected.TestCase;
import lineardom.domination.grading.parse.PrintedGame;
import lineardom.domination.rules.Reading;

/**
 * Explains a student's failures as a different interpretation of the rules, such as forbidding perpendicular lines
 * instead of parallel ones. An interpretation, or {@link Reading}, is one choice for every rule setting. The search
 * keeps those that reproduce all of the student's outputs, and names the one nearest to the course's.
 */
public final class ReadingSearch {
    public static final String LIMITS = "above N=100 or 1,000 plays";

    private static final int LARGEST_SIZE = 100;
    private static final int MOST_PLAYS = 1000;

    private final List<TestCase> course;
    private final Progress progress;
    private final Map<TestCase, ReadingIndex> indexes = new HashMap<>();
    private List<Integer> nearestFirst;

    /**
     * A reading, and the number of outputs (for one student) or of students (for a class) that agree with it.
     *
     * @param alike the indexes of all readings that reproduce the student's outputs; empty for a class
     */
    public record Agreement(Reading reading, int count, BitSet alike) {}

    public ReadingSearch(List<TestCase> course, Progress progress) {
        this.course = course;
        this.progress = progress;
    }

    public static boolean canSearch(TestCase test) {
        return test.size() <= LARGEST_SIZE && test.plays().size() <= MOST_PLAYS;
    }

    /** Returns the reading that the most students agree with, if any agrees with one. */
    public Optional<Agreement> mostCommon(List<StudentResult> results) {
        List<BitSet> students = results.stream()
                .flatMap(result -> result.agreement().stream())
                .map(Agreement::alike)
                .toList();
        if (students.isEmpty()) {
            return Optional.empty();
        }
        int[] counts = new int[ReadingIndex.READINGS.size()];
        students.forEach(set -> set.stream().forEach(index -> counts[index]++));
        return nearestFirst().stream()
                .min(Comparator.comparingInt(index -> -counts[index]))
                .map(index -> new Agreement(ReadingIndex.READINGS.get(index), counts[index], new BitSet()));
    }

    /** The search needs a failure to explain. No reading can explain a crash or an ambiguous verdict. */
    static boolean isWorthMaking(List<TestResult> testResults) {
        boolean failed = false;
        for (TestResult testResult : testResults) {
            failed |= testResult.verdict() == Verdict.FAIL;
            if (testResult.verdict() == Verdict.AMBIGUOUS
                    || testResult.verdict() == Verdict.FAIL && testResult.endedBadly()) {
                return false;
            }
        }
        return failed;
    }

    /** Finds the reading that reproduces a student's outputs. */
    Optional<Agreement> forStudent(List<TestResult> testResults, Map<TestCase, PrintedGame> outputs) {
        return isWorthMaking(testResults) ? reproducing(outputs) : Optional.empty();
    }

    /** Picks the reading to name for a minimised move file, preferring one that fits the full-size outputs too. */
    public Optional<Reading> onASmallFile(Optional<Agreement> small, Optional<Agreement> overall) {
        return small.map(found -> nearestFirst().stream()
                .filter(index -> found.alike().get(index)
                        && overall.isPresent()
                        && overall.get().alike().get(index))
                .findFirst()
                .map(ReadingIndex.READINGS::get)
                .orElse(found.reading()));
    }

    private Optional<Agreement> reproducing(Map<TestCase, PrintedGame> outputs) {
        if (outputs.entrySet().stream()
                .anyMatch(
                        output -> output.getValue().size() != output.getKey().size() || !canSearch(output.getKey()))) {
            return Optional.empty();
        }
        BitSet readings = new BitSet();
        readings.set(0, ReadingIndex.READINGS.size());
        // The first file is played under every reading, so the cheapest goes first and rules most of them out.
        List<TestCase> tests = outputs.keySet().stream()
                .sorted(Comparator.comparing((TestCase test) -> !course.contains(test))
                        .thenComparingInt(test -> test.size() * test.plays().size()))
                .toList();
        for (TestCase test : tests) {
            ReadingIndex index =
                    course.contains(test) ? indexes.computeIfAbsent(test, ReadingIndex::new) : new ReadingIndex(test);
            index.narrow(readings, outputs.get(test), progress);
        }
        return nearestFirst().stream()
                .filter(readings::get)
                .findFirst()
                .map(index -> new Agreement(ReadingIndex.READINGS.get(index), outputs.size(), readings));
    }

    /** Returns the indexes of all readings, sorted by how many settings differ from the course's over all its files. */
    private List<Integer> nearestFirst() {
        if (nearestFirst == null) {
            int[] changes = ReadingIndex.READINGS.stream()
                    .mapToInt(reading -> course.stream()
                            .mapToInt(test ->
                                    reading.changesFrom(test.rules().reading()).size())
                            .sum())
                    .toArray();
            nearestFirst = IntStream.range(0, changes.length)
                    .boxed()
                    .sorted(Comparator.comparingInt(index -> changes[index]))
                    .toList();
        }
        return nearestFirst;
    }
}

package lineardom.domination.grading.export;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import lineardom.domination.grading.verdict.StudentResult;
import lineardom.io.Echo;
import lineardom.io.Words;

/**
 * Writes remarks that help a grader to check a class's points: the commonest failures, rule settings that many students
 * interpreted differently, and identical files. These lines go to standard error.
 */
public final class ClassNotes {
    private static final int MOST_FAILURES = 3;
    private static final int MOST_COPIES = 10;

    private ClassNotes() {}

    public static List<String> of(List<StudentResult> results) {
        List<String> lines = new ArrayList<>(commonestFailures(results));
        lines.addAll(commonSettings(results));
        long wouldPass = results.stream()
                .filter(result -> !result.passed()
                        && result.passes() + result.diagnosis().passesIfAccepted()
                                == result.testResults().size())
                .count();
        if (wouldPass > 0) {
            lines.add(wouldPass(Words.count(wouldPass, "more student", "more students")));
        }
        List<String> copies = new IdenticalFiles(results).lines();
        copies.stream().limit(MOST_COPIES).forEach(lines::add);
        if (copies.size() > MOST_COPIES) {
            lines.add("a report's grades.csv names all who handed in the same files");
        }
        return lines;
    }

    public static List<String> ofOneStudent(StudentResult result) {
        int files = result.diagnosis().passesIfAccepted();
        return files == 0 ? List.of() : List.of(wouldPass(Words.count(files, "more file", "more files")));
    }

    private static String wouldPass(String who) {
        return who + " would pass under --accept open, which allows all that the assignment's words do";
    }

    private static List<String> commonestFailures(List<StudentResult> results) {
        Map<String, Long> counts = results.stream()
                .flatMap(result -> result.testResults().stream()
                        .filter(testResult -> testResult.cause().isPresent())
                        .limit(1))
                .collect(groupingBy(
                        testResult -> Echo.shortened(testResult.test().name()) + ": " + testResult.fault(),
                        TreeMap::new,
                        counting()));
        return counts.isEmpty()
                ? List.of()
                : List.of(counts.keySet().stream()
                        .sorted(Comparator.comparing(failure -> -counts.get(failure)))
                        .limit(MOST_FAILURES)
                        .map(failure -> failure + " (" + counts.get(failure) + ")")
                        .collect(joining("; ", "the commonest first failures are ", "")));
    }

    /** Names each rule setting, such as {@code ban=cells}, that a third of the class or more seems to follow. */
    private static List<String> commonSettings(List<StudentResult> results) {
        Map<String, Integer> counts = new TreeMap<>();
        for (StudentResult result : results) {
            String changes = result.testResults().stream()
                    .map(testResult -> Gradebook.readingOn(testResult, result))
                    .filter(words -> !words.isEmpty())
                    .findFirst()
                    .orElse("");
            Stream.of(changes.split(" "))
                    .filter(word -> !word.isEmpty())
                    .forEach(word -> counts.merge(word, 1, Integer::sum));
        }
        counts.values().removeIf(count -> 3 * count < results.size());
        return counts.isEmpty()
                ? List.of()
                : List.of(counts.keySet().stream()
                        .map(word -> word + " (" + counts.get(word) + " of " + results.size() + ")")
                        .collect(joining(
                                ", ",
                                "a third of the class or more agrees with ",
                                "; if your course allows one of these, name it with --accept")));
    }
}

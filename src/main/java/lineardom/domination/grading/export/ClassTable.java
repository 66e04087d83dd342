package lineardom.domination.grading.export;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import lineardom.domination.grading.submission.Student;
import lineardom.domination.grading.verdict.ReadingSearch;
import lineardom.domination.grading.verdict.StudentResult;
import lineardom.domination.rules.Reading;
import lineardom.domination.text.Settings;
import lineardom.io.Echo;
import lineardom.io.TextTable;
import lineardom.io.TextTable.Column;
import lineardom.io.Words;

/**
 * Formats the summary that {@code grade} prints for a class, with a row for each student. The column "Agrees with"
 * names the interpretation of the rules (the {@link Reading}) under which a failing student would be correct.
 */
public final class ClassTable {
    private static final int LONGEST_NAME = 30;

    private final List<StudentResult> results;
    private final Map<String, Long> namesakes;

    public ClassTable(List<StudentResult> results) {
        this.results = results;
        this.namesakes =
                results.stream().collect(groupingBy(result -> result.student().name(), counting()));
    }

    /**
     * {@code commonest} is the interpretation that most students follow. It is named if it is not the course's, and is
     * followed by at least a third of the students and by more than passed.
     */
    public List<String> lines(Optional<ReadingSearch.Agreement> commonest) {
        TextTable table = new TextTable(
                Column.left("Student", 0),
                Column.left("Passed", 0),
                Column.left("First failure", 0),
                Column.left("Agrees with", 0));
        List<String> lines = new ArrayList<>(table.lines(results.stream().map(this::rowOf)));
        long passed = results.stream().filter(StudentResult::passed).count();
        Reading course = results.get(0).testResults().get(0).test().rules().reading();
        commonest
                .filter(most -> most.count() > passed && 3 * most.count() >= results.size())
                .filter(most -> !most.reading().equals(course))
                .ifPresent(most -> lines.add("More students (%d of %d) agree with %s than with the course's rules."
                        .formatted(most.count(), results.size(), Settings.asOptions(most.reading(), course))));
        // Scripts read this summary, so it keeps the word "reading".
        lines.addAll(Feedback.skippedSearches(results, "a reading"));
        lines.add(Words.count(results.size(), "student", "students") + ": " + passed + " passed, "
                + (results.size() - passed) + " failed");
        return lines;
    }

    /** Returns a line for each note, such as {@code ada, bo: crashed}. */
    public List<String> notes() {
        Map<String, List<String>> students = new LinkedHashMap<>();
        for (StudentResult result : results) {
            for (String note : Gradebook.notesOn(result)) {
                students.computeIfAbsent(note, unseen -> new ArrayList<>()).add(nameOf(result.student()));
            }
        }
        return students.entrySet().stream()
                .map(note -> String.join(", ", note.getValue()) + ": " + note.getKey())
                .toList();
    }

    /** Returns the list of what the grader should look at, under its heading, or no lines if there is nothing. */
    public List<String> linesFor(List<AttentionItem> items) {
        Stream<String> lines = items.stream()
                .map(item -> "  " + nameOf(item.student())
                        + (item.file().isEmpty() ? "" : ", " + Echo.shortened(item.file())) + ": " + item.why());
        return items.isEmpty()
                ? List.of()
                : Stream.concat(Stream.of("To look at:"), lines).toList();
    }

    private String nameOf(Student student) {
        boolean shared = namesakes.get(student.name()) > 1 && !student.id().isEmpty();
        return Echo.shortened(student.name(), LONGEST_NAME) + (shared ? " (" + student.id() + ")" : "");
    }

    private List<String> rowOf(StudentResult result) {
        String failure = result.testResults().stream()
                .filter(testResult -> !testResult.passed())
                .findFirst()
                .map(testResult -> Echo.shortened(testResult.test().name()) + ": "
                        + (testResult.fault().isEmpty() ? testResult.verdict() : testResult.fault()))
                .orElse("");
        String reading = result.testResults().stream()
                .map(testResult -> Gradebook.readingOn(testResult, result))
                .filter(words -> !words.isEmpty())
                .findFirst()
                .orElse("");
        return List.of(
                nameOf(result.student()),
                result.passes() + "/" + result.testResults().size(),
                failure,
                reading);
    }
}

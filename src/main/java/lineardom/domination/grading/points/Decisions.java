package lineardom.domination.grading.points;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import lineardom.domination.grading.sheet.Roster;
import lineardom.domination.grading.sheet.Sheet;
import lineardom.domination.grading.submission.Student;
import lineardom.domination.grading.verdict.StudentResult;
import lineardom.domination.grading.verdict.Verdict;
import lineardom.io.Echo;
import lineardom.io.Words;

/**
 * The table {@code decisions.csv} in a report, in which the person grading overrides the automatic results. We add a
 * row for each case that needs a person, they fill in a verdict, points or a comment, and the next run applies it. Rows
 * are only ever added.
 */
public final class Decisions {
    public static final String FILE = "decisions.csv";

    private static final String[] HEADINGS = {"student", "id", "file", "why", "verdict", "points", "comment"};

    private final Sheet sheet;
    private final Map<Student, Map<String, Verdict>> verdicts = new HashMap<>();
    private final Map<Student, BigDecimal> points = new HashMap<>();
    private final Map<Student, List<String>> comments = new HashMap<>();

    /** This has the student and the move file of each row, so that the grader is asked nothing twice. */
    private final Set<Question> asked = new HashSet<>();

    private final BigDecimal fullMarks;
    private final List<String> warnings = new ArrayList<>();
    private boolean hasGrown;

    /** The points that the grader gave one student, if any, and their comments. */
    public record OfStudent(Optional<BigDecimal> points, List<String> comments) {}

    private record Question(Student student, String file) {}

    /**
     * Reads the report's table, and refuses a row that cannot be understood. Of two decisions, the later row counts.
     */
    public Decisions(Optional<Path> report, Roster roster, List<String> moveFiles, BigDecimal fullMarks) {
        this.fullMarks = fullMarks;
        this.sheet = report.map(folder -> Sheet.readOrCreate(folder.resolve(FILE), HEADINGS))
                .orElseGet(() -> new Sheet(HEADINGS));
        for (Sheet.Row row : sheet.rows()) {
            if (row.hasExtraCells()) {
                throw row.refusal(
                        "the row has more cells than there are headings; put quotes around a cell with a comma");
            }
            Optional<String> file = Stream.concat(
                            moveFiles.stream().filter(row.get("file")::equals),
                            moveFiles.stream().filter(row.get("file")::equalsIgnoreCase))
                    .findFirst();
            if (Stream.of("why", "verdict", "points")
                    .anyMatch(column -> !row.get(column).isEmpty())) {
                roster.fitting(row).forEach(student -> asked.add(new Question(student, file.orElse(""))));
            }
            if (Stream.of("verdict", "points", "comment")
                    .anyMatch(column -> !row.get(column).isEmpty())) {
                Student student = roster.studentOf(row);
                if (file.isEmpty() && !row.get("file").isEmpty()) {
                    throw row.refusal(Echo.quoted(row.get("file")) + " is none of the move files");
                }
                applyRow(row, student, file);
            }
        }
    }

    /** Returns a warning for each row that was applied but may be a mistake. */
    public List<String> warnings() {
        return warnings;
    }

    /** Returns the result with the grader's verdicts in place of ours. */
    public StudentResult appliedTo(StudentResult result) {
        Map<String, Verdict> decided = verdicts.getOrDefault(result.student(), Map.of());
        return result.withTestResults(result.testResults().stream()
                .map(testResult -> decided.containsKey(testResult.test().name())
                        ? testResult.decidedAs(decided.get(testResult.test().name()))
                        : testResult)
                .toList());
    }

    public OfStudent of(Student student) {
        return new OfStudent(Optional.ofNullable(points.get(student)), comments.getOrDefault(student, List.of()));
    }

    /**
     * Adds a row for the grader to fill in, unless there is one. The file is empty if it is about the whole student.
     */
    public void ask(Student student, String file, String why) {
        if (asked.add(new Question(student, file))) {
            sheet.add(student.name(), student.id(), file, why);
            hasGrown = true;
        }
    }

    /** Tells whether a row was added. If none was, the file should be left just as the grader saved it. */
    public boolean hasGrown() {
        return hasGrown;
    }

    public String text() {
        return sheet.text();
    }

    private void applyRow(Sheet.Row row, Student student, Optional<String> file) {
        String verdict = row.get("verdict");
        if (!verdict.isEmpty()) {
            Verdict decided = Words.find(verdict, new Verdict[] {Verdict.PASS, Verdict.FAIL})
                    .orElseThrow(() -> row.refusal("the verdict must be PASS or FAIL, not " + Echo.quoted(verdict)));
            Verdict earlier = verdicts.computeIfAbsent(student, unseen -> new HashMap<>())
                    .put(
                            file.orElseThrow(() -> row.refusal("a verdict needs a move file's name under \"file\"")),
                            decided);
            warnIfChanged(row, earlier, decided);
        }
        String number = row.get("points");
        if (!number.isEmpty()) {
            if (file.isPresent()) {
                throw row.refusal("points are for the whole student; put them in a row with nothing under \"file\"");
            } else if (!number.matches("\\d{1,6}([.,]\\d{1,20})?")) {
                throw row.refusal("the points must be a number such as 80 or 12.5, not " + Echo.quoted(number));
            }
            if (row.get("comment").matches("\\d+")) {
                throw row.refusal(
                        "the comment is only a number; if a decimal comma has split the points, put them in quotes");
            }
            BigDecimal given = new BigDecimal(number.replace(',', '.')).stripTrailingZeros();
            warnIfChanged(row, points.put(student, given), given);
            if (given.compareTo(fullMarks) > 0) {
                warnings.add(row.refusal("these points are more than full marks, which Moodle does not take")
                        .getMessage());
            }
        }
        if (!row.get("comment").isEmpty()) {
            comments.computeIfAbsent(student, unseen -> new ArrayList<>())
                    .add(file.map(name -> name + ": ").orElse("") + row.get("comment"));
        }
    }

    private void warnIfChanged(Sheet.Row row, Object earlier, Object decided) {
        if (earlier != null && !earlier.equals(decided)) {
            warnings.add(
                    row.refusal("this row replaces an earlier one's decision").getMessage());
        }
    }
}

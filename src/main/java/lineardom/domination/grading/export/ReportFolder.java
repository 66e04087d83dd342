package lineardom.domination.grading.export;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import lineardom.domination.grading.submission.Origin;
import lineardom.domination.grading.submission.Student;
import lineardom.domination.grading.verdict.Mark;
import lineardom.domination.grading.verdict.StudentResult;

/**
 * All that a grader hands on: points, feedback, and the file that the course's site imports.
 *
 * @param points what all the move files together are worth
 * @param title the assignment's name in Canvas
 */
public record ReportFolder(Origin source, BigDecimal points, String title) {
    public static final String FEEDBACK = "feedback";

    /** In characters, of which a file system may take four bytes each. */
    private static final int LONGEST_NAME = 50;

    /** The text of each file, by its path within the folder. */
    public Map<String, String> filesFor(List<StudentResult> results) {
        Map<String, String> files = new LinkedHashMap<>();
        files.put("grades.csv", grades(results));
        files.put("details.csv", Gradebook.of(results));
        switch (source) {
            case CANVAS -> files.put("canvas.csv", canvas(results));
            case MOODLE -> files.put("moodle.csv", moodle(results));
            case STUDENT -> files.put("results.json", gradescope(results.get(0)));
            default -> {}
        }
        Set<String> taken = new HashSet<>();
        for (StudentResult result : results) {
            files.put(
                    FEEDBACK + "/" + freeNameFor(result.student(), taken) + ".txt",
                    String.join("\n", Feedback.of(result)) + "\n");
        }
        return files;
    }

    private String grades(List<StudentResult> results) {
        Csv table = new Csv().row("student", "id", "passed", "of", "points", "notes");
        for (StudentResult result : results) {
            List<String> notes = new ArrayList<>();
            result.marks().stream()
                    .filter(mark -> mark.verdict().isOpen())
                    .forEach(
                            mark -> notes.add(mark.verdict() + " " + mark.test().name()));
            notes.addAll(Gradebook.notesOn(result));
            table.row(
                    result.student().name(),
                    result.student().id(),
                    result.passes(),
                    result.marks().size(),
                    pointsOf(result).orElse(""),
                    String.join("; ", notes));
        }
        return table.text();
    }

    private String canvas(List<StudentResult> results) {
        Csv table = new Csv().row("Student", "ID", "Section", title);
        for (StudentResult result : results) {
            table.row(
                    result.student().name(),
                    result.student().id(),
                    "",
                    pointsOf(result).orElse(""));
        }
        return table.text();
    }

    private String moodle(List<StudentResult> results) {
        Csv table = new Csv().row("Identifier", "Grade", "Last modified (grade)");
        for (StudentResult result : results) {
            table.row("Participant " + result.student().id(), pointsOf(result).orElse(""), "");
        }
        return table.text();
    }

    private String gradescope(StudentResult result) {
        String worth = share(1, result.marks().size());
        List<String> tests = new ArrayList<>();
        for (Mark mark : result.marks()) {
            List<String> lines = new ArrayList<>(Feedback.on(mark, result));
            if (result.smallest()
                    .filter(small -> small.test().name().equals(mark.test().name()))
                    .isPresent()) {
                lines.addAll(Feedback.smallestOf(result));
            }
            tests.add("    {\"name\": %s, \"score\": %s, \"max_score\": %s, \"output\": %s}"
                    .formatted(
                            inJson(mark.test().name()),
                            mark.verdict().isOpen() ? "null" : mark.passed() ? worth : "0",
                            worth,
                            inJson(String.join("\n", lines))));
        }
        return "{\n  \"score\": %s,\n  \"tests\": [\n%s\n  ]\n}\n"
                .formatted(pointsOf(result).orElse("null"), String.join(",\n", tests));
    }

    /** None while a mark is left to the grader. */
    private Optional<String> pointsOf(StudentResult result) {
        return result.isOpen()
                ? Optional.empty()
                : Optional.of(share(result.passes(), result.marks().size()));
    }

    private String share(int files, int of) {
        return points.multiply(BigDecimal.valueOf(files))
                .divide(BigDecimal.valueOf(of), 2, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }

    private static String inJson(String text) {
        return text.chars()
                .mapToObj(c -> switch (c) {
                    case '"', '\\' -> "\\" + (char) c;
                    case '\n' -> "\\n";
                    default -> c < ' ' || c > '~' ? "\\u%04x".formatted(c) : Character.toString(c);
                })
                .collect(joining("", "\"", "\""));
    }

    /** One plain name on any system, and nobody else's even where letter case is ignored. */
    private static String freeNameFor(Student student, Set<String> taken) {
        String plain =
                student.name().replaceAll("[^\\p{L}\\p{M}\\p{N} '(),.+_-]|^[. -]|(?i:(?<=^con|^prn|^aux|^nul)$)", "_");
        String cut = plain.substring(
                0, plain.offsetByCodePoints(0, Math.min(LONGEST_NAME, plain.codePointCount(0, plain.length()))));
        String first = student.id().isEmpty()
                ? cut
                : cut + "_"
                        + student.id().substring(0, Math.min(20, student.id().length()));
        String name = first;
        for (int copy = 2; !taken.add(name.toLowerCase(Locale.ROOT)); copy++) {
            name = first + " (" + copy + ")";
        }
        return name;
    }
}

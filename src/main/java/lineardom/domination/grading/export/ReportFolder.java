package lineardom.domination.grading.export;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import lineardom.domination.grading.sheet.Sheet;
import lineardom.domination.grading.submission.Origin;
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
    public static final String OUTPUTS = "outputs";
    public static final String SMALL_FILE = "small.txt";

    /** The text of each file, by its path within the folder. */
    public Map<String, String> filesFor(List<StudentResult> results) {
        Map<String, String> files = new LinkedHashMap<>();
        files.put("grades.csv", grades(results));
        files.put("details.csv", Gradebook.of(results));
        boolean nothingRan =
                results.stream().allMatch(result -> result.whyNoBoard().isPresent());
        if (source == Origin.STUDENT) {
            files.put("results.json", gradescope(results.get(0)));
            results.get(0).smallest().ifPresent(small -> files.put(SMALL_FILE, small.text()));
        } else if (source == Origin.CANVAS && !nothingRan) {
            files.put("canvas.csv", canvas(results));
        } else if (source == Origin.MOODLE && !nothingRan) {
            files.put("moodle.csv", moodle(results));
        }
        List<String> names =
                StudentFileNames.of(results.stream().map(StudentResult::student).toList());
        for (int at = 0; at < results.size(); at++) {
            files.put(
                    FEEDBACK + "/" + names.get(at) + ".txt",
                    String.join("\n", Feedback.of(results.get(at), SmallFileText.ELSEWHERE)) + "\n");
        }
        return files;
    }

    private String grades(List<StudentResult> results) {
        Sheet table = new Sheet("student", "id", "passed", "of", "points", "notes");
        for (StudentResult result : results) {
            List<String> notes = new ArrayList<>();
            result.marks().stream()
                    .filter(mark -> mark.verdict().isOpen())
                    .forEach(
                            mark -> notes.add(mark.verdict() + " " + mark.test().name()));
            notes.addAll(Gradebook.notesOn(result));
            table.add(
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
        Sheet table = new Sheet("Student", "ID", "Section", title);
        for (StudentResult result : results) {
            table.add(
                    result.student().name(),
                    result.student().id(),
                    "",
                    pointsOf(result).orElse(""));
        }
        return table.text();
    }

    private String moodle(List<StudentResult> results) {
        Sheet table = new Sheet("Identifier", "Grade", "Last modified (grade)");
        for (StudentResult result : results) {
            table.add("Participant " + result.student().id(), pointsOf(result).orElse(""), "");
        }
        return table.text();
    }

    private String gradescope(StudentResult result) {
        String worth = share(1, result.marks().size());
        List<String> tests = new ArrayList<>();
        for (Mark mark : result.marks()) {
            List<String> lines = new ArrayList<>(Feedback.on(mark, result));
            result.smallest()
                    .filter(small -> small.original() == mark.test())
                    .ifPresent(small -> lines.addAll(SmallFileText.ELSEWHERE.of(small)));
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
}

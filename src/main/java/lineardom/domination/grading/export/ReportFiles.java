package lineardom.domination.grading.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import lineardom.domination.grading.points.Grade;
import lineardom.domination.grading.run.MoveFileCopy;
import lineardom.domination.grading.sheet.Sheet;
import lineardom.domination.grading.submission.Origin;
import lineardom.domination.grading.verdict.StudentResult;
import lineardom.io.Echo;
import lineardom.io.UserError;

/**
 * Builds the files of a grading report in memory: tables of points, feedback for each student, and the files that the
 * course's site (Canvas, Moodle or Gradescope) imports.
 *
 * @param origin where the work came from: a site's download, a plain folder, or one student, as under Gradescope
 * @param title the assignment's name, which Canvas needs, or an empty string if none was given
 */
public record ReportFiles(Origin origin, String title, Optional<MoodleWorksheet> worksheet) {
    /** In one student's report, this file holds the smallest move file on which the program fails. */
    public static final String SMALL_FILE = MoveFileCopy.SMALL_FILE;

    /** Only some reports have these files, so a new report must remove those that an earlier one left. */
    static final List<String> OPTIONAL =
            List.of("canvas.csv", "moodle.csv", "feedback.zip", "results.json", SMALL_FILE);

    private static final String DEFAULT_TITLE = "Linear Domination";

    /** Returns each file's content by its path in the report, and passes on what the grader must be warned of. */
    Map<String, byte[]> of(List<Grade> grades, Consumer<String> warnings) {
        List<StudentResult> results = grades.stream().map(Grade::result).toList();
        Map<String, String> texts = new LinkedHashMap<>();
        texts.put("grades.csv", pointsTable(grades, new IdenticalFiles(results)));
        texts.put("details.csv", Gradebook.of(results));
        List<String> names =
                StudentFileNames.of(grades.stream().map(Grade::student).toList());
        for (int at = 0; at < grades.size(); at++) {
            texts.put(ReportFolder.FEEDBACK + "/" + names.get(at) + ".txt", letterTo(grades.get(at)));
        }
        // If no program ran, the run command is probably wrong, so no file for uploading is made.
        boolean nothingRan = StudentResult.noneShowedABoard(results)
                && grades.stream().allMatch(grade -> grade.points().isEmpty());
        if (origin == Origin.STUDENT) {
            texts.put("results.json", GradescopeResults.of(grades.get(0)));
            results.get(0).smallest().ifPresent(small -> texts.put(SMALL_FILE, small.text()));
        } else if (origin == Origin.CANVAS && !nothingRan) {
            texts.put("canvas.csv", canvas(grades, warnings));
        } else if (origin == Origin.MOODLE && !nothingRan) {
            texts.put(
                    "moodle.csv",
                    worksheet
                            .map(sheet -> sheet.filledWith(grades, warnings))
                            .orElseGet(() -> moodle(grades, warnings)));
        }
        Map<String, byte[]> files = new LinkedHashMap<>();
        texts.forEach((name, text) -> files.put(name, text.getBytes(UTF_8)));
        if (Set.of(Origin.CANVAS, Origin.ANONYMOUS_CANVAS, Origin.MOODLE).contains(origin) && !nothingRan) {
            files.put("feedback.zip", zipOfLetters(grades, warnings));
        }
        return files;
    }

    private String letterTo(Grade grade) {
        return String.join("\n", StudentLetter.of(grade, title.isEmpty() ? DEFAULT_TITLE : title)) + "\n";
    }

    private static String pointsTable(List<Grade> grades, IdenticalFiles copies) {
        Sheet table = new Sheet("student", "id", "passed", "of", "points", "notes");
        for (int index = 0; index < grades.size(); index++) {
            Grade grade = grades.get(index);
            StudentResult result = grade.result();
            List<String> notes = new ArrayList<>();
            result.testResults().stream()
                    .filter(testResult -> testResult.verdict().isOpen())
                    .forEach(testResult -> notes.add(
                            testResult.verdict() + " " + testResult.test().name()));
            notes.addAll(Gradebook.notesOn(result));
            grade.decided().points().ifPresent(given -> notes.add("points given by the grader"));
            notes.addAll(copies.notesOn(index));
            table.add(
                    grade.student().name(),
                    grade.student().id(),
                    result.passes(),
                    result.testResults().size(),
                    pointsOf(grade),
                    String.join("; ", notes));
        }
        return table.text();
    }

    /** Canvas takes a blank as erasing the grade, so a student with no points has no row. */
    private String canvas(List<Grade> grades, Consumer<String> warnings) {
        if (title.isEmpty()) {
            warnings.accept(
                    "canvas.csv calls the assignment \"" + DEFAULT_TITLE + "\"; --title gives its name in Canvas");
        }
        Sheet table = new Sheet("Student", "ID", "Section", title.isEmpty() ? DEFAULT_TITLE : title);
        grades.stream()
                .filter(grade -> grade.points().isPresent())
                .forEach(grade ->
                        table.add(grade.student().name(), grade.student().id(), "", pointsOf(grade)));
        return table.text();
    }

    private static String moodle(List<Grade> grades, Consumer<String> warnings) {
        warnings.accept("moodle.csv is wrong for group submission, and for a site that is not in English;"
                + " --worksheet fills in Moodle's own grading worksheet");
        Sheet table = new Sheet("Identifier", "Grade", "Last modified (grade)");
        grades.forEach(grade -> table.add("Participant " + grade.student().id(), pointsOf(grade)));
        return table.text();
    }

    /** The entries have a fixed date, so that the same feedback gives the same bytes and does not look edited. */
    private byte[] zipOfLetters(List<Grade> grades, Consumer<String> warnings) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Grade grade : grades) {
                String prefix = grade.student().uploadPrefix();
                if (prefix.isEmpty()) {
                    warnings.accept(
                            Echo.name(grade.student().name()) + " uploaded no file, so feedback.zip cannot reach them");
                    continue;
                }
                ZipEntry entry = new ZipEntry(prefix + (origin == Origin.MOODLE ? "/" : "") + "feedback.txt");
                entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
                zip.putNextEntry(entry);
                zip.write(letterTo(grade).getBytes(UTF_8));
            }
        } catch (IOException failure) {
            throw UserError.failed("write", "feedback.zip", failure);
        }
        return bytes.toByteArray();
    }

    private static String pointsOf(Grade grade) {
        return grade.points().map(Grade::format).orElse("");
    }
}

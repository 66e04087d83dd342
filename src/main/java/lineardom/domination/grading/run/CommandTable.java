package lineardom.domination.grading.run;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import lineardom.domination.grading.sheet.Roster;
import lineardom.domination.grading.sheet.Sheet;
import lineardom.domination.grading.submission.Student;

/** {@code commands.csv}: how each student's program was run, and the commands that the grader typed for some. */
public final class CommandTable {
    public static final String FILE = "commands.csv";

    private static final String[] HEADINGS = {"student", "id", "found", "run"};

    private final Sheet sheet;
    private final Map<Student, Sheet.Row> rows = new HashMap<>();
    private final Map<Student, String> typed = new HashMap<>();

    /** A row whose student is no longer there is kept, but one with a command for two students is refused. */
    public CommandTable(Optional<Path> report, Roster roster) {
        this.sheet = report.map(folder -> Sheet.readOrCreate(folder.resolve(FILE), HEADINGS))
                .orElseGet(() -> new Sheet(HEADINGS));
        for (Sheet.Row row : sheet.rows()) {
            List<Student> students = roster.fitting(row);
            students.forEach(student -> rows.putIfAbsent(student, row));
            if (!students.isEmpty()
                    && !row.get("run").isEmpty()
                    && typed.put(roster.studentOf(row), row.get("run")) != null) {
                throw row.refusal("an earlier row has a command for this student too");
            }
        }
    }

    public Optional<String> typedFor(Student student) {
        return Optional.ofNullable(typed.get(student));
    }

    public void note(Student student, String found) {
        Sheet.Row row = rows.computeIfAbsent(student, unlisted -> sheet.add());
        if (row.get("student").isEmpty() && row.get("id").isEmpty()) {
            row.set("student", student.name());
            row.set("id", student.id());
        }
        row.set("found", found);
    }

    public String text() {
        return sheet.text();
    }
}

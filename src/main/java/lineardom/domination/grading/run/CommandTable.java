package lineardom.domination.grading.run;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import lineardom.domination.grading.sheet.Roster;
import lineardom.domination.grading.sheet.Sheet;
import lineardom.domination.grading.submission.Student;

/**
 * The table {@code commands.csv} in a report. Its column "found" says how each student's program was started. Where
 * that did not work, the grader types a shell command in the column "run", and the next grading uses it.
 */
public final class CommandTable {
    public static final String FILE = "commands.csv";

    private static final String[] HEADINGS = {"student", "id", "found", "run"};

    private final Optional<Path> report;
    private final Roster roster;
    private final Map<Student, String> typed = new HashMap<>();
    private final Map<Student, String> found = new LinkedHashMap<>();

    /**
     * Reads the table. A command for an unknown student is kept in the file and causes a warning, and a command that
     * fits two students is refused.
     */
    public CommandTable(Optional<Path> report, Roster roster, Consumer<String> warnings) {
        this.report = report;
        this.roster = roster;
        for (Sheet.Row row : read().rows()) {
            if (row.get("run").isEmpty()) {
                continue;
            }
            if (roster.fitting(row).isEmpty()) {
                warnings.accept(row.refusal("this command is not used, since no student has that name and id")
                        .getMessage());
            } else if (typed.put(roster.studentOf(row), row.get("run")) != null) {
                throw row.refusal("an earlier row has a command for this student too");
            }
        }
    }

    public Optional<String> typedFor(Student student) {
        return Optional.ofNullable(typed.get(student));
    }

    public void note(Student student, String whatWasDone) {
        found.put(student, whatWasDone);
    }

    /** Returns the updated CSV. The file is read again, since the grader may have edited it during the runs. */
    public String text() {
        Sheet sheet = read();
        Map<Student, Sheet.Row> rows = new HashMap<>();
        sheet.rows().forEach(row -> roster.fitting(row).forEach(student -> rows.putIfAbsent(student, row)));
        found.forEach((student, whatWasDone) -> rows.computeIfAbsent(
                        student, unlisted -> sheet.add(student.name(), student.id()))
                .set("found", whatWasDone));
        return sheet.text();
    }

    private Sheet read() {
        return report.map(folder -> Sheet.readOrCreate(folder.resolve(FILE), HEADINGS))
                .orElseGet(() -> new Sheet(HEADINGS));
    }
}

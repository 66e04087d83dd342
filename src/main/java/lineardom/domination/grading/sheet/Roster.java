package lineardom.domination.grading.sheet;

import static java.util.stream.Collectors.groupingBy;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import lineardom.domination.grading.submission.Student;
import lineardom.io.Echo;
import lineardom.io.UserError;

/**
 * Finds the student that a row of a grader's CSV table refers to, from its {@code student} and {@code id} columns. It
 * tolerates what typing and spreadsheets change: letter case, Unicode form and leading zeros.
 */
public final class Roster {
    private final Map<String, List<Student>> byName;
    private final Map<String, List<Student>> byId;

    public Roster(List<Student> students) {
        this.byName = students.stream().collect(groupingBy(student -> nameKey(Echo.escaped(student.name()))));
        this.byId = students.stream().collect(groupingBy(student -> idKey(student.id())));
    }

    /** Returns the students that a row fits. It may give a name, an id or both. */
    public List<Student> fitting(Sheet.Row row) {
        String name = row.get("student");
        String id = row.get("id");
        List<Student> named = byName.getOrDefault(nameKey(name), List.of());
        if (id.isEmpty()) {
            List<Student> exact = named.stream()
                    .filter(student -> student.name().equals(name))
                    .toList();
            return exact.isEmpty() ? named : exact;
        }
        return byId.getOrDefault(idKey(id), List.of()).stream()
                .filter(student -> name.isEmpty() || named.contains(student))
                .toList();
    }

    /** Returns the one student that the row fits, and throws a {@link UserError} if there is none or several. */
    public Student studentOf(Sheet.Row row) {
        List<Student> fitting = fitting(row);
        String who = Echo.quoted(row.get("student"))
                + (row.get("id").isEmpty() ? "" : " with the id " + Echo.shortened(row.get("id")));
        String hint = who.chars().allMatch(letter -> letter < 0x80)
                ? ""
                : "; if the name looks garbled, save the table as CSV UTF-8";
        if (fitting.size() != 1) {
            throw row.refusal(
                    fitting.isEmpty()
                            ? "there is no student " + who + " among those being graded" + hint
                            : fitting.size() + " students are called " + who
                                    + "; give the id too, or rename one's folder");
        }
        return fitting.get(0);
    }

    private static String nameKey(String name) {
        return idKey(Normalizer.normalize(name.strip(), Normalizer.Form.NFC).toLowerCase(Locale.ROOT));
    }

    /** A spreadsheet drops the zeros at the start of a number. */
    private static String idKey(String id) {
        return id.replaceFirst("^0+(?=\\d+$)", "");
    }
}

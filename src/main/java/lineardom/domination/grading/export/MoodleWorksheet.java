package lineardom.domination.grading.export;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lineardom.domination.grading.points.Grade;
import lineardom.domination.grading.sheet.Sheet;
import lineardom.domination.grading.submission.Student;
import lineardom.io.Echo;
import lineardom.io.FileNames;
import lineardom.io.UserError;

/**
 * The grading worksheet that Moodle exports, which is filled in and uploaded again. Its headings are in the site's
 * language, so its columns are found by their order: the identifier, names, the status, perhaps a group and a marker,
 * the grade, the maximum grade, some dates, and perhaps the feedback comments.
 */
public final class MoodleWorksheet {
    private static final Pattern NUMBER = Pattern.compile("\\d+([.,]\\d+)?");
    private static final Pattern IDENTIFIER = Pattern.compile("\\D+(\\d+)");
    private static final Pattern DATE = Pattern.compile("-|[^<]{0,50}\\d[:.]\\d\\d[^<]{0,10}");

    private final String name;
    private final Sheet sheet;
    private final List<Sheet.Row> rows;
    private final int maximumColumn;

    public MoodleWorksheet(Path file) {
        this.name = FileNames.show(file);
        this.sheet = Sheet.read(file);
        this.rows = sheet.rows().stream().filter(row -> !row.get(0).isEmpty()).toList();
        this.maximumColumn = IntStream.range(2, sheet.headings().size())
                .filter(column -> allMatch(column, NUMBER)
                        && rows.stream().map(row -> row.get(column)).distinct().count() == 1)
                .max()
                .orElse(-1);
        if (maximumColumn < 0 || !allMatch(0, IDENTIFIER)) {
            throw new UserError("this is not a grading worksheet as Moodle exports it, with each participant's"
                            + " identifier first and a maximum grade in points")
                    .in(name);
        }
    }

    /** Moodle skips a grade that is above the assignment's maximum. */
    public void checkRoomFor(BigDecimal total) {
        BigDecimal maximum = new BigDecimal(rows.get(0).get(maximumColumn).replace(',', '.'));
        if (total.compareTo(maximum) > 0) {
            throw new UserError("the maximum grade here is %s, but full marks are %s; give --points %1$s"
                            .formatted(Grade.written(maximum), Grade.written(total)))
                    .in(name);
        }
    }

    /** The row of a student who has no points yet stays as it was. Whoever has no row is told to the warnings. */
    String filledWith(List<Grade> grades, Consumer<String> warnings) {
        OptionalInt groups = groupColumn(grades);
        int comments = commentColumn();
        for (Grade grade : grades) {
            Student student = grade.student();
            List<Sheet.Row> own = rows.stream()
                    .filter(row -> groups.isPresent()
                            ? key(row.get(groups.getAsInt())).equals(key(student.name()))
                            : isOf(student, row))
                    .toList();
            boolean isOnlyOneSoCalled = groups.isEmpty()
                    || grades.stream()
                                    .filter(other -> key(other.student().name()).equals(key(student.name())))
                                    .count()
                            == 1;
            if (own.isEmpty() || !isOnlyOneSoCalled) {
                warnings.accept(Echo.name(name) + " has no row that is surely " + Echo.name(student.name())
                        + "'s, so moodle.csv lacks their grade");
            } else if (grade.points().isPresent()) {
                for (Sheet.Row row : own) {
                    row.set(maximumColumn - 1, Grade.written(grade.points().get()));
                    if (comments >= 0) {
                        row.set(comments, asHtml(StudentLetter.pointsOf(grade)));
                    }
                }
            }
        }
        return sheet.text();
    }

    /**
     * A group's id may equal a participant's, so the name must agree too. Blind marking names them all "Participant".
     */
    private boolean isOf(Student student, Sheet.Row row) {
        Matcher identifier = IDENTIFIER.matcher(row.get(0));
        String letters = key(student.name());
        boolean named = Stream.of(row.get(0).replaceAll("\\d", ""), row.get(1))
                .map(MoodleWorksheet::key)
                .anyMatch(cell -> !cell.isEmpty() && (letters.contains(cell) || cell.contains(letters)));
        return identifier.matches() && identifier.group(1).equals(student.id()) && named;
    }

    /** Only with group submission does a column just before the grade hold the names that the download has. */
    private OptionalInt groupColumn(List<Grade> grades) {
        Set<String> names =
                grades.stream().map(grade -> key(grade.student().name())).collect(toSet());
        return IntStream.of(maximumColumn - 2, maximumColumn - 3)
                .filter(column -> column >= 2 && rows.stream().anyMatch(row -> names.contains(key(row.get(column)))))
                .findFirst();
    }

    /** The last column is the date of the grade, unless feedback comments are turned on. */
    private int commentColumn() {
        int last = sheet.headings().size() - 1;
        int english = sheet.columnOf("Feedback comments");
        return english < 0 && last > maximumColumn + 2 && allMatch(last - 1, DATE) && !allMatch(last, DATE)
                ? last
                : english;
    }

    private boolean allMatch(int column, Pattern pattern) {
        return rows.stream().allMatch(row -> pattern.matcher(row.get(column)).matches());
    }

    /** Moodle drops some punctuation from a name when it makes a folder of it. */
    private static String key(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC)
                .replaceAll("[^\\p{L}\\p{N}]", "")
                .toLowerCase(Locale.ROOT);
    }

    /** Moodle shows a comment as HTML. */
    private static String asHtml(List<String> lines) {
        return lines.stream()
                .map(line ->
                        line.strip().replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;"))
                .collect(joining("<br>"));
    }
}

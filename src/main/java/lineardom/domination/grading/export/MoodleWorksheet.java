package lineardom.domination.grading.export;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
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
import lineardom.io.Words;

/**
 * Fills students' points and feedback into the CSV grading worksheet that the course site Moodle exports, so that the
 * grader can upload it again. Its headings are in the site's language, so its columns are found by their order: the
 * identifier, names, the status, perhaps a group and a marker, the grade, the maximum grade, some dates, and perhaps
 * the feedback comments.
 */
public final class MoodleWorksheet {
    private static final Pattern NUMBER = Pattern.compile("\\d+([.,]\\d+)?");
    private static final Pattern IDENTIFIER = Pattern.compile("\\D+(\\d+)");
    private static final Pattern DATE = Pattern.compile("-|[^<]{0,50}\\d[:.]\\d\\d[^<]{0,10}");

    /** A comment from an earlier upload of ours starts with this, and is replaced. */
    private static final String OUR_COMMENT = "<div title=\"lineardom\">";

    private final String name;
    private final Sheet sheet;
    private final List<Sheet.Row> rows;
    private final int maximumColumn;
    private final int commentColumn;

    public MoodleWorksheet(Path file) {
        this.name = FileNames.show(file);
        this.sheet = Sheet.read(file);
        this.rows = sheet.rows().stream().filter(row -> !row.get(0).isEmpty()).toList();
        // The maximum grade is the last column that has the same number in every row. The grade is just before it.
        this.maximumColumn = IntStream.range(2, sheet.headings().size())
                .filter(column -> allMatch(column, NUMBER)
                        && rows.stream().map(row -> row.get(column)).distinct().count() == 1)
                .max()
                .orElse(-1);
        this.commentColumn = findCommentColumn();
        if (maximumColumn < 0 || !allMatch(0, IDENTIFIER)) {
            throw new UserError("this is not a grading worksheet as Moodle exports it, with each participant's"
                            + " identifier first and a maximum grade in points")
                    .in(name);
        }
    }

    /** Throws if full marks exceed the worksheet's maximum grade, since Moodle would skip such grades. */
    public void checkRoomFor(BigDecimal total) {
        BigDecimal maximum = new BigDecimal(rows.get(0).get(maximumColumn).replace(',', '.'));
        if (total.compareTo(maximum) > 0) {
            throw new UserError("the maximum grade here is %s, but full marks are %s; give --points %1$s"
                            .formatted(Grade.format(maximum), Grade.format(total)))
                    .in(name);
        }
    }

    /** Returns the filled CSV. It leaves alone a student who has no points yet, and a comment typed in Moodle. */
    String filledWith(List<Grade> grades, Consumer<String> warnings) {
        OptionalInt groups = groupColumn(grades);
        int regraded = 0;
        for (Grade grade : grades) {
            Student student = grade.student();
            List<Sheet.Row> own = groups.isPresent()
                    ? membersOf(student, groups.getAsInt())
                    : rows.stream().filter(row -> isOf(student, row)).toList();
            if (own.isEmpty()) {
                warnings.accept(Echo.name(name) + " has no row that is surely " + Echo.name(student.name())
                        + "'s, so moodle.csv lacks their grade");
            }
            for (Sheet.Row row : grade.points().isPresent() ? own : List.<Sheet.Row>of()) {
                regraded += row.get(maximumColumn - 1).isEmpty() ? 0 : 1;
                row.set(maximumColumn - 1, Grade.format(grade.points().get()));
                boolean isOursOrEmpty = row.get(commentColumn).isEmpty()
                        || row.get(commentColumn).startsWith(OUR_COMMENT);
                if (commentColumn >= 0 && isOursOrEmpty) {
                    row.set(commentColumn, asHtml(StudentLetter.pointsOf(grade)));
                }
            }
        }
        if (regraded > 0) {
            warnings.accept("moodle.csv replaces " + Words.count(regraded, "grade that is", "grades that are")
                    + " in the worksheet already");
        }
        return sheet.text();
    }

    /**
     * Returns the rows of a group's members. If several groups' names differ only in punctuation, the folder's name
     * must equal one of them exactly.
     */
    private List<Sheet.Row> membersOf(Student group, int column) {
        Map<String, List<Sheet.Row>> alike = rows.stream()
                .filter(row -> key(row.get(column)).equals(key(group.name())))
                .collect(groupingBy(row -> row.get(column)));
        return alike.size() == 1 ? alike.values().iterator().next() : alike.getOrDefault(group.name(), List.of());
    }

    /** A group's id may equal a participant's, so the name must agree too. Blind marking hides the name. */
    private boolean isOf(Student student, Sheet.Row row) {
        Matcher identifier = IDENTIFIER.matcher(row.get(0));
        String letters = key(student.name());
        boolean named = Stream.of(row.get(0).replaceAll("\\d", ""), row.get(1))
                .map(MoodleWorksheet::key)
                .anyMatch(cell -> !cell.isEmpty() && (letters.contains(cell) || cell.contains(letters)));
        return identifier.matches() && identifier.group(1).equals(student.id()) && named;
    }

    /**
     * Finds the column of group names, if work was handed in by groups. The download is then named for groups instead
     * of participants, and their column lies shortly before the grade.
     */
    private OptionalInt groupColumn(List<Grade> grades) {
        long participants = grades.stream()
                .filter(grade -> rows.stream().anyMatch(row -> isOf(grade.student(), row)))
                .count();
        return IntStream.of(maximumColumn - 2, maximumColumn - 3)
                .filter(column -> column >= 2)
                .filter(column -> grades.stream()
                                .filter(grade ->
                                        !membersOf(grade.student(), column).isEmpty())
                                .count()
                        > participants)
                .findFirst();
    }

    /** The last column is the date of the grade, unless feedback comments are turned on. Returns -1 if they are not. */
    private int findCommentColumn() {
        int english = sheet.columnOf("Feedback comments");
        int last = sheet.headings().size() - 1;
        boolean followsTheDate = last > maximumColumn + 2 && allMatch(last - 1, DATE) && !allMatch(last, DATE);
        return english < 0 && followsTheDate ? last : english;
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
                .collect(joining("<br>", OUR_COMMENT, "</div>"));
    }
}

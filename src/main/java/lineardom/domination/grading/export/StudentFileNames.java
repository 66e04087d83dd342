package lineardom.domination.grading.export;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import lineardom.domination.grading.submission.Student;

/**
 * Names each student's files in a report, such as {@code Ada_1001}. The names are safe to use as file names, and are
 * distinct even where the file system ignores letter case.
 */
public final class StudentFileNames {
    /** This counts characters, each of which may take four of a file name's 255 bytes. */
    private static final int LONGEST_NAME = 50;

    private static final int LONGEST_ID = 20;

    private StudentFileNames() {}

    /** The names are in the order of the students, since two students may be alike in every field. */
    public static List<String> of(List<Student> students) {
        Set<String> taken = new HashSet<>();
        List<String> names = new ArrayList<>();
        for (Student student : students) {
            String id =
                    student.id().substring(0, Math.min(LONGEST_ID, student.id().length()));
            String first = plain(student.name()) + (id.isEmpty() ? "" : "_" + id);
            String name = first;
            for (int copy = 2; !taken.add(name.toLowerCase(Locale.ROOT)); copy++) {
                name = first + " (" + copy + ")";
            }
            names.add(name);
        }
        return names;
    }

    /** Shortens the name, replaces unsafe characters with "_", and appends "_" to a Windows device name such as CON. */
    static String plain(String name) {
        String plain = name.replaceAll("[^\\p{L}\\p{M}\\p{N} '(),.+_-]|^[. -]|(?i:(?<=^con|^prn|^aux|^nul)$)", "_");
        return plain.substring(
                0, plain.offsetByCodePoints(0, Math.min(LONGEST_NAME, plain.codePointCount(0, plain.length()))));
    }
}

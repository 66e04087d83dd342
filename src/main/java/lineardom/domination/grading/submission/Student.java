package lineardom.domination.grading.submission;

/**
 * Whose work is graded.
 *
 * @param id the one in a Canvas or Moodle download; else empty
 * @param late whether the download says so
 */
public record Student(String name, String id, boolean late) {
    public static Student named(String name) {
        return new Student(name, "", false);
    }
}

package lineardom.domination.grading.submission;

/**
 * The student, or the group, whose work is graded.
 *
 * @param id the id that a Canvas, Moodle or Brightspace download gives, or empty if there is none
 * @param late whether the download marks the work as late
 * @param uploadPrefix what a file's name must start with for Canvas or Moodle to hand it back to them, or empty
 */
public record Student(String name, String id, boolean late, String uploadPrefix) {
    public static Student named(String name) {
        return new Student(name, "", false, "");
    }
}

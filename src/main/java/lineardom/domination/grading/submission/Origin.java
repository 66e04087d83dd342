package lineardom.domination.grading.submission;

/** What the folder or zip that was given to {@code grade} was taken for. */
public enum Origin {
    STUDENT("one student"),
    CLASS("a class"),
    CANVAS("a Canvas download"),
    MOODLE("a Moodle download");

    private final String words;

    Origin(String words) {
        this.words = words;
    }

    public String words() {
        return words;
    }
}

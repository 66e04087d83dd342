package lineardom.domination.grading.submission;

/** What the folder or zip given to {@code grade} turned out to hold. It decides which files a report has. */
public enum Origin {
    STUDENT("one student"),
    CLASS("a class"),
    CANVAS("a Canvas download"),
    ANONYMOUS_CANVAS("an anonymous Canvas download"),
    MOODLE("a Moodle download"),
    BLACKBOARD("a Blackboard download"),
    BRIGHTSPACE("a Brightspace download");

    private final String words;

    Origin(String words) {
        this.words = words;
    }

    public String words() {
        return words;
    }
}

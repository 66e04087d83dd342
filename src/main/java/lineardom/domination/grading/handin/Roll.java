package lineardom.domination.grading.handin;

import java.util.List;

/**
 * Who handed in what.
 *
 * @param strays the names of the files beside the students', which are nobody's
 */
public record Roll(Source source, List<Submission> submissions, List<String> strays) {
    /** What the whole was taken for. */
    public enum Source {
        STUDENT("one student"),
        CLASS("a class"),
        CANVAS("a Canvas download"),
        MOODLE("a Moodle download");

        private final String words;

        Source(String words) {
            this.words = words;
        }

        public String words() {
            return words;
        }
    }

    static List<String> namesOf(List<Item> items) {
        return items.stream().map(Item::name).toList();
    }
}

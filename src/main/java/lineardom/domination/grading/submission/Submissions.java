package lineardom.domination.grading.submission;

import java.util.List;

/**
 * Who handed in what.
 *
 * @param strays the names of the files beside the students', which are nobody's
 */
public record Submissions(Origin origin, List<Submission> submissions, List<String> strays) {
    static List<String> namesOf(List<Item> items) {
        return items.stream().map(Item::name).toList();
    }
}

package lineardom.domination.grading.submission;

import java.util.List;

/**
 * The students' work that was found in the folder or zip given to {@code grade}, and what kind of folder it was.
 *
 * @param strays the names of the files that lie beside the submissions and belong to no student
 */
public record Submissions(Origin origin, List<Submission> submissions, List<String> strays) {
    public List<Student> students() {
        return submissions.stream().map(Submission::student).toList();
    }

    static List<String> namesOf(List<Entry> entries) {
        return entries.stream().map(Entry::name).toList();
    }
}

package lineardom.domination;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import lineardom.domination.grading.submission.Submission;
import lineardom.domination.grading.submission.SubmissionFinder;
import lineardom.domination.grading.submission.Submissions;
import lineardom.io.Echo;
import lineardom.io.FileNames;
import lineardom.io.UserError;
import picocli.CommandLine.Option;

/**
 * The options of {@code grade} that say whether its OUTPUT argument holds the work of one student or of a class, which
 * is otherwise guessed, and that pick one student out of a class.
 */
final class SubmissionOptions {
    private static final int MAX_NAMES_LISTED = 5;

    @Option(names = "--student", description = "Treat OUTPUT as the work of one student.")
    private boolean student;

    @Option(names = "--class", description = "Treat OUTPUT as the work of a whole class.")
    private boolean wholeClass;

    @Option(
            names = "--only",
            paramLabel = "STUDENT",
            description = "Show the details for the student with this name or id, and write no files.")
    private String only;

    boolean selectsOneStudent() {
        return only != null;
    }

    void check(Path output) {
        if (student && wholeClass) {
            throw new UserError("--student and --class cannot both be given");
        }
        boolean anyIsGiven = student || wholeClass || only != null;
        if (anyIsGiven && !SubmissionFinder.holdsFiles(output)) {
            throw new UserError("not a folder or a zip, which --student, --class and --only need")
                    .in(FileNames.show(output));
        }
    }

    /**
     * Finds the submissions. A class's folder is told from one student's by the saved outputs in it, and programs that
     * are to be run may come without any. So with {@code --run}, anything but a download from a course site such as
     * Canvas is taken for one student's work.
     */
    Submissions find(SubmissionFinder finder, boolean toBeRun) {
        if (student || wholeClass) {
            return student ? finder.ofOneStudent() : finder.ofClass();
        }
        return toBeRun ? finder.ofDownloadOrStudent() : finder.ofStudentOrClass();
    }

    /**
     * Returns all submissions, or the one that {@code --only} names by its id, its name or a unique part of its name.
     */
    List<Submission> chosenAmong(List<Submission> all) {
        if (only == null) {
            return all;
        }
        List<Submission> exact = all.stream()
                .filter(one ->
                        one.student().name().equals(only) || one.student().id().equals(only))
                .toList();
        List<Submission> chosen = !exact.isEmpty()
                ? exact
                : all.stream()
                        .filter(one ->
                                one.student().name().toLowerCase(Locale.ROOT).contains(only.toLowerCase(Locale.ROOT)))
                        .toList();
        if (chosen.size() != 1) {
            String names = chosen.stream()
                    .limit(MAX_NAMES_LISTED)
                    .map(one -> Echo.shortened(
                            (one.student().name() + " " + one.student().id()).strip()))
                    .collect(joining(", "));
            throw new UserError("--only " + Echo.quoted(only)
                    + (chosen.isEmpty()
                            ? " is no student's name or id"
                            : " fits " + chosen.size() + " students (" + names + "); give a whole name or an id"));
        }
        return chosen;
    }
}

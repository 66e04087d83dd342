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

/** The options of {@code grade} that say whose work OUTPUT holds, and whose to grade. */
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
     * Finds the submissions. Saved outputs are what tells a class's folder from one student's, and programs that are to
     * be run may have none. So with {@code --run}, anything but a course site's download is taken for one student.
     */
    Submissions find(SubmissionFinder finder, boolean toBeRun) {
        if (student || wholeClass) {
            return student ? finder.ofOneStudent() : finder.ofClass();
        }
        return toBeRun ? finder.ofDownloadOrStudent() : finder.ofStudentOrClass();
    }

    /** {@code --only} takes a whole name or an id, or else a part of a name that fits only one student. */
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

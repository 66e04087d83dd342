package lineardom.domination.grading.source;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lineardom.domination.grading.expected.KnownGames;
import lineardom.domination.grading.submission.SubmittedFile;
import lineardom.io.Echo;

/**
 * Sorts the files that a student handed in, so that only those that may be their program's output are parsed. Programs
 * and documents such as a README are set aside, and move files are kept as the student's own tests.
 */
final class ClassifiedFiles {
    private static final Pattern DOCUMENT = Pattern.compile("(?i)^(?!.*(output|result)).*(design|pseudo)|read[ _-]?me");

    private final List<SubmittedFile> files;
    private final OwnTests own;
    private final List<SubmittedFile> outputs = new ArrayList<>();
    private final List<String> others = new ArrayList<>();

    ClassifiedFiles(List<SubmittedFile> files, KnownGames course) {
        this.files = files;
        this.own = new OwnTests(course);
        for (SubmittedFile file : files) {
            if (file.isProgram() || isADocument(file)) {
                others.add(Echo.name(file.shown()) + ": a program or a document, read only if a game is missing");
            } else if (own.addIfAMoveFile(file)) {
                others.add(Echo.name(file.shown()) + ": a move file");
            } else {
                outputs.add(file);
            }
        }
    }

    static boolean isADocument(SubmittedFile file) {
        return DOCUMENT.matcher(file.path().substring(file.path().lastIndexOf('/') + 1))
                .find();
    }

    /** Returns the course's move files together with the student's own. */
    KnownGames known() {
        return own.known();
    }

    List<SubmittedFile> outputs() {
        return outputs;
    }

    /** Returns a line for {@code --why} on each file that is not taken for an output. */
    List<String> others() {
        return others;
    }

    /** Only outputs with boards get a digest, since unrelated students often have the same licence or build file. */
    Inventory inventory(Predicate<SubmittedFile> hasBoards) {
        return new Inventory(
                OptionalInt.of(own.count()),
                digestsOf(files.stream().filter(SubmittedFile::isSourceCode)),
                digestsOf(outputs.stream().filter(hasBoards)));
    }

    private static Set<String> digestsOf(Stream<SubmittedFile> files) {
        return files.flatMap(file -> file.digest().stream()).collect(toSet());
    }
}

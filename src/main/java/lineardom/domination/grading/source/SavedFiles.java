package lineardom.domination.grading.source;

import static java.util.stream.Collectors.toSet;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import lineardom.domination.grading.expected.KnownGames;
import lineardom.domination.grading.expected.TestCase;
import lineardom.domination.grading.parse.OutputParser;
import lineardom.domination.grading.parse.ParsedOutput;
import lineardom.domination.grading.submission.Submission;
import lineardom.domination.grading.submission.SubmittedFile;
import lineardom.domination.grading.submission.Unpacker;
import lineardom.io.Echo;
import lineardom.io.FileNames;
import lineardom.io.TextFiles;
import lineardom.io.TextLines;
import lineardom.io.UserError;

/** Reads and parses the outputs that a student saved and handed in. The student's program is not run. */
public final class SavedFiles implements OutputSource {
    @Override
    public Outputs collect(Submission submission, KnownGames course) {
        try (Unpacker unpacker = new Unpacker()) {
            // The student's own tests come first, since they give more boards to look for.
            ClassifiedFiles files = new ClassifiedFiles(submission.files(unpacker), course);
            KnownGames known = files.known();
            Outputs read = read(files.outputs(), Optional.empty(), known);
            Set<String> withBoards = read.texts().stream()
                    .filter(text -> text.parsed().hasBoards())
                    .map(OutputText::shown)
                    .collect(toSet());
            Inventory inventory = files.inventory(file -> withBoards.contains(file.shown()));
            return new Outputs(
                    known,
                    read.texts(),
                    read.problems(),
                    files.others(),
                    () -> documentsIn(submission, known),
                    inventory,
                    Optional.empty());
        }
    }

    /**
     * Reads a file that was named on the command line. If the course has only one move file, this is taken as its
     * output whatever the name.
     */
    public static Outputs ofFile(Path file, KnownGames course) {
        try (Unpacker unpacker = new Unpacker()) {
            return read(List.of(SubmittedFile.at(file, unpacker)), onlyTestOf(course), course);
        } catch (Unpacker.LimitExceeded limit) {
            String name = FileNames.show(file.getFileName());
            return unread(name, new UserError(TextLines.TOO_LARGE).in(name), course);
        }
    }

    /** Reads standard input or a pipe in the same way as {@link #ofFile}. */
    public static Outputs ofStream(InputStream in, String name, KnownGames course) {
        try (TextLines lines = TextFiles.typed(in, name)) {
            OutputText text = new OutputText(
                    name, "", onlyTestOf(course), OutputText.Kind.SAVED, OutputParser.parse(lines, course));
            return Outputs.withoutDocuments(course, List.of(text), List.of());
        } catch (UserError failure) {
            return unread(name, failure, course);
        }
    }

    private static Outputs documentsIn(Submission submission, KnownGames known) {
        try (Unpacker unpacker = new Unpacker()) {
            List<SubmittedFile> documents = submission.files(unpacker).stream()
                    .filter(file -> file.isProgram() ? file.isSourceCode() : ClassifiedFiles.isADocument(file))
                    .toList();
            return read(documents, Optional.empty(), known);
        }
    }

    private static Outputs read(List<SubmittedFile> files, Optional<TestCase> test, KnownGames known) {
        List<OutputText> texts = new ArrayList<>();
        List<Problem> problems = new ArrayList<>();
        for (SubmittedFile file : files) {
            try (TextLines lines = file.open()) {
                ParsedOutput parsed = OutputParser.parse(lines, known);
                if (parsed.hasBoards() || parsed.ending().showsACrash() || !file.hasPictures()) {
                    texts.add(new OutputText(file.shown(), file.path(), test, OutputText.Kind.SAVED, parsed));
                }
                if (file.hasPictures()) {
                    problems.add(new Problem(
                            file.shown(),
                            file.path(),
                            test,
                            false,
                            Echo.name(file.shown()) + ": cannot read its pictures"));
                }
            } catch (UserError failure) {
                boolean tooLarge = file.isPlain() && !file.isProgram() && file.size() > TextLines.MAX_BYTES;
                // A compiled program such as a.out is not reported, unless a number in its name suggests an output.
                boolean namedAsAnOutput = test.isPresent() || file.path().matches(".*\\d.*\\.(out|txt)");
                if (!file.isProgram() || namedAsAnOutput) {
                    problems.add(new Problem(file.shown(), file.path(), test, tooLarge, failure.getMessage()));
                }
            }
        }
        return Outputs.withoutDocuments(known, texts, problems);
    }

    private static Outputs unread(String name, UserError cause, KnownGames course) {
        return Outputs.withoutDocuments(
                course, List.of(), List.of(new Problem(name, "", Optional.empty(), true, cause.getMessage())));
    }

    private static Optional<TestCase> onlyTestOf(KnownGames course) {
        return course.courseTests().size() == 1
                ? Optional.of(course.courseTests().get(0))
                : Optional.empty();
    }
}

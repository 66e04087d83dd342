package lineardom.domination.grading.source;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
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

/** The outputs that a student saved and handed in. Nothing of the student's is run. */
public final class SavedFiles implements OutputSource {
    private static final Pattern DOCUMENT = Pattern.compile("(?i)^(?!.*(output|result)).*(design|pseudo)|read[ _-]?me");

    @Override
    public Outputs collect(Submission submission, KnownGames course) {
        try (Unpacker unpacker = new Unpacker()) {
            // The student's own tests come first, since they give more boards to look for.
            OwnTests own = new OwnTests(course);
            List<SubmittedFile> outputs = new ArrayList<>();
            List<String> others = new ArrayList<>();
            for (SubmittedFile file : submission.files(unpacker)) {
                if (file.isProgram() || isADocument(file)) {
                    others.add(Echo.name(file.shown()) + ": a program or a document, read only if a game is missing");
                } else if (own.addIfAMoveFile(file)) {
                    others.add(Echo.name(file.shown()) + ": a move file");
                } else {
                    outputs.add(file);
                }
            }
            KnownGames known = own.known();
            Outputs read = read(outputs, Optional.empty(), known);
            return new Outputs(
                    known,
                    read.texts(),
                    read.problems(),
                    others,
                    () -> documentsIn(submission, known),
                    Optional.empty());
        }
    }

    /** A file that was named on the command line. If there is one move file, it is that file's whatever its name. */
    public static Outputs ofFile(Path file, KnownGames course) {
        try (Unpacker unpacker = new Unpacker()) {
            return read(List.of(SubmittedFile.at(file, unpacker)), onlyTestOf(course), course);
        } catch (Unpacker.TooMuch limit) {
            String name = FileNames.show(file.getFileName());
            return unread(name, new UserError(TextLines.TOO_LARGE).in(name), course);
        }
    }

    /** The same for standard input or a pipe. */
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
                    .filter(file -> file.isProgram() ? file.isSourceCode() : isADocument(file))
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
                // A file such as a.out turns out to be a compiled program, unless its number says that it is a game's.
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
        return course.course().size() == 1 ? Optional.of(course.course().get(0)) : Optional.empty();
    }

    private static boolean isADocument(SubmittedFile file) {
        return DOCUMENT.matcher(file.path().substring(file.path().lastIndexOf('/') + 1))
                .find();
    }
}

package lineardom.domination.grading.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import lineardom.domination.grading.expected.KnownGames;
import lineardom.domination.grading.expected.TestCase;
import lineardom.domination.grading.parse.OutputParser;
import lineardom.domination.grading.submission.Submission;
import lineardom.domination.grading.submission.Unpacker;
import lineardom.domination.rules.Rules;
import lineardom.domination.text.MoveFile;
import lineardom.io.Echo;
import lineardom.io.TextFiles;
import lineardom.io.TextLines;
import lineardom.io.UserError;

/** The outputs of a student's program: a command is run in a copy of the submission for each move file. */
public final class ProgramRun implements OutputSource {
    private static final String OUTPUT = "the program's output";

    private final Map<TestCase, byte[]> moveFiles;
    private final String command;
    private final Duration timeout;

    /** Each move file comes with its own bytes, which the program is given. */
    public ProgramRun(Map<TestCase, byte[]> moveFiles, String command, Duration timeout) {
        this.moveFiles = moveFiles;
        this.command = command;
        this.timeout = timeout;
    }

    @Override
    public Outputs collect(Submission submission, KnownGames course) {
        return runAll(submission, course, moveFiles::get);
    }

    /** Runs the program on a smaller move file, which is given the settings that the original has written in it. */
    public Outputs collectInPlaceOf(TestCase original, TestCase smaller, Submission submission) {
        MoveFile file =
                MoveFile.read(TextFiles.typed(new ByteArrayInputStream(moveFiles.get(original)), original.name()));
        Rules written =
                new Rules(smaller.size(), smaller.rules().window(), file.rules().reading());
        return runAll(
                submission,
                new KnownGames(List.of(smaller)),
                test -> MoveFile.write(written, test.plays()).getBytes(UTF_8));
    }

    private Outputs runAll(Submission submission, KnownGames known, Function<TestCase, byte[]> moves) {
        List<OutputText> texts = new ArrayList<>();
        List<Problem> problems = new ArrayList<>();
        try (Unpacker unpacker = new Unpacker()) {
            // Listing the files refuses too many of them before any is copied.
            submission.files(unpacker);
            for (TestCase test : known.course()) {
                try (Run run = new Run()) {
                    OutputText.Kind kind = run.of(
                            command, folder -> submission.copyInto(folder, unpacker), moves.apply(test), timeout);
                    try (TextLines lines = TextFiles.typed(Files.newInputStream(run.output()), OUTPUT)) {
                        texts.add(
                                new OutputText(OUTPUT, "", Optional.of(test), kind, OutputParser.parse(lines, known)));
                    } catch (UserError unreadable) {
                        problems.add(new Problem(OUTPUT, "", Optional.of(test), true, unreadable.getMessage()));
                    }
                }
            }
        } catch (IOException failure) {
            throw new UserError(Echo.name(String.valueOf(failure.getMessage())));
        }
        return Outputs.withoutDocuments(known, texts, problems);
    }
}

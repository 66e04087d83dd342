package lineardom.domination.grading.source;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import lineardom.domination.grading.expected.KnownGames;
import lineardom.domination.grading.expected.TestCase;
import lineardom.domination.grading.parse.ParsedOutput;
import lineardom.domination.grading.run.MoveFileCopy;
import lineardom.domination.grading.run.RunResult;
import lineardom.domination.grading.run.StudentProgram;
import lineardom.domination.grading.submission.Student;
import lineardom.domination.grading.submission.Submission;
import lineardom.domination.grading.submission.Unpacker;
import lineardom.domination.rules.Play;
import lineardom.io.Echo;
import lineardom.io.UserError;

/**
 * Gets a student's outputs for {@code grade --run}, by building their program and running it on each move file. The
 * latest student's build is kept until the next one or {@link #close}, so that it can be run on smaller files.
 */
public final class ProgramRun implements OutputSource, AutoCloseable {
    private final List<MoveFileCopy> moveFiles;
    private final Function<Student, Optional<String>> commands;
    private final Duration timeout;
    private Optional<StudentProgram> latest = Optional.empty();

    /** {@code commands} gives the grader's shell command for a student. Without one, it is found automatically. */
    public ProgramRun(List<MoveFileCopy> moveFiles, Function<Student, Optional<String>> commands, Duration timeout) {
        this.moveFiles = moveFiles;
        this.commands = commands;
        this.timeout = timeout;
    }

    @Override
    public Outputs collect(Submission submission, KnownGames course) {
        try (Unpacker unpacker = new Unpacker()) {
            // Listing the files refuses too many of them before any is copied.
            Inventory inventory =
                    new ClassifiedFiles(submission.files(unpacker), course).inventory(savedOutput -> false);
            return runAll(submission, course).with(inventory);
        }
    }

    private Outputs runAll(Submission submission, KnownGames course) {
        close();
        try {
            StudentProgram program = new StudentProgram(timeout);
            latest = Optional.of(program);
            program.unpack(submission);
            Optional<String> command = commands.apply(submission.student());
            try {
                if (command.isPresent()) {
                    program.useCommand(command.get());
                } else {
                    program.find(moveFiles);
                }
            } catch (UserError cannotStart) {
                RunLog log = new RunLog(RunLog.NOT_RUN.found(), Optional.of(cannotStart.getMessage()), Map.of());
                Problem problem = new Problem(RunResult.OUTPUT, "", Optional.empty(), true, cannotStart.getMessage());
                return Outputs.ofRuns(course, List.of(), List.of(problem), log);
            }
            return outputsOf(program, moveFiles, course, true);
        } catch (IOException failure) {
            throw new UserError(Echo.name(String.valueOf(failure.getMessage())));
        }
    }

    /** Runs the latest student's program on another game, in place of one of the course's. */
    public Outputs collectInPlaceOf(TestCase original, int size, int window, List<Play> plays) {
        MoveFileCopy smaller = moveFiles.stream()
                .filter(file -> file.test() == original)
                .findFirst()
                .orElseThrow()
                .with(size, window, plays);
        try {
            return outputsOf(latest.orElseThrow(), List.of(smaller), new KnownGames(List.of(smaller.test())), false);
        } catch (IOException failure) {
            throw new UserError(Echo.name(String.valueOf(failure.getMessage())));
        }
    }

    @Override
    public void close() {
        latest.ifPresent(StudentProgram::close);
        latest = Optional.empty();
    }

    /**
     * Runs the program on each file. If {@code mustShowABoard} is set and no run shows one, we may have started it
     * wrongly, so each run that did not time out is reported as a problem for the grader and not as a failure.
     */
    private static Outputs outputsOf(
            StudentProgram program, List<MoveFileCopy> files, KnownGames known, boolean mustShowABoard)
            throws IOException {
        Map<TestCase, List<RunResult>> runs = new LinkedHashMap<>();
        for (MoveFileCopy file : files) {
            runs.put(file.test(), program.run(file, known));
        }
        List<RunResult> all = runs.values().stream().flatMap(List::stream).toList();
        boolean noBoard = mustShowABoard && all.stream().noneMatch(RunResult::hasBoards);
        List<OutputText> texts = new ArrayList<>();
        List<Problem> problems = new ArrayList<>();
        Map<String, byte[]> kept = new LinkedHashMap<>();
        runs.forEach((test, results) -> results.forEach(result -> {
            result.outputs().forEach(output -> texts.add(textOf(output, result, test)));
            if (result.unusable().isPresent() || noBoard && result.ending() != RunResult.Ending.TIMED_OUT) {
                String cause = result.unusable().orElse("no board in any run: " + result.firstError());
                problems.add(new Problem(RunResult.OUTPUT, "", Optional.of(test), true, cause));
            }
            String name = test.name() + (result == results.get(0) ? "" : "." + (results.indexOf(result) + 1));
            result.kept().forEach((suffix, bytes) -> kept.put(name + suffix, bytes));
        }));
        Optional<String> error = noBoard ? Optional.of(all.get(0).firstError()) : Optional.empty();
        return Outputs.ofRuns(known, texts, problems, new RunLog(program.describe(), error, kept));
    }

    private static OutputText textOf(RunResult.Printed output, RunResult result, TestCase test) {
        OutputText.Kind kind =
                result.ending() == RunResult.Ending.TIMED_OUT ? OutputText.Kind.TIMED_OUT_RUN : OutputText.Kind.RUN;
        ParsedOutput parsed = result.ending() == RunResult.Ending.CRASHED
                ? output.parsed().followedByACrash(result.errors())
                : output.parsed();
        return new OutputText(output.name(), "", Optional.of(test), kind, parsed);
    }
}

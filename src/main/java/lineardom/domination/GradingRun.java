package lineardom.domination;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import lineardom.console.Progress;
import lineardom.console.Terminal;
import lineardom.domination.grading.Grader;
import lineardom.domination.grading.SmallFileSearch;
import lineardom.domination.grading.expected.KnownGames;
import lineardom.domination.grading.expected.TestCase;
import lineardom.domination.grading.export.ReportFolder;
import lineardom.domination.grading.export.StudentFileNames;
import lineardom.domination.grading.run.CommandTable;
import lineardom.domination.grading.source.OutputSource;
import lineardom.domination.grading.source.Outputs;
import lineardom.domination.grading.source.ProgramRun;
import lineardom.domination.grading.source.RunLog;
import lineardom.domination.grading.source.SavedFiles;
import lineardom.domination.grading.submission.Submission;
import lineardom.domination.grading.verdict.Acceptance;
import lineardom.domination.grading.verdict.ReadingSearch;
import lineardom.domination.grading.verdict.StudentResult;
import lineardom.domination.grading.verdict.Verdict;
import lineardom.io.Echo;
import lineardom.io.FileNames;
import lineardom.io.UserError;

/**
 * Grades the students of one {@code grade} command in turn, from their saved outputs or by running their programs. It
 * shows progress meanwhile, and collects the results. The students share one index of the correct games, and one {@link
 * ReadingSearch}, which finds the rule settings under which a wrong output would be right.
 */
final class GradingRun implements AutoCloseable {
    private final Terminal terminal;
    private final Progress progress;
    private final KnownGames knownGames;
    private final Acceptance acceptance;
    private final ReadingSearch search;
    private final boolean collectsReasons;
    private final List<StudentResult> results = new ArrayList<>();
    private final List<String> reasons = new ArrayList<>();

    /** If {@code collectsReasons} is true, the run also collects the text that {@code --why} prints. */
    GradingRun(Terminal terminal, List<TestCase> tests, Acceptance acceptance, boolean collectsReasons) {
        this.terminal = terminal;
        this.progress = new Progress(terminal);
        this.knownGames = new KnownGames(tests);
        this.acceptance = acceptance;
        this.search = new ReadingSearch(tests, progress);
        this.collectsReasons = collectsReasons;
    }

    List<StudentResult> results() {
        return results;
    }

    List<String> reasons() {
        return reasons;
    }

    ReadingSearch search() {
        return search;
    }

    Grader graderOf(OutputSource source) {
        return new Grader(knownGames, source, search, acceptance);
    }

    /** Grades a single output file or stream, as opposed to a folder or zip that a student handed in. */
    void gradeOneOutput(Path output) {
        String name = FileNames.show(output.getFileName());
        Supplier<Outputs> outputs = () -> Terminal.isStandardInput(output) || !Files.isRegularFile(output)
                ? SavedFiles.ofStream(terminal.bytesOf(output), name, knownGames)
                : SavedFiles.ofFile(output, knownGames);
        try {
            add(graderOf(new SavedFiles()).gradeOneOutput(name, outputs));
        } catch (UserError refusal) {
            throw refusal.in(FileNames.show(output));
        }
    }

    void gradeSavedOutputs(List<Submission> submissions) {
        submissions.forEach(submission -> grade(submission, new SavedFiles(), submissions.size()));
        boolean noOutputs = results.stream()
                .flatMap(result -> result.testResults().stream())
                .noneMatch(testResult -> testResult.passed() || testResult.verdict() == Verdict.FAIL);
        if (noOutputs && submissions.stream().anyMatch(Submission::hasSourceCode)) {
            say("there is a program but no output of it; add --run auto to run it");
        }
    }

    /** What each program printed goes into the report at once, so that a class's outputs need not fit in memory. */
    void gradePrograms(
            List<Submission> submissions, ProgramRun programs, CommandTable commands, Optional<ReportFolder> report) {
        List<String> names = StudentFileNames.of(
                submissions.stream().map(Submission::student).toList());
        for (Submission submission : submissions) {
            String folder = names.get(results.size());
            RunLog log = grade(submission, programs, submissions.size()).log().orElse(RunLog.NOT_RUN);
            commands.note(
                    submission.student(),
                    log.found()
                            + log.whyNoBoard()
                                    .map(error -> "; no board: " + error)
                                    .orElse(""));
            report.ifPresent(files -> files.keep(folder, log));
            if (submissions.size() == 1) {
                say(log.found());
            }
        }
    }

    /**
     * Looks for the smallest move file that the only student's program fails. Call this before {@code program} is
     * closed, because the search runs the program again.
     */
    void shrinkFailure(ProgramRun program, Optional<ReportFolder> report) {
        SmallFileSearch small = new SmallFileSearch(program, search, acceptance, progress);
        StudentResult result = results.get(0).withSmallest(small.smallestFailure(results.get(0)));
        results.set(0, result);
        small.smallestRun()
                .ifPresent(log -> report.ifPresent(files -> files.keep(
                        StudentFileNames.of(List.of(result.student())).get(0), log)));
    }

    /** Prints a remark on standard error, after erasing the progress line so that the two do not mix. */
    void say(String remark) {
        clearProgress();
        terminal.report(remark);
    }

    void clearProgress() {
        progress.close();
    }

    @Override
    public void close() {
        clearProgress();
    }

    private Grader.Graded grade(Submission submission, OutputSource source, int students) {
        progress.update(() -> "Grading student %,d of %,d".formatted(results.size() + 1, students));
        return add(graderOf(source).grade(submission));
    }

    private Grader.Graded add(Grader.Graded graded) {
        results.add(graded.result());
        if (collectsReasons) {
            reasons.add("How " + Echo.name(graded.result().student().name()) + " was graded:");
            graded.why().get().forEach(line -> reasons.add("  " + line));
            reasons.add("");
        }
        return graded;
    }
}

package lineardom.domination;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import lineardom.console.ExitCode;
import lineardom.console.Progress;
import lineardom.console.Terminal;
import lineardom.domination.grading.Grader;
import lineardom.domination.grading.SmallFileSearch;
import lineardom.domination.grading.expected.KnownGames;
import lineardom.domination.grading.expected.TestCase;
import lineardom.domination.grading.export.ClassTable;
import lineardom.domination.grading.export.Feedback;
import lineardom.domination.grading.export.ReportFolder;
import lineardom.domination.grading.export.SmallFileText;
import lineardom.domination.grading.export.StudentFileNames;
import lineardom.domination.grading.run.CommandTable;
import lineardom.domination.grading.run.MoveFileCopy;
import lineardom.domination.grading.sheet.Roster;
import lineardom.domination.grading.source.Outputs;
import lineardom.domination.grading.source.ProgramRun;
import lineardom.domination.grading.source.RunLog;
import lineardom.domination.grading.source.SavedFiles;
import lineardom.domination.grading.submission.Origin;
import lineardom.domination.grading.submission.Submission;
import lineardom.domination.grading.submission.SubmissionFinder;
import lineardom.domination.grading.submission.Submissions;
import lineardom.domination.grading.submission.Unpacker;
import lineardom.domination.grading.verdict.ReadingSearch;
import lineardom.domination.grading.verdict.StudentResult;
import lineardom.domination.grading.verdict.Verdict;
import lineardom.domination.text.MoveFile;
import lineardom.io.AtomicFile;
import lineardom.io.ClosedPipe;
import lineardom.io.Echo;
import lineardom.io.FileNames;
import lineardom.io.TextFiles;
import lineardom.io.UserError;
import lineardom.io.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code lineardom grade}: judges the boards that other programs printed. */
@Command(
        name = "grade",
        header = "Grade what students' programs printed, in any layout.",
        description = "Finds the games in all that was handed in, and names the first wrong play, its cause, and the"
                + " reading of the rules that the program agrees with. What cannot be read or told is left to"
                + " you. The settings below are the course's. Exits 1 unless all pass.",
        footer = {
            "%nExamples:",
            "  lineardom grade 1.txt output.txt                       one output",
            "  lineardom grade moves/ class/ada/                      one student, in detail",
            "  lineardom grade moves/ submissions.zip --report marks  a class, as downloaded",
            "  lineardom grade moves/ . --run auto                    your own program",
            "  docker run --rm --network none -v \"$PWD\":/w -w /w eclipse-temurin:17 \\",
            "    java -jar lineardom.jar grade moves/ submissions.zip --run auto"
        })
public final class GradeCommand implements Callable<Integer> {
    private final Terminal terminal;
    private final List<StudentResult> results = new ArrayList<>();
    private final List<String> reasons = new ArrayList<>();

    @Parameters(index = "0", paramLabel = "MOVES", description = "A move file, or a folder of them.")
    private Path moves;

    @Parameters(
            index = "1",
            paramLabel = "OUTPUT",
            description = "One output (- is standard input); or a folder or zip of one student, of a class, or as"
                    + " Canvas, Moodle, Blackboard or Brightspace gives it.")
    private Path output;

    @Option(names = "--why", description = "Say how each file was read, and why each game went to its move file.")
    private boolean why;

    @Mixin
    private SubmissionOptions whose;

    @Mixin
    private GradeFiles files;

    @Mixin
    private RunOptions running;

    @Mixin
    private ReadingOptions readings;

    GradeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        checkArguments();
        List<MoveFileCopy> moveFiles = moveFiles();
        KnownGames course =
                new KnownGames(moveFiles.stream().map(MoveFileCopy::test).toList());
        Origin origin = Origin.STUDENT;
        ReadingSearch search;
        try (Progress progress = new Progress(terminal);
                Unpacker unpacker = new Unpacker()) {
            search = new ReadingSearch(course.course(), progress);
            Grader ofSavedFiles = new Grader(course, new SavedFiles(), search);
            if (SubmissionFinder.holdsFiles(output) || running.isGiven()) {
                Submissions found = find(new SubmissionFinder(output, unpacker, ofSavedFiles::gamesIn));
                origin = whose.picksOne() ? Origin.STUDENT : found.origin();
                List<Submission> submissions = whose.chosenAmong(found.submissions());
                Roster roster = new Roster(
                        found.submissions().stream().map(Submission::student).toList());
                if (running.isGiven()) {
                    CommandTable commands = new CommandTable(files.report(), roster);
                    try (ProgramRun programs = new ProgramRun(
                            moveFiles, student -> commands.typedFor(student).or(running::command), running.timeout())) {
                        runAll(submissions, new Grader(course, programs, search), commands, progress);
                        if (origin == Origin.STUDENT) {
                            results.set(
                                    0,
                                    results.get(0)
                                            .withSmallest(new SmallFileSearch(programs, search, progress)
                                                    .smallestFailure(results.get(0))));
                        }
                    }
                } else {
                    submissions.forEach(submission -> grade(submission, ofSavedFiles, submissions.size(), progress));
                    adviseRunning(submissions);
                }
            } else {
                add(gradeOneOutput(ofSavedFiles, course));
            }
        }
        if (!whose.picksOne()) {
            files.write(origin, results, terminal);
        }
        int exitCode = results.stream().allMatch(StudentResult::passed) ? ExitCode.DONE : ExitCode.DIFFERENT;
        try {
            show(origin, search);
            terminal.out().flush();
            return exitCode;
        } catch (ClosedPipe readerHasEnough) {
            return exitCode;
        }
    }

    private void runAll(List<Submission> submissions, Grader grader, CommandTable commands, Progress progress) {
        boolean reporting = files.hasReport() && !whose.picksOne();
        List<String> names = StudentFileNames.of(
                submissions.stream().map(Submission::student).toList());
        for (Submission submission : submissions) {
            String name = names.get(results.size());
            Optional<RunLog> log =
                    grade(submission, grader, submissions.size(), progress).log();
            String found = log.map(known -> known.found()
                            + known.whyNoBoard()
                                    .map(error -> "; no board: " + error)
                                    .orElse(""))
                    .orElse("nothing was run");
            commands.note(submission.student(), found);
            if (reporting) {
                log.ifPresent(known -> files.keep(name, known));
            }
            if (submissions.size() == 1 && running.command().isEmpty() && log.isPresent()) {
                progress.close();
                terminal.report(log.get().found());
            }
        }
        if (reporting && running.command().isEmpty()) {
            AtomicFile.createFolder(files.report().orElseThrow());
            GradeFiles.replace(files.report().orElseThrow().resolve(CommandTable.FILE), commands.text(), terminal);
        }
        progress.close();
        if (results.stream().allMatch(result -> result.whyNoBoard().isPresent())) {
            terminal.report((results.size() == 1 ? "no run" : "no student's program")
                    + " showed a board, so there are no points"
                    + (running.command().isPresent() ? "; check the command, or try --run auto" : ""));
        }
    }

    private void adviseRunning(List<Submission> submissions) {
        boolean noOutputs = results.stream()
                .flatMap(result -> result.marks().stream())
                .noneMatch(mark -> mark.passed() || mark.verdict() == Verdict.FAIL);
        if (noOutputs && submissions.stream().anyMatch(Submission::hasSourceCode)) {
            terminal.report("there is a program but no output of it; add --run auto to run it");
        }
    }

    private Grader.Graded grade(Submission submission, Grader grader, int students, Progress progress) {
        progress.update(() -> "Grading student %,d of %,d".formatted(results.size() + 1, students));
        Grader.Graded graded = grader.grade(submission);
        add(graded);
        return graded;
    }

    private void add(Grader.Graded graded) {
        results.add(graded.result());
        if (why) {
            reasons.add("How " + Echo.name(graded.result().student().name()) + " was graded:");
            graded.why().get().forEach(line -> reasons.add("  " + line));
            reasons.add("");
        }
    }

    private Grader.Graded gradeOneOutput(Grader grader, KnownGames course) {
        String name = FileNames.show(output.getFileName());
        Supplier<Outputs> outputs = () -> Terminal.isStandardInput(output) || !Files.isRegularFile(output)
                ? SavedFiles.ofStream(terminal.bytesOf(output), name, course)
                : SavedFiles.ofFile(output, course);
        try {
            return grader.gradeOneOutput(name, outputs);
        } catch (UserError fitsNone) {
            throw fitsNone.in(FileNames.show(output));
        }
    }

    private Submissions find(SubmissionFinder finder) {
        Submissions found = whose.find(finder, running.isGiven());
        String size = found.origin() == Origin.STUDENT
                ? ""
                : " of " + Words.count(found.submissions().size(), "student", "students");
        terminal.report(Echo.name(FileNames.show(output)) + ": taken for "
                + found.origin().words() + size);
        found.strays().forEach(name -> terminal.report(Echo.name(name) + ": no student's, so not graded"));
        return found;
    }

    /** The class table is for scripts too, so without a report all else goes to standard error. */
    private void show(Origin origin, ReadingSearch search) {
        print(reasons);
        Optional<Path> report = files.report().filter(folder -> !whose.picksOne());
        boolean oneScreen = origin == Origin.STUDENT && running.isGiven() && terminal.showsResults();
        if (origin == Origin.STUDENT) {
            SmallFileText small = new SmallFileText(
                    OwnCommand.launcher(),
                    report.map(folder -> FileNames.show(folder.resolve(ReportFolder.SMALL_FILE))));
            print(oneScreen ? Feedback.onOneScreen(results.get(0), small) : Feedback.of(results.get(0), small));
        } else {
            ClassTable table = new ClassTable(results);
            print(table.lines(search.mostCommon(results)));
            table.notes().forEach(terminal::report);
            if (!files.hasReport()) {
                table.toLookAt().forEach(terminal::say);
            }
        }
        if (report.isPresent() && !oneScreen) {
            print(new ClassTable(results).toLookAt());
        }
    }

    private void print(List<String> lines) {
        for (String line : lines) {
            terminal.out().line(line);
        }
    }

    private void checkArguments() {
        if (!Terminal.isStandardInput(output) && !Files.exists(output)) {
            throw new UserError("no such file or folder").in(FileNames.show(output));
        }
        whose.check(output);
        if (running.isGiven() && Terminal.isStandardInput(output)) {
            throw new UserError("--run needs a folder, a zip or a file with the program, not standard input");
        }
        running.check();
        files.check(output);
    }

    /** The bytes of a move file are read only if a program is to be given them. */
    private List<MoveFileCopy> moveFiles() {
        List<MoveFileCopy> course = new ArrayList<>();
        for (Path file : Files.isDirectory(moves) ? TextFiles.inFolder(moves) : List.of(moves)) {
            Script script = Script.read(file, readings, terminal);
            course.add(new MoveFileCopy(
                    new TestCase(FileNames.show(file.getFileName()), script.rules(), script.plays()),
                    running.isGiven() ? bytesOf(file, script) : new byte[0]));
        }
        if (course.isEmpty()) {
            throw new UserError("the folder has no *.txt files").in(FileNames.show(moves));
        }
        return course;
    }

    /** A pipe cannot be read again. */
    private static byte[] bytesOf(Path file, Script script) {
        try {
            return Files.isRegularFile(file)
                    ? Files.readAllBytes(file)
                    : MoveFile.write(script.rules(), script.plays()).getBytes(UTF_8);
        } catch (IOException failure) {
            throw UserError.failed("read", FileNames.show(file), failure);
        }
    }
}

package lineardom.domination;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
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
import lineardom.domination.grading.source.OutputSource;
import lineardom.domination.grading.source.Outputs;
import lineardom.domination.grading.source.ProgramRun;
import lineardom.domination.grading.source.SavedFiles;
import lineardom.domination.grading.submission.Origin;
import lineardom.domination.grading.submission.Submission;
import lineardom.domination.grading.submission.SubmissionFinder;
import lineardom.domination.grading.submission.Submissions;
import lineardom.domination.grading.submission.Unpacker;
import lineardom.domination.grading.verdict.ReadingSearch;
import lineardom.domination.grading.verdict.StudentResult;
import lineardom.domination.text.MoveFile;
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
            "  lineardom grade moves/ . --run 'python3 game.py {}'    your own program",
            "  lineardom grade moves/ submissions.zip --run 'docker run --rm \\",
            "    --network none -v \"$PWD\":/w -w /w python:3 timeout 8 python3 game.py {}'"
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

    @Option(names = "--student", description = "OUTPUT is one student's, whatever it looks like.")
    private boolean student;

    @Option(names = "--class", description = "OUTPUT is a class, whatever it looks like.")
    private boolean wholeClass;

    @Option(
            names = "--only",
            paramLabel = "STUDENT",
            description = "Show this student's detail, by name or id, and write no files.")
    private String only;

    @Option(names = "--why", description = "Say how each file was read, and why each game went to its move file.")
    private boolean why;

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
        Map<TestCase, byte[]> moveFiles = moveFiles();
        KnownGames course = new KnownGames(List.copyOf(moveFiles.keySet()));
        Origin origin = Origin.STUDENT;
        ReadingSearch search;
        try (Progress progress = new Progress(terminal);
                Unpacker unpacker = new Unpacker()) {
            search = new ReadingSearch(course.course(), progress);
            OutputSource source = running.command().isPresent()
                    ? new ProgramRun(moveFiles, running.command().get(), running.timeout())
                    : new SavedFiles();
            Grader grader = new Grader(course, source, search);
            if (SubmissionFinder.holdsFiles(output) || running.command().isPresent()) {
                Submissions found = find(new SubmissionFinder(output, unpacker, grader::gamesIn));
                origin = only == null ? found.origin() : Origin.STUDENT;
                List<Submission> submissions = only == null ? found.submissions() : chosenAmong(found.submissions());
                for (Submission submission : submissions) {
                    progress.update(
                            () -> "Grading student %,d of %,d".formatted(results.size() + 1, submissions.size()));
                    add(grader.grade(submission));
                }
                if (origin == Origin.STUDENT && source instanceof ProgramRun program) {
                    SmallFileSearch small = new SmallFileSearch(program, submissions.get(0), progress);
                    results.set(0, results.get(0).withSmallest(small.smallestFailure(results.get(0))));
                }
            } else {
                add(gradeOneOutput(grader, course));
            }
        }
        if (only == null) {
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
        Submissions found;
        if (student || wholeClass) {
            found = student ? finder.ofOneStudent() : finder.ofClass();
        } else {
            found = running.command().isPresent() ? finder.ofDownloadOrStudent() : finder.ofWhateverItIs();
        }
        String size = found.origin() == Origin.STUDENT
                ? ""
                : " of " + Words.count(found.submissions().size(), "student", "students");
        terminal.report(Echo.name(FileNames.show(output)) + ": taken for "
                + found.origin().words() + size);
        found.strays().forEach(name -> terminal.report(Echo.name(name) + ": no student's, so not graded"));
        return found;
    }

    /** {@code --only} takes a whole name or an id, or else a part of just one student's name. */
    private List<Submission> chosenAmong(List<Submission> all) {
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
                    .limit(5)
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

    /** The class table is for scripts too, so without a report all else goes to standard error. */
    private void show(Origin origin, ReadingSearch search) {
        print(reasons);
        if (origin == Origin.STUDENT) {
            print(Feedback.of(results.get(0)));
        } else {
            ClassTable table = new ClassTable(results);
            print(table.lines(search.mostCommon(results)));
            table.notes().forEach(terminal::report);
            if (!files.hasReport()) {
                table.toLookAt().forEach(terminal::say);
            }
        }
        if (files.hasReport() && only == null) {
            print(new ClassTable(results).toLookAt());
        }
    }

    private void print(List<String> lines) {
        for (String line : lines) {
            terminal.out().line(line);
        }
    }

    private void checkArguments() {
        if (student && wholeClass) {
            throw new UserError("--student and --class cannot both be given");
        }
        if (!Terminal.isStandardInput(output) && !Files.exists(output)) {
            throw new UserError("no such file or folder").in(FileNames.show(output));
        }
        if ((student || wholeClass || only != null) && !SubmissionFinder.holdsFiles(output)) {
            throw new UserError("not a folder or a zip, which --student, --class and --only need")
                    .in(FileNames.show(output));
        }
        if (running.command().isPresent() && Terminal.isStandardInput(output)) {
            throw new UserError("--run needs a folder, a zip or a file with the program, not standard input");
        }
        running.check();
        files.check(output);
    }

    /** Each move file, with the bytes that a program is given. */
    private Map<TestCase, byte[]> moveFiles() {
        Map<TestCase, byte[]> course = new LinkedHashMap<>();
        for (Path file : Files.isDirectory(moves) ? TextFiles.inFolder(moves) : List.of(moves)) {
            Script script = Script.read(file, readings, terminal);
            course.put(
                    new TestCase(FileNames.show(file.getFileName()), script.rules(), script.plays()),
                    running.command().isPresent() ? bytesOf(file, script) : new byte[0]);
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

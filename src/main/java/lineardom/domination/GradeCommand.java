package lineardom.domination;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import lineardom.console.ExitCode;
import lineardom.console.Progress;
import lineardom.console.Terminal;
import lineardom.domination.grading.Assignment;
import lineardom.domination.grading.Grader;
import lineardom.domination.grading.Result;
import lineardom.domination.grading.RunGrader;
import lineardom.domination.grading.report.ClassTable;
import lineardom.domination.grading.report.Feedback;
import lineardom.domination.grading.submission.Origin;
import lineardom.domination.grading.submission.Submission;
import lineardom.domination.grading.submission.SubmissionFinder;
import lineardom.domination.grading.submission.Submissions;
import lineardom.domination.grading.submission.Unpacker;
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

    @Parameters(index = "0", paramLabel = "MOVES", description = "A move file, or a folder of them.")
    private Path moves;

    @Parameters(
            index = "1",
            paramLabel = "OUTPUT",
            description = "One output (- is standard input); or a folder or zip of one student, of a class, or as"
                    + " Canvas or Moodle gives it.")
    private Path output;

    @Option(names = "--student", description = "OUTPUT is one student's, whatever it looks like.")
    private boolean student;

    @Option(names = "--class", description = "OUTPUT is a class, whatever it looks like.")
    private boolean wholeClass;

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
        Progress progress = new Progress(terminal);
        Map<Assignment, byte[]> course = course();
        Grader grader = new Grader(List.copyOf(course.keySet()), progress);
        Origin source = Origin.STUDENT;
        List<Result> results = new ArrayList<>();
        try (progress;
                Unpacker unpacker = new Unpacker()) {
            if (SubmissionFinder.holdsFiles(output) || running.command().isPresent()) {
                Submissions roll = rollOf(new SubmissionFinder(output, unpacker, grader::gamesIn));
                source = roll.origin();
                Optional<RunGrader> runner = running.command()
                        .map(command -> new RunGrader(course, command, running.timeout(), grader.search(), progress));
                for (Submission submission : roll.submissions()) {
                    progress.update(() -> "Grading student %,d of %,d"
                            .formatted(results.size() + 1, roll.submissions().size()));
                    results.add(
                            runner.isPresent()
                                    ? runner.get().grade(submission, source == Origin.STUDENT)
                                    : grader.grade(submission));
                }
            } else {
                results.add(grader.gradeOutput(output, terminal));
            }
        }
        files.write(source, results, terminal);
        int exitCode = ExitCode.DONE;
        for (Result result : results) {
            exitCode = result.passed() ? exitCode : ExitCode.DIFFERENT;
        }
        try {
            show(source, results, grader);
            terminal.out().flush();
            return exitCode;
        } catch (ClosedPipe readerHasEnough) {
            return exitCode;
        }
    }

    private Submissions rollOf(SubmissionFinder call) {
        Submissions roll = student
                ? call.ofOneStudent()
                : wholeClass
                        ? call.ofClass()
                        : running.command().isPresent() ? call.ofDownloadOrStudent() : call.ofWhateverItIs();
        String size = roll.origin() == Origin.STUDENT
                ? ""
                : " of " + Words.count(roll.submissions().size(), "student", "students");
        terminal.report(Echo.name(FileNames.show(output)) + ": taken for "
                + roll.origin().words() + size);
        roll.strays().forEach(name -> terminal.report(Echo.name(name) + ": no student's, so not graded"));
        return roll;
    }

    /** The class table is for scripts too, so without a report all else goes to standard error. */
    private void show(Origin source, List<Result> results, Grader grader) {
        if (source == Origin.STUDENT) {
            print(Feedback.of(results.get(0)));
        } else {
            ClassTable table = new ClassTable(results);
            print(table.lines(grader.search().mostCommon(results)));
            table.notes().forEach(terminal::report);
            if (!files.hasReport()) {
                table.toLookAt().forEach(terminal::say);
            }
        }
        if (files.hasReport()) {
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
        if ((student || wholeClass) && !SubmissionFinder.holdsFiles(output)) {
            throw new UserError("not a folder or a zip, which --student and --class need").in(FileNames.show(output));
        }
        if (running.command().isPresent() && Terminal.isStandardInput(output)) {
            throw new UserError("--run needs a folder, a zip or a file with the program, not standard input");
        }
        running.check();
        files.check(output);
    }

    /** Each move file, with the bytes that a program is given. */
    private Map<Assignment, byte[]> course() {
        Map<Assignment, byte[]> course = new LinkedHashMap<>();
        for (Path file : Files.isDirectory(moves) ? TextFiles.inFolder(moves) : List.of(moves)) {
            Script script = Script.read(file, readings, terminal);
            course.put(
                    new Assignment(FileNames.show(file.getFileName()), script.rules(), script.plays()),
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

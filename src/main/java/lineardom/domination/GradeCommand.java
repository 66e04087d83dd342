package lineardom.domination;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import lineardom.console.ExitCode;
import lineardom.console.Terminal;
import lineardom.domination.grading.expected.TestCase;
import lineardom.domination.grading.export.ReportFiles;
import lineardom.domination.grading.export.ReportFolder;
import lineardom.domination.grading.points.Decisions;
import lineardom.domination.grading.points.Grade;
import lineardom.domination.grading.points.Rubric;
import lineardom.domination.grading.run.CommandTable;
import lineardom.domination.grading.run.MoveFileCopy;
import lineardom.domination.grading.sheet.Roster;
import lineardom.domination.grading.source.ProgramRun;
import lineardom.domination.grading.source.SavedFiles;
import lineardom.domination.grading.submission.Origin;
import lineardom.domination.grading.submission.Student;
import lineardom.domination.grading.submission.SubmissionFinder;
import lineardom.domination.grading.submission.Submissions;
import lineardom.domination.grading.submission.Unpacker;
import lineardom.domination.grading.verdict.Acceptance;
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

/**
 * {@code lineardom grade} checks students' Linear Domination programs against the referee. Each of the course's move
 * files is one test. The command finds the submissions, reads their saved output or runs their programs, turns the
 * verdicts into points, and prints or writes the results. {@link GradingRun} does the grading itself.
 */
@Command(
        name = "grade",
        header = "Grade what students' programs printed, in any layout.",
        description = "Finds the boards in what was handed in, and compares them with the correct boards for each move"
                + " file. For a wrong game it names the first wrong play, its cause, and any rule settings under which"
                + " the program would be right. Output that cannot be read or judged is listed for you to decide. If"
                + " your course changes the rules, give its settings as options. The exit code is 1 unless everyone"
                + " passes.",
        footer = {
            "%nExamples:",
            "  lineardom grade 1.txt output.txt                       one output",
            "  lineardom grade moves/ class/ada/                      one student, in detail",
            "  lineardom grade moves/ submissions.zip --report marks  a class, as downloaded",
            "  lineardom grade moves/ . --run auto                    your own program",
            "  docker run --rm --network none -v \"$PWD\":/w -w /w eclipse-temurin:17 \\",
            "    java -jar lineardom.jar grade moves/ submissions.zip --run auto",
            RulesHelp.POINTER
        })
public final class GradeCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(index = "0", paramLabel = "MOVES", description = "A move file, or a folder of them.")
    private Path moves;

    @Parameters(
            index = "1",
            paramLabel = "OUTPUT",
            description = "What to grade: one output file (- is standard input), a folder or zip with the work of one"
                    + " student or of a class, or a download from Canvas, Moodle, Blackboard or Brightspace.")
    private Path output;

    @Option(
            names = "--why",
            description = "Explain how each file was read, and how each game in it was matched to a move file.")
    private boolean why;

    @Option(
            names = "--accept",
            paramLabel = "WHAT",
            description = "Also pass a program that differs in this way: ties (it rounds exact halves differently), a"
                    + " rule setting such as ban=cells, or open (anything that the assignment's wording allows). May"
                    + " be repeated.")
    private List<String> accepted = new ArrayList<>();

    @Mixin
    private SubmissionOptions submissionOptions;

    @Mixin
    private ReportOptions reportOptions;

    @Mixin
    private RubricOptions rubricOptions;

    @Mixin
    private RunOptions runOptions;

    @Mixin
    private RuleSettingOptions ruleSettings;

    GradeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        checkArguments();
        Acceptance acceptance = accepted.stream().map(Acceptance::parse).reduce(Acceptance.NONE, Acceptance::and);
        List<MoveFileCopy> moveFiles = moveFiles();
        List<TestCase> tests = moveFiles.stream().map(MoveFileCopy::test).toList();
        List<String> names = tests.stream().map(TestCase::name).toList();
        Rubric rubric = rubricOptions.rubricFor(names);
        try (GradingRun grading = new GradingRun(terminal, tests, acceptance, why);
                Unpacker unpacker = new Unpacker()) {
            Optional<Submissions> found = SubmissionFinder.holdsFiles(output) || runOptions.isGiven()
                    ? Optional.of(
                            find(new SubmissionFinder(output, unpacker, grading.graderOf(new SavedFiles())::gamesIn)))
                    : Optional.empty();
            Origin origin = found.map(Submissions::origin).orElse(Origin.STUDENT);
            Roster roster = new Roster(found.map(Submissions::students)
                    .orElseGet(() -> List.of(Student.named(FileNames.show(output.getFileName())))));

            // The person who grades may overrule verdicts in the report's decisions.csv. That file is read first, so
            // that a bad row is refused before anything is written.
            new Decisions(reportOptions.report(), roster, names, rubric.total())
                    .warnings()
                    .forEach(grading::say);
            ReportFiles reportFiles = reportOptions.filesFor(origin, rubric, grading::say);
            Optional<Path> reportPath = reportOptions.report().filter(folder -> !submissionOptions.selectsOneStudent());
            Optional<ReportFolder> report = reportPath.map(folder -> new ReportFolder(folder, grading::say));
            boolean oneStudent = origin == Origin.STUDENT || submissionOptions.selectsOneStudent();
            if (found.isEmpty()) {
                grading.gradeOneOutput(output);
            } else if (runOptions.isGiven()) {
                CommandTable commands = new CommandTable(reportOptions.report(), roster, grading::say);
                try (ProgramRun programs = runOptions.sourceFor(moveFiles, commands)) {
                    grading.gradePrograms(
                            submissionOptions.chosenAmong(found.get().submissions()), programs, commands, report);
                    if (oneStudent) {
                        grading.shrinkFailure(programs, report);
                    }
                }
                runOptions.adviceOn(grading.results()).ifPresent(grading::say);
                report.filter(folder -> runOptions.isAuto())
                        .ifPresent(folder ->
                                folder.write(CommandTable.FILE, commands.text().getBytes(UTF_8)));
            } else {
                grading.gradeSavedOutputs(
                        submissionOptions.chosenAmong(found.get().submissions()));
            }
            grading.clearProgress();

            // The decisions are read again, since the grader may have added some during a long run.
            Decisions decisions = new Decisions(reportOptions.report(), roster, names, rubric.total());
            List<Grade> grades = grading.results().stream()
                    .map(result -> rubric.gradeOf(decisions.appliedTo(result), decisions.of(result.student())))
                    .toList();
            if (!submissionOptions.selectsOneStudent()) {
                reportOptions.writeGradebook(grades.stream().map(Grade::result).toList(), terminal);
            }
            report.ifPresent(folder -> folder.write(reportFiles, grades, decisions));
            show(new GradePrinter(terminal, reportPath, runOptions.isGiven()), grading, grades, oneStudent);
            return grades.stream().allMatch(grade -> grade.result().passed()) ? ExitCode.DONE : ExitCode.DIFFERENT;
        }
    }

    private void show(GradePrinter printer, GradingRun grading, List<Grade> grades, boolean oneStudent) {
        try {
            printer.print(grading.reasons());
            if (oneStudent) {
                printer.showStudent(grades.get(0));
            } else {
                printer.showClass(grades, grading.search());
            }
            terminal.out().flush();
        } catch (ClosedPipe readerClosedThePipe) {
            return;
        }
    }

    private Submissions find(SubmissionFinder finder) {
        Submissions found = submissionOptions.find(finder, runOptions.isGiven());
        String size = found.origin() == Origin.STUDENT
                ? ""
                : " of " + Words.count(found.submissions().size(), "student", "students");
        terminal.report(Echo.name(FileNames.show(output)) + ": taken for "
                + found.origin().words() + size);
        found.strays().forEach(name -> terminal.report(Echo.name(name) + ": no student's, so not graded"));
        return found;
    }

    private void checkArguments() {
        if (!Terminal.isStandardInput(output) && !Files.exists(output)) {
            throw new UserError("no such file or folder").in(FileNames.show(output));
        }
        submissionOptions.check(output);
        if (runOptions.isGiven() && Terminal.isStandardInput(output)) {
            throw new UserError("--run needs a folder, a zip or a file with the program, not standard input");
        }
        runOptions.check();
        reportOptions.check(output);
        if (reportOptions.report().isEmpty()) {
            rubricOptions.refuseIfGiven();
        }
    }

    /** Reads the course's move files. Their exact bytes are kept only if students' programs are to be given them. */
    private List<MoveFileCopy> moveFiles() {
        List<MoveFileCopy> copies = new ArrayList<>();
        for (Path file : Files.isDirectory(moves) ? TextFiles.inFolder(moves) : List.of(moves)) {
            LoadedMoveFile moveFile = LoadedMoveFile.read(file, ruleSettings, terminal);
            copies.add(new MoveFileCopy(
                    new TestCase(FileNames.show(file.getFileName()), moveFile.rules(), moveFile.plays()),
                    runOptions.isGiven() ? bytesOf(file, moveFile) : new byte[0]));
        }
        if (copies.isEmpty()) {
            throw new UserError("the folder has no *.txt files").in(FileNames.show(moves));
        }
        return copies;
    }

    /** A pipe cannot be read a second time, so a move file that came from one is rebuilt from its plays. */
    private static byte[] bytesOf(Path file, LoadedMoveFile moveFile) {
        try {
            return Files.isRegularFile(file)
                    ? Files.readAllBytes(file)
                    : MoveFile.write(moveFile.rules(), moveFile.plays()).getBytes(UTF_8);
        } catch (IOException failure) {
            throw UserError.failed("read", FileNames.show(file), failure);
        }
    }
}

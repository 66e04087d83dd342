package lineardom.domination.commands;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import lineardom.console.ExitCode;
import lineardom.console.Progress;
import lineardom.console.Terminal;
import lineardom.domination.ReadingOptions;
import lineardom.domination.Script;
import lineardom.domination.grading.Assignment;
import lineardom.domination.grading.Gradebook;
import lineardom.domination.grading.Grader;
import lineardom.domination.grading.Report;
import lineardom.domination.grading.Result;
import lineardom.io.AtomicFile;
import lineardom.io.ClosedPipe;
import lineardom.io.FileNames;
import lineardom.io.TextFiles;
import lineardom.io.UserError;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code lineardom grade}: judges the boards that other programs printed. */
@Command(
        name = "grade",
        header = "Grade what students' programs printed, in any layout.",
        description = "Finds the boards in each output, and names the first wrong play, its cause, and the reading of"
                + " the rules that the program agrees with. The settings below are the course's. Exits"
                + " 1 unless all pass.",
        footer = {
            "%nExamples:",
            "  lineardom grade 1.txt output.txt                one output",
            "  lineardom grade moves/ class/ada/               one student, in detail",
            "  lineardom grade moves/ class/ --csv grades.csv  a class, and its gradebook"
        })
public final class GradeCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(index = "0", paramLabel = "MOVES", description = "A move file, or a folder of them.")
    private Path moves;

    @Parameters(
            index = "1",
            paramLabel = "OUTPUT",
            description = "One output (- is standard input), one student's folder, or a folder of students' folders.")
    private Path output;

    @Option(names = "--student", description = "OUTPUT is one student's folder, whatever it looks like.")
    private boolean student;

    @Option(names = "--class", description = "OUTPUT is a folder of students' folders.")
    private boolean wholeClass;

    @Option(names = "--csv", paramLabel = "FILE", description = "Also write a table for a gradebook.")
    private Path csv;

    @Mixin
    private ReadingOptions readings;

    GradeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        checkArguments();
        Progress progress = new Progress(terminal);
        Grader grader = new Grader(assignments(), progress);
        boolean folder = Files.isDirectory(output);
        boolean asClass = wholeClass || folder && !student && grader.isClass(output);
        List<Result> results;
        try (progress) {
            results = asClass
                    ? grader.gradeClass(output)
                    : List.of(
                            folder
                                    ? grader.gradeStudent(output)
                                    : grader.gradeOutput(output, () -> terminal.read(output)));
        }
        int exitCode = results.stream().allMatch(Result::passed) ? ExitCode.DONE : ExitCode.DIFFERENT;
        if (csv != null) {
            AtomicFile.write(csv, out -> out.print(Gradebook.of(results)));
        }
        try {
            Report report = new Report(grader, terminal.out());
            if (asClass) {
                report.printClass(results);
            } else {
                report.printStudent(results.get(0));
            }
            terminal.out().flush();
            return exitCode;
        } catch (ClosedPipe readerHasEnough) {
            return exitCode;
        }
    }

    private void checkArguments() {
        if (student && wholeClass) {
            throw new UserError("--student and --class cannot both be given");
        }
        if (!Terminal.isStandardInput(output) && !Files.exists(output)) {
            throw new UserError("no such file or folder").in(FileNames.show(output));
        }
        if ((student || wholeClass) && !Files.isDirectory(output)) {
            throw new UserError("not a folder, which --student and --class need").in(FileNames.show(output));
        }
        if (csv != null) {
            if (csv.toAbsolutePath()
                    .normalize()
                    .startsWith(output.toAbsolutePath().normalize())) {
                throw new UserError("nothing is written in OUTPUT; name a place outside it").in(FileNames.show(csv));
            }
            Gradebook.checkReplaceable(csv);
        }
    }

    private List<Assignment> assignments() {
        List<Path> files = Files.isDirectory(moves) ? TextFiles.inFolder(moves) : List.of(moves);
        if (files.isEmpty()) {
            throw new UserError("the folder has no *.txt files").in(FileNames.show(moves));
        }
        return files.stream()
                .map(file -> new Assignment(FileNames.show(file.getFileName()), Script.read(file, readings, terminal)))
                .toList();
    }
}

package lineardom.domination;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import lineardom.console.SafeFiles;
import lineardom.console.Terminal;
import lineardom.domination.grading.export.Gradebook;
import lineardom.domination.grading.export.MoodleWorksheet;
import lineardom.domination.grading.export.ReportFiles;
import lineardom.domination.grading.export.ReportFolder;
import lineardom.domination.grading.points.Deduction;
import lineardom.domination.grading.points.Rubric;
import lineardom.domination.grading.submission.Origin;
import lineardom.domination.grading.verdict.StudentResult;
import lineardom.io.FileNames;
import lineardom.io.UserError;
import picocli.CommandLine.Option;

/**
 * The options of {@code grade} that write files: a CSV table of verdicts, or a report folder with points and feedback.
 * In this class, {@code output} is the command's OUTPUT argument, which holds what the students handed in.
 */
final class ReportOptions {
    @Option(
            names = "--csv",
            paramLabel = "FILE",
            description = "Write a table with a row for each student and move file.")
    private Path csv;

    @Option(
            names = "--report",
            paramLabel = "DIR",
            description = "Write points, feedback, and the files to upload to Canvas, Moodle or Gradescope into DIR."
                    + " You can edit decisions.csv and commands.csv there, and the next run uses your changes.")
    private Path report;

    @Option(names = "--title", paramLabel = "NAME", description = "The assignment's name in Canvas, for the report.")
    private String title;

    @Option(
            names = "--worksheet",
            paramLabel = "FILE",
            description = "A grading worksheet exported from Moodle, for the report to fill in.")
    private Path worksheet;

    Optional<Path> report() {
        return Optional.ofNullable(report);
    }

    /** Checks the options before any grading, so that the user need not wait to hear of a mistake in them. */
    void check(Path output) {
        if (report == null && (title != null || worksheet != null)) {
            throw new UserError((title != null ? "--title" : "--worksheet") + " applies only with --report");
        }
        if (csv != null) {
            checkOutside(output, csv);
            Gradebook.checkReplaceable(csv);
        }
        if (report != null) {
            checkOutside(output, report);
            checkOutside(output, report.resolve(ReportFolder.FEEDBACK));
            checkOutside(output, report.resolve(ReportFolder.OUTPUTS));
        }
    }

    /**
     * Returns what a report holds for this origin, which is the course site or kind of folder that the work came from.
     */
    ReportFiles filesFor(Origin origin, Rubric rubric, Consumer<String> warnings) {
        if (worksheet != null && origin != Origin.MOODLE) {
            throw new UserError("--worksheet needs a Moodle download, but OUTPUT was taken for " + origin.words());
        }
        boolean isFromCanvas = origin == Origin.CANVAS || origin == Origin.ANONYMOUS_CANVAS;
        if (rubric.deductions().containsKey(Deduction.LATE) && !isFromCanvas) {
            warnings.accept("--deduct late takes nothing here, since only a Canvas download says who was late");
        }
        Optional<MoodleWorksheet> sheet = Optional.ofNullable(worksheet).map(MoodleWorksheet::new);
        sheet.ifPresent(read -> read.checkRoomFor(rubric.total()));
        return new ReportFiles(origin, title == null ? "" : title, sheet);
    }

    /** Writes the {@code --csv} table. An earlier one is kept as a backup, since a grader may have edited it. */
    void writeGradebook(List<StudentResult> results, Terminal terminal) {
        if (csv != null) {
            SafeFiles.replace(csv, out -> out.print(Gradebook.of(results)), StandardOpenOption.WRITE, terminal::report);
        }
    }

    /** Refuses to write among the students' work, which must stay as it was handed in. */
    private static void checkOutside(Path output, Path target) {
        if (Files.exists(output) && realPath(target).startsWith(realPath(output))) {
            throw new UserError("nothing is written in OUTPUT; name a place outside it").in(FileNames.show(target));
        }
    }

    /** Resolves the symbolic links in the part of the path that exists, and appends the rest. */
    private static Path realPath(Path path) {
        Path absolute = path.toAbsolutePath();
        try {
            return absolute.toRealPath();
        } catch (IOException notThereYet) {
            return realPath(absolute.getParent())
                    .resolve(absolute.getFileName())
                    .normalize();
        }
    }
}

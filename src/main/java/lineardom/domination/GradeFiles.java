package lineardom.domination;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import lineardom.console.SafeFiles;
import lineardom.console.Terminal;
import lineardom.domination.grading.export.Gradebook;
import lineardom.domination.grading.export.ReportFolder;
import lineardom.domination.grading.export.StudentFileNames;
import lineardom.domination.grading.source.RunLog;
import lineardom.domination.grading.submission.Origin;
import lineardom.domination.grading.verdict.StudentResult;
import lineardom.io.AtomicFile;
import lineardom.io.Echo;
import lineardom.io.FileNames;
import lineardom.io.UserError;
import picocli.CommandLine.Option;

/** The files that {@code grade} is asked to write. */
final class GradeFiles {
    private static final String TITLE = "Linear Domination";

    @Option(names = "--csv", paramLabel = "FILE", description = "Write a row for each student and move file.")
    private Path csv;

    @Option(
            names = "--report",
            paramLabel = "DIR",
            description = "Write points, feedback, and the file for Canvas, Moodle or Gradescope.")
    private Path report;

    @Option(names = "--points", paramLabel = "N", description = "What the report's full marks are (default 100).")
    private String points;

    @Option(names = "--title", paramLabel = "NAME", description = "The assignment's name in Canvas, for the report.")
    private String title;

    boolean hasReport() {
        return report != null;
    }

    Optional<Path> report() {
        return Optional.ofNullable(report);
    }

    /** Keeps what one student's runs printed. This is done at once, so that a class need not fit in memory. */
    void keep(String student, RunLog log) {
        Path folder = report.resolve(ReportFolder.OUTPUTS).resolve(FileNames.path(student));
        log.printed().forEach((name, bytes) -> {
            AtomicFile.createFolder(folder);
            SafeFiles.replace(
                    folder.resolve(FileNames.path(StudentFileNames.plain(name))),
                    out -> out.write(bytes),
                    StandardOpenOption.WRITE,
                    note -> {});
        });
    }

    /** Before any grading, so that a slip costs no waiting. */
    void check(Path output) {
        if (report == null && (points != null || title != null)) {
            throw new UserError((points != null ? "--points" : "--title") + " applies only with --report");
        }
        if (points != null && !points.matches("\\d{1,6}(\\.\\d{1,2})?")) {
            throw new UserError("--points must be a number such as 100 or 12.5, not " + Echo.quoted(points));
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

    void write(Origin source, List<StudentResult> results, Terminal terminal) {
        if (csv != null) {
            replace(csv, Gradebook.of(results), terminal);
        }
        if (report != null) {
            AtomicFile.createFolder(report);
            AtomicFile.createFolder(report.resolve(ReportFolder.FEEDBACK));
            new ReportFolder(source, new BigDecimal(points == null ? "100" : points), title == null ? TITLE : title)
                    .filesFor(results)
                    .forEach((name, text) -> replace(report.resolve(FileNames.path(name)), text, terminal));
            if (source == Origin.CANVAS && title == null) {
                terminal.report("canvas.csv calls the assignment \"" + TITLE + "\"; --title gives its name in Canvas");
            }
        }
    }

    /** A grader may have corrected the earlier file, so it is kept. */
    static void replace(Path file, String text, Terminal terminal) {
        SafeFiles.replace(file, out -> out.print(text), StandardOpenOption.WRITE, terminal::report);
    }

    private static void checkOutside(Path output, Path target) {
        if (Files.exists(output) && whereItReallyIs(target).startsWith(whereItReallyIs(output))) {
            throw new UserError("nothing is written in OUTPUT; name a place outside it").in(FileNames.show(target));
        }
    }

    /** Through any links, as far as it exists. */
    private static Path whereItReallyIs(Path path) {
        Path absolute = path.toAbsolutePath();
        try {
            return absolute.toRealPath();
        } catch (IOException notThereYet) {
            return whereItReallyIs(absolute.getParent())
                    .resolve(absolute.getFileName())
                    .normalize();
        }
    }
}

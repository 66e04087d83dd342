package lineardom.domination.grading.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import lineardom.console.SafeFiles;
import lineardom.domination.grading.points.Decisions;
import lineardom.domination.grading.points.Grade;
import lineardom.domination.grading.source.RunLog;
import lineardom.io.AtomicFile;
import lineardom.io.Echo;
import lineardom.io.FileNames;
import lineardom.io.UserError;
import lineardom.io.Words;

/**
 * Writes a grading report to its folder. A grader reruns the report often, so a file that is replaced or outdated is
 * never lost, but is kept as {@code NAME~}.
 */
public final class ReportFolder {
    public static final String FEEDBACK = "feedback";
    public static final String OUTPUTS = "outputs";

    private final Path folder;
    private final Consumer<String> notes;
    private final Set<Path> written = new HashSet<>();

    /** Backups in the subfolders are counted instead of being announced one by one, since a class has hundreds. */
    private int studentFilesKept;

    public ReportFolder(Path folder, Consumer<String> notes) {
        this.folder = folder;
        this.notes = notes;
    }

    /** Writes the report, after adding a row to the grader's decisions for each thing that is left to them. */
    public void write(ReportFiles contents, List<Grade> grades, Decisions decisions) {
        AttentionItem.in(grades).forEach(item -> decisions.ask(item.student(), item.file(), item.why()));
        if (decisions.hasGrown() || Files.notExists(folder.resolve(Decisions.FILE))) {
            write(Decisions.FILE, decisions.text().getBytes(UTF_8));
        }
        contents.of(grades, notes).forEach(this::write);
        setAsideTheRest();
    }

    /** Keeps what one student's runs printed, so that a line number in their feedback points at something. */
    public void keep(String student, RunLog log) {
        log.printed()
                .forEach((name, bytes) -> write(OUTPUTS + "/" + student + "/" + StudentFileNames.plain(name), bytes));
    }

    /** Writes one file, whose name is a path relative to the report's folder. */
    public void write(String name, byte[] content) {
        Path file = folder.resolve(FileNames.path(name));
        AtomicFile.createFolder(file.resolveSibling(""));
        SafeFiles.replace(
                file,
                out -> out.write(content),
                StandardOpenOption.WRITE,
                name.contains("/") ? note -> studentFilesKept++ : notes);
        written.add(file);
    }

    /** Sets aside what only an earlier report wrote, so that an outdated file cannot be uploaded by mistake. */
    private void setAsideTheRest() {
        try {
            for (String name : ReportFiles.OPTIONAL) {
                Path file = folder.resolve(name);
                if (isOutdated(file)) {
                    SafeFiles.setAside(file);
                    notes.accept(Echo.name(FileNames.show(file)) + " is from an earlier report, and is kept as " + name
                            + "~");
                }
            }
            for (Path subfolder : List.of(folder.resolve(FEEDBACK), folder.resolve(OUTPUTS))) {
                try (Stream<Path> files = Files.isDirectory(subfolder) ? Files.walk(subfolder, 2) : Stream.empty()) {
                    for (Path file : files.filter(this::isOutdated).toList()) {
                        SafeFiles.setAside(file);
                        studentFilesKept++;
                    }
                }
            }
        } catch (IOException failure) {
            throw UserError.failed("keep a copy", FileNames.show(folder), failure);
        }
        if (studentFilesKept > 0) {
            notes.accept(Words.count(
                            studentFilesKept,
                            "earlier file of feedback or output is",
                            "earlier files of feedback or output are")
                    + " kept as NAME~");
        }
    }

    private boolean isOutdated(Path file) {
        return Files.isRegularFile(file)
                && !written.contains(file)
                && !file.toString().matches("(?s).*~\\d*");
    }
}

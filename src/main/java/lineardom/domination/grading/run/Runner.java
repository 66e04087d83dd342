package lineardom.domination.grading.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import lineardom.domination.grading.expected.KnownGames;
import lineardom.domination.grading.parse.OutputParser;
import lineardom.domination.grading.parse.SurroundingText;
import lineardom.domination.grading.parse.UnparsedBlock;
import lineardom.io.FileNames;
import lineardom.io.TextFiles;
import lineardom.io.TextLines;
import lineardom.io.UserError;

/**
 * Runs a student's program once on one move file, and parses what it printed or wrote to files. Each run has a fresh
 * copy of the submission, so that nothing that one run leaves can affect the next.
 */
record Runner(Workspace workspace, Duration timeout) {
    /** A report keeps this much of each output, so that a program in an endless loop cannot fill the disk. */
    private static final int MOST_BYTES_KEPT = 4 << 20;

    private static final int MOST_FILES_READ = 20;
    private static final int MOST_MESSAGES = 200;

    /** A file's size and modification time, which show whether the run wrote to it. */
    private record Stamp(long size, long modified) {}

    RunResult run(Launch launch, MoveFileCopy moves, KnownGames known) throws IOException {
        workspace.refreshCopy();
        Path folder = workspace.copy().resolve(launch.folder());
        workspace.change(() -> {
            Files.write(folder.resolve(Launch.COMMAND_MOVE_FILE), moves.bytes());
            launch.files().forEach((path, use) -> prepare(path, use, moves));
        });
        Map<Path, Stamp> before = stamps();
        ProcessTree.Exit exit = workspace.execute(
                Toolchain.lineBuffered(launch.command()),
                folder,
                launch.answers().typedFor(moves),
                timeout);
        Map<String, byte[]> kept = new LinkedHashMap<>();
        kept.put("", startOf(workspace.standardOutput()));
        List<String> errors = linesOf(workspace.standardError());
        if (!errors.isEmpty()) {
            String text = workspace.withoutItsPath(new String(startOf(workspace.standardError()), ISO_8859_1));
            kept.put(".stderr", text.getBytes(ISO_8859_1));
        }
        if (exit.bySignal() && errors.isEmpty()) {
            errors.add("(it crashed with exit code " + exit.code() + ")");
        }
        boolean crashed = exit.bySignal() || SurroundingText.of(errors).showsACrash();
        RunResult.Ending ending = exit.timedOut()
                ? RunResult.Ending.TIMED_OUT
                : crashed ? RunResult.Ending.CRASHED : RunResult.Ending.FINISHED;
        List<String> firstLines = startOfText(workspace.standardOutput())
                .lines()
                .limit(MOST_MESSAGES)
                .toList();
        try {
            return new RunResult(
                    outputsWithBoards(before, known, kept), ending, Optional.empty(), errors, firstLines, kept);
        } catch (UserError unreadable) {
            return new RunResult(List.of(), ending, Optional.of(unreadable.getMessage()), errors, firstLines, kept);
        }
    }

    /** Returns the lines of one of the workspace's streams. Of many lines, those in the middle are dropped. */
    List<String> linesOf(Path stream) throws IOException {
        List<String> lines = new ArrayList<>(startOfText(stream).lines().toList());
        if (lines.size() > 2 * MOST_MESSAGES) {
            lines.subList(MOST_MESSAGES, lines.size() - MOST_MESSAGES).clear();
        }
        return lines;
    }

    private String startOfText(Path stream) throws IOException {
        return workspace.withoutItsPath(new String(startOf(stream), UTF_8));
    }

    /**
     * Boards come from standard output or, if that shows no play, from standard error or the files that were written.
     */
    private List<RunResult.Printed> outputsWithBoards(
            Map<Path, Stamp> before, KnownGames known, Map<String, byte[]> kept) throws IOException {
        RunResult.Printed standard = parse(workspace.standardOutput(), RunResult.OUTPUT, known);
        if (showsAPlay(standard)) {
            return List.of(standard);
        }
        List<RunResult.Printed> others = new ArrayList<>();
        withBoards(workspace.standardError(), "the program's standard error", known)
                .ifPresent(others::add);
        Map<Path, Stamp> after = stamps();
        List<Path> written = after.keySet().stream()
                .filter(file -> !after.get(file).equals(before.get(file)))
                .filter(file -> !file.toString().matches(".*\\.(class|pyc|o|dll|exe|json|cache)"))
                .limit(MOST_FILES_READ)
                .toList();
        for (Path file : written) {
            String name = FileNames.show(file.getFileName());
            Optional<RunResult.Printed> output = withBoards(file, "the program's " + name, known);
            if (output.isPresent()) {
                others.add(output.get());
                kept.put("." + name, startOf(file));
            }
        }
        boolean noBetter = standard.parsed().hasBoards() && others.stream().noneMatch(Runner::showsAPlay);
        return others.isEmpty() || noBetter ? List.of(standard) : others;
    }

    private static Optional<RunResult.Printed> withBoards(Path file, String name, KnownGames known) {
        try {
            if (Files.size(file) > TextLines.MAX_BYTES) {
                try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
                    channel.truncate(TextLines.MAX_BYTES);
                }
            }
            return Optional.of(parse(file, name, known))
                    .filter(output -> output.parsed().hasBoards()
                            || output.parsed().hasUnparsed(UnparsedBlock.Kind.ROWS_OF_MARKS));
        } catch (IOException | UserError notText) {
            return Optional.empty();
        }
    }

    private static RunResult.Printed parse(Path file, String name, KnownGames known) throws IOException {
        try (TextLines lines = TextFiles.typed(Files.newInputStream(file), name)) {
            return new RunResult.Printed(name, OutputParser.parse(lines, known));
        }
    }

    private static boolean showsAPlay(RunResult.Printed output) {
        return output.parsed().games().stream().anyMatch(game -> !game.played().isEmpty());
    }

    /**
     * Writes the move file at the path, or deletes a saved output there that the program might print or add to. The
     * path comes from the student's source, so nothing is touched if it leads out of the workspace.
     */
    private void prepare(Path path, Launch.Use use, MoveFileCopy moves) {
        Path file = workspace.copy().resolve(path).normalize();
        try {
            if (file.startsWith(workspace.outerFolder())) {
                Files.createDirectories(file.getParent());
                if (use == Launch.Use.OUTPUT) {
                    Files.deleteIfExists(file);
                } else {
                    Files.write(file, moves.bytes());
                }
            }
        } catch (IOException noPlaceForAFile) {
            // The string only looked like a file's name. The move file is still offered under its other names.
            return;
        }
    }

    private Map<Path, Stamp> stamps() throws IOException {
        Map<Path, Stamp> stamps = new TreeMap<>();
        Files.walkFileTree(workspace.outerFolder(), new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (attributes.isRegularFile()) {
                    stamps.put(
                            file,
                            new Stamp(
                                    attributes.size(),
                                    attributes.lastModifiedTime().to(TimeUnit.NANOSECONDS)));
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path lockedByTheProgram, IOException failure) {
                return FileVisitResult.CONTINUE;
            }
        });
        return stamps;
    }

    private static byte[] startOf(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(MOST_BYTES_KEPT);
        }
    }
}

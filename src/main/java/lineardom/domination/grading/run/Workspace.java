package lineardom.domination.grading.run;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;

/**
 * The temporary folder in which one student's program is built and run. Closing it, or Ctrl-C, kills the program and
 * deletes the folder. It is not a sandbox: the program runs with the grader's own rights.
 */
final class Workspace implements AutoCloseable {
    private final Thread onCtrlC = new Thread(this::cleanUp);
    private Path scratch;
    private ProcessTree running;
    private boolean closed;

    /** Work on the workspace's files. */
    @FunctionalInterface
    interface FileWork {
        void run() throws IOException;
    }

    Workspace() throws IOException {
        try {
            Runtime.getRuntime().addShutdownHook(onCtrlC);
        } catch (IllegalStateException alreadyLeaving) {
            waitForTheExit();
        }
        change(() -> {
            scratch = Files.createTempDirectory("lineardom-").toRealPath();
            Files.createDirectory(original());
            Files.createDirectory(scratch.resolve("tmp"));
        });
    }

    /** Returns the submission as it was handed in, with what has been built from it. The program runs in a copy. */
    Path original() {
        return scratch.resolve("original");
    }

    /** A run's copy lies some levels down in this folder, so that a name like {@code ../../input.txt} stays in it. */
    Path outerFolder() {
        return scratch.resolve("run");
    }

    Path copy() {
        return outerFolder().resolve("a/b/c/work");
    }

    Path standardOutput() {
        return scratch.resolve("stdout");
    }

    Path standardError() {
        return scratch.resolve("stderr");
    }

    /** Replaces the copy, and all that the last run left, with the original. */
    void refreshCopy() throws IOException {
        change(() -> {
            remove(outerFolder());
            Files.createDirectories(copy().getParent());
            try (Stream<Path> files = Files.walk(original())) {
                for (Path file : files.toList()) {
                    Path target = copy().resolve(original().relativize(file));
                    Files.copy(file, target, LinkOption.NOFOLLOW_LINKS, StandardCopyOption.COPY_ATTRIBUTES);
                }
            }
        });
    }

    /** Files are changed only through this, so that none is created while Ctrl-C is removing them. */
    void change(FileWork work) throws IOException {
        synchronized (this) {
            if (!closed) {
                work.run();
                return;
            }
        }
        waitForTheExit();
    }

    /** Runs a command to its end or its time limit. What it prints replaces what the last command printed. */
    ProcessTree.Exit execute(List<String> command, Path folder, byte[] input, Duration limit) throws IOException {
        change(() -> {
            ProcessBuilder builder = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectInput(Files.write(scratch.resolve("stdin"), input).toFile());
            builder.environment().putAll(Toolchain.environment(scratch.resolve("tmp")));
            running = new ProcessTree(builder, standardOutput(), standardError());
        });
        ProcessTree.Exit exit = running.waitFor(limit);
        change(() -> running = null);
        return exit;
    }

    /** The temporary folder has another name each time, which would make the same error read differently. */
    String withoutItsPath(String text) {
        return text.replace(copy() + File.separator, "").replace(original() + File.separator, "");
    }

    @Override
    public void close() {
        cleanUp();
        try {
            Runtime.getRuntime().removeShutdownHook(onCtrlC);
        } catch (IllegalStateException alreadyLeaving) {
            waitForTheExit();
        }
    }

    private synchronized void cleanUp() {
        closed = true;
        if (running != null) {
            running.end();
        }
        if (scratch != null) {
            remove(scratch);
        }
    }

    /** Blocks for ever, so that nothing is run or graded after Ctrl-C. Java exits when the shutdown hook is done. */
    private static void waitForTheExit() {
        new Semaphore(0).acquireUninterruptibly();
    }

    /** Deletes a tree without following links, and first restores permissions that the program may have removed. */
    private static void remove(Path path) {
        try {
            if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
                path.toFile().setReadable(true);
                path.toFile().setWritable(true);
                path.toFile().setExecutable(true);
                try (Stream<Path> entries = Files.list(path)) {
                    entries.toList().forEach(Workspace::remove);
                }
            }
            Files.deleteIfExists(path);
        } catch (IOException notOursToRemove) {
            // A container may have written the file as root. Failing to remove it must not fail the student.
            return;
        }
    }
}

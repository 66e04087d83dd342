package lineardom.domination.grading.source;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import lineardom.io.TextLines;

/** One run of a student's program, in a folder of its own. Closing it, or Ctrl-C, leaves no process and no file. */
final class Run implements AutoCloseable {
    /** The plain name of the move file's copy, which is all that is ever put into the command. */
    private static final String MOVES = "lineardom_moves.txt";

    private static final int POLL_MILLIS = 50;

    /** A shell gives a death by signal as this much more than the signal's number. */
    private static final int SIGNALLED = 128;

    private final Thread onCtrlC = new Thread(this::cleanUp);
    private Path scratch;
    private ProcessTree processes;
    private boolean over;
    private volatile boolean flooded;

    /** Puts a student's files into a folder. */
    @FunctionalInterface
    interface Copier {
        void copyInto(Path folder) throws IOException;
    }

    /** Runs the command, with {@code {}} standing for a copy of the move file. */
    OutputText.Kind of(String command, Copier submission, byte[] moves, Duration timeout) throws IOException {
        Process shell = start(command.replace("{}", MOVES), submission, moves);
        Thread keeper = new Thread(() -> keep(shell.getInputStream()));
        keeper.setDaemon(true);
        keeper.start();
        long due = System.nanoTime() + timeout.toNanos();
        try {
            while (!shell.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS) && !flooded && System.nanoTime() - due < 0) {
                processes.look();
            }
            boolean ended = !shell.isAlive();
            processes.end();
            keeper.join(timeout.toMillis());
            stopIfOver();
            if (!ended || flooded) {
                return OutputText.Kind.TIMED_OUT_RUN;
            }
            return shell.exitValue() > SIGNALLED && shell.exitValue() < SIGNALLED + 32
                    ? OutputText.Kind.CRASHED_RUN
                    : OutputText.Kind.RUN;
        } catch (InterruptedException stopped) {
            throw new IOException("the run was interrupted", stopped);
        }
    }

    /** What it printed, on both streams. */
    Path output() {
        return scratch.resolve("output");
    }

    @Override
    public void close() {
        cleanUp();
        try {
            Runtime.getRuntime().removeShutdownHook(onCtrlC);
        } catch (IllegalStateException alreadyLeaving) {
            waitForTheEnd();
        }
    }

    private synchronized Process start(String command, Copier submission, byte[] moves) throws IOException {
        try {
            Runtime.getRuntime().addShutdownHook(onCtrlC);
        } catch (IllegalStateException alreadyLeaving) {
            waitForTheEnd();
        }
        scratch = Files.createTempDirectory("lineardom-");
        Path copy = Files.createDirectory(scratch.resolve("work"));
        Files.createFile(output());
        submission.copyInto(copy);
        Files.write(copy.resolve(MOVES), moves);
        List<String> shell =
                File.separatorChar == '/' ? List.of("/bin/sh", "-c", command) : List.of("cmd", "/c", command);
        ProcessBuilder builder =
                new ProcessBuilder(shell).directory(copy.toFile()).redirectErrorStream(true);
        builder.environment()
                .put("TMPDIR", Files.createDirectory(scratch.resolve("tmp")).toString());
        processes = new ProcessTree(builder);
        return processes.shell();
    }

    private void keep(InputStream printed) {
        byte[] piece = new byte[1 << 16];
        try (printed;
                OutputStream file = Files.newOutputStream(output(), StandardOpenOption.WRITE)) {
            int room = TextLines.MAX_BYTES;
            for (int read = printed.read(piece); read >= 0 && !flooded; read = printed.read(piece)) {
                file.write(piece, 0, Math.min(room, read));
                room -= read;
                flooded = room < 0;
            }
        } catch (IOException endedMeanwhile) {
            return;
        }
    }

    private void stopIfOver() {
        boolean stopped;
        synchronized (this) {
            stopped = over;
        }
        if (stopped) {
            waitForTheEnd();
        }
    }

    private synchronized void cleanUp() {
        over = true;
        if (processes != null) {
            processes.end();
        }
        if (scratch != null) {
            remove(scratch);
        }
    }

    /** After Ctrl-C nothing more may be run, or written as a mark. Java ends when the clean-up is done. */
    private static void waitForTheEnd() {
        new Semaphore(0).acquireUninterruptibly();
    }

    /** Follows no link, and opens any folder that the program has locked. */
    private static void remove(Path path) {
        try {
            if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
                path.toFile().setReadable(true);
                path.toFile().setWritable(true);
                path.toFile().setExecutable(true);
                try (Stream<Path> entries = Files.list(path)) {
                    entries.toList().forEach(Run::remove);
                }
            }
            Files.deleteIfExists(path);
        } catch (IOException notOursToRemove) {
            // Such as what a container wrote as root. It must not cost the student their mark.
            return;
        }
    }
}

package lineardom.domination.grading.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import lineardom.io.TextLines;

/**
 * Runs a student's program within limits on time and output, and then kills it and every process that it started. An
 * orphaned child is no longer listed as a descendant, so each process also inherits a token in its environment, by
 * which it can be found on Linux.
 */
final class ProcessTree {
    private static final String VARIABLE = "LINEARDOM_RUN";
    private static final int POLL_MILLIS = 50;

    /** A program may start children while they are being killed, so killing is repeated up to this many times. */
    private static final int MOST_ROUNDS = 100;

    private static final long BETWEEN_ROUNDS_NANOS = 5_000_000;

    /** A child that could not be found may hold a stream open, so the wait for the rest of the output is limited. */
    private static final int LAST_OUTPUT_MILLIS = 2000;

    private final String token = UUID.randomUUID().toString();
    private final Process root;
    private final List<Thread> copiers;
    private final Set<ProcessHandle> members = new HashSet<>();
    private boolean ended;
    private volatile boolean outputTooLarge;

    /**
     * How a process ended.
     *
     * @param timedOut whether it had to be ended, because of its time limit or the size of its output
     */
    record Exit(int code, boolean timedOut) {
        /** A death by a signal is reported as this much more than the signal's number. */
        private static final int SIGNALLED = 128;

        private static final int SIGNALS = 32;

        boolean bySignal() {
            return !timedOut && code > SIGNALLED && code < SIGNALLED + SIGNALS;
        }
    }

    /** Starts the process. Its two streams are kept apart, since one can land in the middle of the other's row. */
    ProcessTree(ProcessBuilder builder, Path output, Path errors) throws IOException {
        builder.environment().put(VARIABLE, token);
        Files.write(output, new byte[0]);
        Files.write(errors, new byte[0]);
        this.root = builder.start();
        this.copiers = List.of(copier(root.getInputStream(), output), copier(root.getErrorStream(), errors));
    }

    /** Waits until the process ends or passes a limit, and then ends all that it started. */
    Exit waitFor(Duration limit) throws IOException {
        long due = System.nanoTime() + limit.toNanos();
        try {
            while (!root.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)
                    && !outputTooLarge
                    && System.nanoTime() - due < 0) {
                noteDescendants();
            }
            boolean finished = !root.isAlive();
            end();
            for (Thread copier : copiers) {
                copier.join(LAST_OUTPUT_MILLIS);
            }
            return new Exit(finished ? root.exitValue() : -1, !finished || outputTooLarge);
        } catch (InterruptedException stopped) {
            throw new IOException("the run was interrupted", stopped);
        }
    }

    synchronized void end() {
        noteDescendants();
        members.add(root.toHandle());
        for (int round = 0; round < MOST_ROUNDS && !ended; round++) {
            members.forEach(ProcessHandle::destroyForcibly);
            List<ProcessHandle> left =
                    ProcessHandle.allProcesses().filter(this::hasTheToken).toList();
            members.clear();
            members.addAll(left);
            ended = left.isEmpty();
            LockSupport.parkNanos(round == 0 ? 0 : BETWEEN_ROUNDS_NANOS);
        }
    }

    private synchronized void noteDescendants() {
        if (root.isAlive()) {
            root.descendants().forEach(members::add);
        }
    }

    private Thread copier(InputStream printed, Path target) {
        Thread copier = new Thread(() -> copy(printed, target));
        copier.setDaemon(true);
        copier.start();
        return copier;
    }

    private void copy(InputStream printed, Path target) {
        byte[] piece = new byte[1 << 16];
        try (printed;
                OutputStream file = Files.newOutputStream(target, StandardOpenOption.WRITE)) {
            int room = TextLines.MAX_BYTES;
            for (int read = printed.read(piece); read >= 0 && room >= 0; read = printed.read(piece)) {
                file.write(piece, 0, Math.min(room, read));
                room -= read;
                if (room < 0) {
                    outputTooLarge = true;
                }
            }
        } catch (IOException endedMeanwhile) {
            return;
        }
    }

    private boolean hasTheToken(ProcessHandle process) {
        try {
            return Files.readString(Path.of("/proc/" + process.pid() + "/environ"), ISO_8859_1)
                    .contains(VARIABLE + "=" + token);
        } catch (IOException goneOrNotOurs) {
            return false;
        }
    }
}

package lineardom.domination.grading.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;

/**
 * A shell and all that it has started. A child whose parent has ended is nobody's descendant, so each also inherits a
 * token in its environment, by which Linux lets it be found.
 */
final class ProcessTree {
    private static final String VARIABLE = "LINEARDOM_RUN";

    /** A program may start children as fast as they are ended, but not for ever. */
    private static final int MOST_ROUNDS = 100;

    private static final long BETWEEN_ROUNDS_NANOS = 5_000_000;

    private final String token = UUID.randomUUID().toString();
    private final Process shell;
    private final Set<ProcessHandle> members = new HashSet<>();
    private boolean ended;

    /** Starts the shell, with nothing to read. */
    ProcessTree(ProcessBuilder builder) throws IOException {
        builder.environment().put(VARIABLE, token);
        this.shell = builder.start();
        shell.getOutputStream().close();
    }

    Process shell() {
        return shell;
    }

    /** Notes the descendants while they still are that. */
    synchronized void look() {
        if (shell.isAlive()) {
            shell.descendants().forEach(members::add);
        }
    }

    synchronized void end() {
        look();
        members.add(shell.toHandle());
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

    private boolean hasTheToken(ProcessHandle process) {
        try {
            return Files.readString(Path.of("/proc/" + process.pid() + "/environ"), ISO_8859_1)
                    .contains(VARIABLE + "=" + token);
        } catch (IOException goneOrNotOurs) {
            return false;
        }
    }
}

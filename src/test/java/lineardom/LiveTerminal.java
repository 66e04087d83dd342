package lineardom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;

/** Runs the program as at a terminal, a line at a time, so that a test can read each answer before it types again. */
public final class LiveTerminal {
    private final BlockingQueue<byte[]> typed = new LinkedBlockingQueue<>();
    private final Semaphore waiting = new Semaphore(0);
    private final ByteArrayOutputStream screen = new ByteArrayOutputStream();
    private volatile boolean ended;
    private final String opening;

    public LiveTerminal(Path folder, Object... args) {
        Thread program = new Thread(() -> {
            Launcher.run(
                    Run.terminal(folder, new Keys(), screen, screen, true),
                    Stream.of(args).map(String::valueOf).toArray(String[]::new));
            ended = true;
            waiting.release();
        });
        program.setDaemon(true);
        program.start();
        opening = answer();
    }

    /** What was shown before anything was typed. */
    public String opening() {
        return opening;
    }

    /** Returns all that is shown, on either stream, until the program waits again or ends. */
    public String type(String line) {
        assertFalse(ended, "the program has ended");
        typed.add((line + "\n").getBytes(UTF_8));
        return answer();
    }

    /** Ends the input, so that no game is left waiting to be saved when the tests end. */
    public void hangUp() {
        while (!ended) {
            typed.add(new byte[0]);
            answer();
        }
    }

    public boolean hasEnded() {
        return ended;
    }

    private String answer() {
        waiting.acquireUninterruptibly();
        String shown = screen.toString(UTF_8).replaceAll("\033\\[[0-9;]*m", "");
        screen.reset();
        assertFalse(shown.contains(Failures.BUG), shown);
        return shown;
    }

    private final class Keys extends InputStream {
        private InputStream line = InputStream.nullInputStream();

        @Override
        public int read() throws IOException {
            if (line.available() == 0) {
                waiting.release();
                try {
                    line = new ByteArrayInputStream(typed.take());
                } catch (InterruptedException stopped) {
                    throw new IOException(stopped);
                }
            }
            return line.read();
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            int key = read();
            into[offset] = (byte) key;
            return key < 0 ? -1 : 1;
        }
    }
}

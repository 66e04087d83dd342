package lineardom.console;

import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import lineardom.io.Output;
import lineardom.io.TextFiles;
import lineardom.io.TextLines;

/** The standard streams. Results go to {@link #out}; prompts, notes and errors go to standard error. */
public class Terminal {
    static final String PREFIX = "lineardom: ";
    private static final String INPUT_NAME = "standard input";

    private final InputStream in;
    private final Output out;
    private final Output err;
    private Keyboard keyboard;

    public Terminal(InputStream in, OutputStream out, OutputStream err) {
        this.in = in;
        this.out = new Output(out, "standard output");
        this.err = new Output(err, "standard error");
    }

    /** Tests override this to stand in for a terminal or a pipe. */
    protected boolean reaches(Screen stream) {
        return stream.isTerminal();
    }

    public Output out() {
        return out;
    }

    public Keyboard keyboard() {
        if (keyboard == null) {
            keyboard = new Keyboard(this, TextFiles.typed(in, INPUT_NAME));
        }
        return keyboard;
    }

    /** A file named on the command line, where {@code -} is standard input. */
    public TextLines read(Path file) {
        return isStandardInput(file) ? TextFiles.typed(in, INPUT_NAME) : TextFiles.open(file);
    }

    public static boolean isStandardInput(Path file) {
        return "-".equals(file.toString());
    }

    /** A line for the person at the keyboard. */
    public void say(String text) {
        prompt(text + "\n");
    }

    /** An error or a remark about a file, in the one form that they all take. */
    public void report(String message) {
        say(PREFIX + message.replace("\n", "\n" + PREFIX));
    }

    void prompt(String text) {
        // Results first, so that the two streams stay in order on one screen.
        out.flush();
        err.print(text);
        err.flush();
    }
}

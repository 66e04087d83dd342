package lineardom.console;

import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import lineardom.io.ClosedPipe;
import lineardom.io.FileNames;
import lineardom.io.Output;
import lineardom.io.TextFiles;
import lineardom.io.TextLines;
import lineardom.io.UserError;

/**
 * Holds the three standard streams, whether they are a real terminal, pipes or files. Every command does its console
 * input and output through it, so that tests can supply streams of their own. Results go to {@link #out}. Prompts,
 * notes and errors go to standard error, so that redirected results stay clean.
 */
public class Terminal {
    static final String PREFIX = "lineardom: ";
    private static final String INPUT_NAME = "standard input";

    private final InputStream in;
    private final Output out;
    private Output err;
    private Keyboard keyboard;

    public Terminal(InputStream in, OutputStream out, OutputStream err) {
        this.in = in;
        this.out = new Output(out, "standard output");
        this.err = new Output(err, "standard error");
    }

    /** Tells whether the stream is a terminal. Tests override this to imitate a terminal or a pipe. */
    protected boolean reaches(Screen stream) {
        return stream.isTerminal();
    }

    /** Returns the folder for unnamed saves and for the load menu. Tests override this. */
    protected Path folder() {
        return Path.of("");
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

    /** Opens a text file named on the command line, where {@code -} is standard input. */
    public TextLines read(Path file) {
        return isStandardInput(file) ? TextFiles.typed(in, INPUT_NAME) : TextFiles.open(file);
    }

    /** Opens a file named on the command line as bytes, where {@code -} is standard input. */
    public InputStream bytesOf(Path file) {
        return isStandardInput(file) ? in : FileNames.open(file);
    }

    public static String nameOf(Path file) {
        return isStandardInput(file) ? INPUT_NAME : FileNames.show(file);
    }

    public static boolean isStandardInput(Path file) {
        return "-".equals(file.toString());
    }

    /** Prints a line for the person at the keyboard, on standard error. */
    public void say(String text) {
        prompt((keyboard == null ? text : keyboard.fitted(text)) + "\n");
    }

    /** Prints an error or a warning on standard error, with the program's name before each line. */
    public void report(String message) {
        say(PREFIX + message.replace("\n", "\n" + PREFIX));
    }

    /** Tells whether a person both types at a terminal and reads the results there. */
    public boolean isWatched() {
        return reaches(Screen.INPUT) && reaches(Screen.OUTPUT);
    }

    /** Tells whether the results go to a terminal, and not to a pipe or a file. */
    public boolean showsResults() {
        return reaches(Screen.OUTPUT);
    }

    /** Tells whether JLine can be used. It needs the process's own input and standard error to be a terminal. */
    boolean hasLineEditing() {
        return in == System.in && reaches(Screen.INPUT) && reaches(Screen.ERRORS);
    }

    /** Prints on standard error, with no line end. */
    void prompt(String text) {
        // Results are flushed first, so that the two streams stay in order on one screen.
        out.flush();
        promptAtOnce(text);
    }

    /**
     * Prints on standard error without flushing standard output, which may be what has failed. If standard error fails
     * too, it is discarded from then on, and the work continues.
     */
    synchronized void promptAtOnce(String text) {
        try {
            err.print(text);
            err.flush();
        } catch (ClosedPipe | UserError closed) {
            err = new Output(OutputStream.nullOutputStream(), "nowhere");
        }
    }
}

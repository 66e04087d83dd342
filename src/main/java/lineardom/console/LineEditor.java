package lineardom.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOError;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jline.reader.Candidate;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.LineReaderImpl;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.Terminal.Signal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.InfoCmp.Capability;

/**
 * Reads lines on a real terminal with the JLine library, which provides arrow keys, history and Tab completion. It also
 * handles Ctrl-C, Ctrl-Z and the resizing of the window. JLine is slow to load, so only this class starts it.
 */
final class LineEditor {
    /** This is the exit code that shells expect after Ctrl-C. */
    private static final int INTERRUPTED = 130;

    /** A Tab that is followed by a key within this time is part of pasted text, and does not ask for completion. */
    private static final long PASTE_MILLIS = 5;

    /**
     * JLine logs its fallbacks with stack traces, so its logger is turned off. It is held here because a logger that is
     * garbage-collected forgets its level.
     */
    private static final Logger LOG = Logger.getLogger("org.jline");

    private final LineReaderImpl reader;

    /**
     * Sets up editing on the terminal.
     *
     * @param completions gives what Tab offers for the line typed so far
     * @param resized gives the text to draw again, if any, when the window is resized
     * @param stopsWork is called on Ctrl-C away from the prompt, and tells whether that cancelled some work
     */
    LineEditor(
            Terminal terminal,
            Function<TypedSoFar, List<String>> completions,
            Supplier<Optional<String>> resized,
            BooleanSupplier stopsWork) {
        reader = new LineReaderImpl(terminal, null, null) {
            @Override
            protected void handleSignal(Signal signal) {
                super.handleSignal(signal);
                if (signal == Signal.WINCH) {
                    resized.get().ifPresent(this::printAbove);
                } else if (signal == Signal.CONT) {
                    allowSignals(terminal);
                }
            }

            @Override
            protected boolean expandOrComplete() {
                return peekCharacter(PASTE_MILLIS) >= 0 ? selfInsert() : super.expandOrComplete();
            }
        };
        reader.getWidgets().put(LineReader.CALLBACK_INIT, () -> allowSignals(terminal));
        // A Power Grid bid of "up to N" is secret, so the up arrow must not show it to the next player.
        reader.setVariable(LineReader.HISTORY_IGNORE, "*up to *:*Up to *:*UP TO *");
        reader.setParser((line, cursor, context) -> TypedSoFar.of(line, cursor));
        reader.setCompleter((unused, line, candidates) -> {
            for (String word : completions.apply((TypedSoFar) line)) {
                // JLine adds a space after a complete word, which is wanted only after a command.
                boolean isCommand = line.wordIndex() == 0 && !word.matches(".*[./].*");
                candidates.add(new Candidate(word, word, null, null, null, null, isCommand));
            }
        });
        reader.option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .option(LineReader.Option.CASE_INSENSITIVE, true)
                .option(LineReader.Option.INSERT_TAB, false)
                .option(LineReader.Option.BRACKETED_PASTE, false);
        // JLine would otherwise let Ctrl-C during a search end the program without its shutdown hooks, which save.
        terminal.handle(Signal.INT, signal -> {
            if (!stopsWork.getAsBoolean()) {
                System.exit(INTERRUPTED);
            }
        });
    }

    /**
     * Opens the system's terminal. It returns nothing if its type or size is unknown, and input is then read plainly.
     */
    static Optional<Terminal> systemTerminal() {
        LOG.setLevel(Level.OFF);
        try {
            // The program's other output is UTF-8 too. Probing the terminal for grapheme support would swallow whatever
            // is typed meanwhile.
            Terminal terminal = TerminalBuilder.builder()
                    .systemOutput(TerminalBuilder.SystemOutput.SysErr)
                    .encoding(UTF_8)
                    .stdinEncoding(UTF_8)
                    .stdoutEncoding(UTF_8)
                    .stderrEncoding(UTF_8)
                    .graphemeCluster(false)
                    .dumb(false)
                    .build();
            if (terminal.getSize().getColumns() > 0 && !terminal.getType().startsWith(Terminal.TYPE_DUMB)) {
                return Optional.of(terminal);
            }
            terminal.close();
            return Optional.empty();
        } catch (IOException | IllegalStateException none) {
            return Optional.empty();
        }
    }

    /**
     * Reads a line. It returns nothing on Ctrl-D or Ctrl-C, or when the terminal has gone or been closed at shutdown.
     */
    Optional<String> read(String prompt) {
        try {
            // To JLine a percent sign in a prompt begins a placeholder.
            return Optional.of(reader.readLine(prompt.replace("%", "%%")));
        } catch (EndOfFileException
                | UserInterruptException
                | IOError
                | IllegalStateException
                | UncheckedIOException ended) {
            return Optional.empty();
        }
    }

    Window window() {
        try {
            Size size = reader.getTerminal().getSize();
            return new Window(size.getColumns(), size.getRows());
        } catch (IOError | IllegalStateException closed) {
            return Window.SMALLEST;
        }
    }

    boolean canClear() {
        return reader.getTerminal().getStringCapability(Capability.clear_screen) != null;
    }

    /** Turns the signal keys back on, which JLine's raw mode turns off, so that Ctrl-Z can suspend the program. */
    private static boolean allowSignals(Terminal terminal) {
        Attributes attributes = terminal.getAttributes();
        attributes.setLocalFlag(Attributes.LocalFlag.ISIG, true);
        terminal.setAttributes(attributes);
        return true;
    }
}

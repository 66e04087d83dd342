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

/** Reads lines on a real terminal, with arrow keys, history and Tab. Nothing else loads JLine. */
final class LineEditor {
    private static final int INTERRUPTED = 130;

    /** Keys that follow a Tab as closely as this were pasted. */
    private static final long PASTE_MILLIS = 5;

    /** JLine logs its fallbacks with stack traces. A logger that nobody holds forgets its level. */
    private static final Logger LOG = Logger.getLogger("org.jline");

    private final LineReaderImpl reader;

    /**
     * The first is given a line as far as it is typed, and says what Tab offers. The second runs when the window is
     * resized. The third is told of a Ctrl-C away from the prompt, and says whether that stopped some work.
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
        // At a shared keyboard, the up arrow must not tell the next player how far somebody will bid.
        reader.setVariable(LineReader.HISTORY_IGNORE, "*up to *:*Up to *:*UP TO *");
        reader.setParser((line, cursor, context) -> TypedSoFar.of(line, cursor));
        reader.setCompleter((unused, line, candidates) -> completions
                .apply((TypedSoFar) line)
                .forEach(word -> candidates.add(new Candidate(
                        word, word, null, null, null, null, line.wordIndex() == 0 && !word.matches(".*[./].*")))));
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

    /** Empty where the terminal is of no known kind or size, which is left to plain typing. */
    static Optional<Terminal> systemTerminal() {
        LOG.setLevel(Level.OFF);
        try {
            // All else on the screen is UTF-8. Asking the terminal about graphemes swallows what is typed meanwhile.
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

    /** Empty on Ctrl-D or Ctrl-C, or when the terminal has gone or JLine's own shutdown has closed it. */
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

    /** JLine's raw mode turns off the keys that send signals, and only the system's own Ctrl-Z can suspend. */
    private static boolean allowSignals(Terminal terminal) {
        Attributes attributes = terminal.getAttributes();
        attributes.setLocalFlag(Attributes.LocalFlag.ISIG, true);
        terminal.setAttributes(attributes);
        return true;
    }
}

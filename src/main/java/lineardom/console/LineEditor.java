package lineardom.console;

import java.io.IOError;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import lineardom.io.UserError;
import org.jline.reader.Candidate;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.LineReaderImpl;
import org.jline.terminal.Terminal.Signal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.InfoCmp.Capability;

/** Reads lines on a real terminal, with arrow keys, history and Tab. Nothing else loads JLine. */
final class LineEditor {
    private static final int INTERRUPTED = 130;

    private final LineReaderImpl reader;

    /**
     * The first is given a line as far as it is typed, and says what Tab offers. The second runs when the window is
     * resized.
     */
    LineEditor(Function<TypedSoFar, List<String>> completions, Supplier<Optional<String>> resized) {
        try {
            reader =
                    new LineReaderImpl(TerminalBuilder.builder()
                            .systemOutput(TerminalBuilder.SystemOutput.SysErr)
                            .dumb(true)
                            .build()) {
                        @Override
                        protected void handleSignal(Signal signal) {
                            super.handleSignal(signal);
                            if (signal == Signal.WINCH) {
                                resized.get().ifPresent(this::printAbove);
                            }
                        }
                    };
        } catch (IOException failure) {
            throw UserError.failed("read", "the terminal", failure);
        }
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
        reader.getTerminal().handle(Signal.INT, signal -> System.exit(INTERRUPTED));
    }

    /** Empty on Ctrl-D or Ctrl-C, or when the terminal has gone. */
    Optional<String> read(String prompt) {
        try {
            // To JLine a percent sign in a prompt begins a placeholder.
            return Optional.of(reader.readLine(prompt.replace("%", "%%")));
        } catch (EndOfFileException | UserInterruptException | IOError ended) {
            return Optional.empty();
        }
    }

    Window window() {
        return new Window(
                reader.getTerminal().getSize().getColumns(),
                reader.getTerminal().getSize().getRows());
    }

    boolean canClear() {
        return reader.getTerminal().getStringCapability(Capability.clear_screen) != null;
    }
}

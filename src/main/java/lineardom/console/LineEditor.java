package lineardom.console;

import java.io.IOError;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import lineardom.io.UserError;
import org.jline.reader.Candidate;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal.Signal;
import org.jline.terminal.TerminalBuilder;

/** Reads lines on a real terminal, with arrow keys, history and Tab. Nothing else loads JLine. */
final class LineEditor {
    private static final int INTERRUPTED = 130;

    private final LineReader reader;

    /** The function gives what Tab offers for a line as far as it is typed. */
    LineEditor(Function<TypedSoFar, List<String>> completions) {
        try {
            reader = LineReaderBuilder.builder()
                    .terminal(TerminalBuilder.builder()
                            .systemOutput(TerminalBuilder.SystemOutput.SysErr)
                            .dumb(true)
                            .build())
                    .parser((line, cursor, context) -> TypedSoFar.of(line, cursor))
                    .completer((unused, line, candidates) -> completions
                            .apply((TypedSoFar) line)
                            .forEach(word -> candidates.add(new Candidate(
                                    word,
                                    word,
                                    null,
                                    null,
                                    null,
                                    null,
                                    line.wordIndex() == 0 && !word.matches(".*[./].*")))))
                    .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                    .option(LineReader.Option.CASE_INSENSITIVE, true)
                    .option(LineReader.Option.INSERT_TAB, false)
                    .option(LineReader.Option.BRACKETED_PASTE, false)
                    .build();
        } catch (IOException failure) {
            throw UserError.failed("read", "the terminal", failure);
        }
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

    int width() {
        return reader.getTerminal().getSize().getColumns();
    }
}

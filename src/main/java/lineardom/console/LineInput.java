package lineardom.console;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import lineardom.io.Columns;
import lineardom.io.TextLines;

/**
 * Shows prompts and reads lines for the {@link Keyboard}: through a {@link LineEditor} on a real terminal, and from the
 * plain input stream anywhere else.
 */
final class LineInput {
    private static final String CLEAR_SCREEN = "\033[H\033[2J";

    private final Terminal terminal;
    private final TextLines lines;
    private final boolean interactive;
    private final StoppableWork work;
    private Function<String, List<String>> completions = verb -> List.of();
    private boolean completesFileNames;
    private Optional<LineEditor> editor = Optional.empty();
    private boolean triedToOpenEditor;

    /** This is drawn again if the window is resized, which is signalled on another thread. */
    private volatile Optional<Supplier<String>> fullScreenText = Optional.empty();

    /** This is a line that one question could not use and the next will read, or null. */
    private String handedBack;

    private boolean ended;

    LineInput(Terminal terminal, TextLines lines, boolean interactive, StoppableWork work) {
        this.terminal = terminal;
        this.lines = lines;
        this.interactive = interactive;
        this.work = work;
    }

    Optional<String> ask(String prompt) {
        if (handedBack != null || ended) {
            Optional<String> line = Optional.ofNullable(handedBack);
            handedBack = null;
            return line;
        }
        Optional<String> line = editor().isPresent() ? readEdited(prompt) : readPlain(prompt);
        ended = line.isEmpty();
        fullScreenText = Optional.empty();
        return line;
    }

    /** Reads a line, but leaves out the prompt if the line is already waiting, as it is when a file is piped in. */
    Optional<String> askIfIdle(Supplier<String> prompt) {
        terminal.out().flush();
        if (handedBack != null || editor().isPresent() || !lines.isWaiting()) {
            return ask(prompt.get());
        }
        try {
            return Optional.ofNullable(lines.readLine());
        } catch (TextLines.BadLine bad) {
            terminal.report(bad.getMessage());
            return Optional.of("");
        }
    }

    void handBack(String line) {
        handedBack = line;
    }

    /** Tells whether the input has ended, or the player typed {@code quit} in answer to a question. */
    boolean isLeaving() {
        return ended || "quit".equalsIgnoreCase(handedBack);
    }

    String fitted(String text) {
        return interactive
                ? Columns.wrapped(
                        text,
                        editor.map(LineEditor::window).orElse(Window.SMALLEST).columns())
                : text;
    }

    Window window() {
        return editor().map(LineEditor::window).orElse(Window.SMALLEST);
    }

    void fillScreen(Supplier<String> text) {
        fullScreenText = Optional.of(
                () -> (editor().filter(LineEditor::canClear).isPresent() ? CLEAR_SCREEN : "\n") + text.get() + "\n");
        terminal.prompt(fullScreenText.get().get());
    }

    void completeWith(Function<String, List<String>> words) {
        completions = words;
    }

    void completeFileNames(boolean on) {
        completesFileNames = on;
    }

    /** Returns the line editor, if there is a real terminal. It is opened on first use, since JLine is slow to load. */
    private Optional<LineEditor> editor() {
        if (!triedToOpenEditor && terminal.hasLineEditing()) {
            editor = LineEditor.systemTerminal()
                    .map(found -> new LineEditor(
                            found,
                            line -> completesFileNames || "save".equals(line.verb())
                                    ? line.files()
                                    : completions.apply(line.verb()),
                            () -> fullScreenText.map(Supplier::get),
                            work::stop));
        }
        triedToOpenEditor = true;
        return editor;
    }

    private Optional<String> readEdited(String prompt) {
        String text = fitted(prompt);
        // JLine redraws its prompt while the player edits, so it is given only the last line.
        int last = text.lastIndexOf('\n') + 1;
        terminal.prompt(text.substring(0, last));
        return editor.orElseThrow().read(text.substring(last));
    }

    private Optional<String> readPlain(String prompt) {
        while (true) {
            terminal.prompt(fitted(prompt));
            try {
                String line = lines.readLine();
                if (line == null || !interactive) {
                    // No Enter was echoed, so the prompt's line is still open.
                    terminal.say("");
                }
                return Optional.ofNullable(line);
            } catch (TextLines.BadLine bad) {
                terminal.report(bad.getMessage());
            }
        }
    }
}

package lineardom.console;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lineardom.io.Echo;
import lineardom.io.TextLines;
import lineardom.io.UserError;
import lineardom.io.Words;
import lineardom.play.SessionUi;
import lineardom.search.Level;

/**
 * Asks questions and reads the answers, from plain streams or a real terminal. Every answer is empty once the input
 * has ended.
 */
public final class Keyboard implements SessionUi {
    private static final String CLEAR = "\033[H\033[2J";
    private static final String OTHER_GAMES =
            "The games: lineardom (Linear Domination), lineardom othello, lineardom powergrid";

    private final Terminal terminal;
    private final TextLines lines;
    private final boolean interactive;
    private UnaryOperator<String> layout = UnaryOperator.identity();
    private Supplier<String> help = () -> "Answer the question, or type quit.";
    private Function<String, List<String>> completions = verb -> List.of();
    private boolean wantsAFile;
    private Optional<LineEditor> editor = Optional.empty();
    private boolean editorSought;
    private volatile boolean working;
    private volatile boolean stopped;
    private volatile Optional<Supplier<String>> screen = Optional.empty();

    /** A line that one question could not use, for the next to read. */
    private String handedBack;

    private boolean ended;

    Keyboard(Terminal terminal, TextLines lines) {
        this.terminal = terminal;
        this.lines = lines;
        this.interactive = terminal.reaches(Screen.INPUT);
    }

    @Override
    public boolean isInteractive() {
        return interactive;
    }

    /** The lines themselves, for a caller that shows no prompt. */
    public TextLines lines() {
        return lines;
    }

    @Override
    public Optional<String> ask(String prompt) {
        if (handedBack != null || ended) {
            Optional<String> line = Optional.ofNullable(handedBack);
            handedBack = null;
            return line;
        }
        Optional<String> line = editor().isPresent() ? edited(prompt) : plain(prompt);
        ended = line.isEmpty();
        screen = Optional.empty();
        return line;
    }

    /**
     * Asks until the reader, which is given the trimmed answer, throws no {@link UserError}. {@code help} is answered,
     * and {@code quit} is left for the next question too. In a pipe the reader has the first say, since a script may
     * have a player called Quit.
     */
    public <T> Optional<T> ask(String prompt, Function<String, T> reader) {
        for (Optional<String> line = ask(prompt); line.isPresent(); line = ask(prompt)) {
            String answer = Words.trim(line.get());
            boolean isWord = answer.matches("(?i)help|quit");
            try {
                if (!isWord || !interactive) {
                    return Optional.of(reader.apply(answer));
                }
            } catch (UserError mistake) {
                if (!isWord) {
                    explain(mistake);
                }
            }
            if ("quit".equalsIgnoreCase(answer)) {
                handBack(answer);
                break;
            }
            if (isWord) {
                help();
            }
        }
        return Optional.empty();
    }

    @Override
    public Optional<String> askIfIdle(Supplier<String> prompt) {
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

    /** The next question reads this line first. */
    public void handBack(String line) {
        handedBack = line;
    }

    /** The end of input is a no. */
    @Override
    public boolean confirm(String question) {
        return ask(
                        question + " (y/n) ",
                        answer -> yesOrNo(answer)
                                .orElseThrow(() -> new UserError("answer y or n, not " + Echo.quoted(answer))))
                .orElse(false);
    }

    @Override
    public boolean isLeaving() {
        return ended || "quit".equalsIgnoreCase(handedBack);
    }

    /** Shows the choices, and gives the number of the one chosen, from 1. Typing a choice in full works too. */
    public Optional<Integer> choose(String title, String... choices) {
        return choose(title, 0, choices);
    }

    /** On a terminal Enter chooses the default, unless that is 0. */
    public Optional<Integer> choose(String title, int byDefault, String... choices) {
        return choose(title, byDefault, List.of(choices), (answer, number) -> number.getAsInt());
    }

    /** For a menu that takes other answers too: the reader has the answer, and may ask for it as a choice's number. */
    public <T> Optional<T> choose(
            String title, int byDefault, List<String> choices, BiFunction<String, IntSupplier, T> reader) {
        if (isLeaving()) {
            return Optional.empty();
        }
        say(title);
        for (int i = 0; i < choices.size(); i++) {
            say("  " + (i + 1) + " " + choices.get(i));
        }
        boolean hasDefault = interactive && byDefault > 0;
        return ask(
                "Choose 1 to " + choices.size() + (hasDefault ? " (Enter for " + byDefault + "): " : ": "),
                answer -> reader.apply(
                        answer, () -> hasDefault && answer.isEmpty() ? byDefault : numberOf(answer, choices)));
    }

    private static int numberOf(String answer, List<String> choices) {
        return IntStream.rangeClosed(1, choices.size())
                .filter(number -> choices.get(number - 1).equalsIgnoreCase(answer))
                .findFirst()
                .orElseGet(() -> Words.number(answer, "the choice", 1, choices.size()));
    }

    /** For a new game's computer, with {@code hard} on Enter. */
    public Optional<Level> chooseLevel() {
        String[] words = Stream.of(Level.values()).map(Words::of).toArray(String[]::new);
        return choose("Level", Level.HARD.ordinal() + 1, words).map(choice -> Level.values()[choice - 1]);
    }

    @Override
    public void say(String text) {
        terminal.say(text);
    }

    @Override
    public void sayUnlessStopped(Supplier<String> work) {
        stopped = false;
        working = true;
        try {
            String text = work.get();
            say(stopped ? "\nStopped." : text);
        } finally {
            working = false;
        }
    }

    @Override
    public boolean isStopped() {
        return stopped;
    }

    /** Says what is wrong with the line just read. A piped line is named by its number, since nobody saw it typed. */
    @Override
    public void explain(UserError mistake) {
        say(layout.apply(Terminal.PREFIX + (interactive ? mistake : lines.locate(mistake)).getMessage()));
    }

    /** For a game that keeps its explanations within a width. */
    public void layOutWith(UnaryOperator<String> wrapping) {
        layout = wrapping;
    }

    @Override
    public void assistWith(Supplier<String> text, Function<String, List<String>> words) {
        help = text;
        completions = words;
    }

    @Override
    public void help() {
        say(help.get().stripTrailing() + "\n" + OTHER_GAMES);
    }

    /** On a terminal, broken between words to fit it. */
    public String fitted(String text) {
        return interactive
                ? Columns.wrapped(
                        text,
                        editor.map(LineEditor::window).orElse(Window.SMALLEST).columns())
                : text;
    }

    public Window window() {
        return editor().map(LineEditor::window).orElse(Window.SMALLEST);
    }

    /** Draws the text on a clean screen, and again whenever the window is resized before the next answer. */
    public void fillScreen(Supplier<String> text) {
        screen = Optional.of(
                () -> (editor().filter(LineEditor::canClear).isPresent() ? CLEAR : "\n") + text.get() + "\n");
        terminal.prompt(screen.get().get());
    }

    /** As {@link #ask(String, Function)}, with Tab offering files. */
    <T> Optional<T> askForFile(String prompt, Function<String, T> reader) {
        wantsAFile = true;
        Optional<T> answer = ask(prompt, reader);
        wantsAFile = false;
        return answer;
    }

    static Optional<Boolean> yesOrNo(String answer) {
        return Optional.of(Words.trim(answer))
                .filter(word -> word.matches("(?i)y|yes|n|no"))
                .map(word -> word.matches("(?i)y.*"));
    }

    private Optional<LineEditor> editor() {
        if (!editorSought && terminal.hasLineEditing()) {
            editor = LineEditor.systemTerminal()
                    .map(found -> new LineEditor(
                            found,
                            line -> wantsAFile || "save".equals(line.verb())
                                    ? line.files()
                                    : completions.apply(line.verb()),
                            () -> screen.map(Supplier::get),
                            this::stopWork));
        }
        editorSought = true;
        return editor;
    }

    /** A second Ctrl-C ends the program, should the work not stop. */
    private boolean stopWork() {
        boolean stops = working && !stopped;
        stopped = true;
        return stops;
    }

    private Optional<String> edited(String prompt) {
        String text = fitted(prompt);
        int last = text.lastIndexOf('\n') + 1;
        terminal.prompt(text.substring(0, last));
        return editor.orElseThrow().read(text.substring(last));
    }

    private Optional<String> plain(String prompt) {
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

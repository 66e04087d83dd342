package lineardom.console;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import lineardom.io.Echo;
import lineardom.io.TextLines;
import lineardom.io.UserError;
import lineardom.io.Words;
import lineardom.play.SessionUi;
import lineardom.search.Level;

/**
 * Asks the player questions on standard input, and repeats a question until its answer is usable. It offers free text,
 * yes-or-no questions and numbered menus. The input is <i>interactive</i> if it is a terminal; otherwise it is a pipe,
 * such as a script of answers. {@link LineInput} reads the lines. Every answer is empty once the input has ended.
 */
public final class Keyboard implements SessionUi {
    private static final String OTHER_GAMES =
            "The games: lineardom (Linear Domination), lineardom othello, lineardom powergrid";

    private final Terminal terminal;
    private final TextLines lines;
    private final boolean interactive;
    private final StoppableWork stoppable = new StoppableWork();
    private final LineInput input;
    private UnaryOperator<String> wrapError = UnaryOperator.identity();
    private Supplier<String> help = () -> "Answer the question, or type quit.";

    Keyboard(Terminal terminal, TextLines lines) {
        this.terminal = terminal;
        this.lines = lines;
        this.interactive = terminal.reaches(Screen.INPUT);
        this.input = new LineInput(terminal, lines, interactive, stoppable);
    }

    @Override
    public boolean isInteractive() {
        return interactive;
    }

    /** Returns the input itself, for a caller that shows no prompt. */
    public TextLines lines() {
        return lines;
    }

    @Override
    public Optional<String> ask(String prompt) {
        return input.ask(prompt);
    }

    /**
     * Asks until the reader parses the trimmed answer without throwing a {@link UserError}. Typing {@code help} prints
     * the help. Typing {@code quit} gives an empty result, and the word is put back so that the next question ends too.
     * In a pipe the reader may accept those two words as answers, since a script may have a player called Quit.
     */
    public <T> Optional<T> ask(String prompt, Function<String, T> reader) {
        for (Optional<String> line = ask(prompt); line.isPresent(); line = ask(prompt)) {
            String answer = Words.trim(line.get());
            boolean isHelpOrQuit = answer.matches("(?i)help|quit");
            try {
                if (!isHelpOrQuit || !interactive) {
                    return Optional.of(reader.apply(answer));
                }
            } catch (UserError mistake) {
                if (!isHelpOrQuit) {
                    explain(mistake);
                }
            }
            if ("quit".equalsIgnoreCase(answer)) {
                handBack(answer);
                break;
            }
            if (isHelpOrQuit) {
                help();
            }
        }
        return Optional.empty();
    }

    @Override
    public Optional<String> askIfIdle(Supplier<String> prompt) {
        return input.askIfIdle(prompt);
    }

    /** Puts a line back, so that the next question reads it first. */
    public void handBack(String line) {
        input.handBack(line);
    }

    /** Asks for yes or no. The end of the input counts as no. */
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
        return input.isLeaving();
    }

    /** Shows the choices, and gives the number of the one chosen, from 1. Typing a choice in full works too. */
    public Optional<Integer> choose(String title, String... choices) {
        return choose(title, 0, choices);
    }

    /** Shows a menu in which, on a terminal, Enter chooses {@code byDefault} unless that is 0. */
    public Optional<Integer> choose(String title, int byDefault, String... choices) {
        return choose(title, byDefault, List.of(choices), (answer, number) -> number.getAsInt());
    }

    /**
     * Shows a menu that takes other answers too. The reader is given the answer, and a function that reads it as the
     * number of a choice.
     */
    public <T> Optional<T> choose(
            String title, int byDefault, List<String> choices, BiFunction<String, IntSupplier, T> reader) {
        if (isLeaving()) {
            return Optional.empty();
        }
        NumberedMenu menu = new NumberedMenu(title, choices, interactive ? byDefault : 0);
        menu.show(terminal);
        return ask(menu.prompt(), answer -> reader.apply(answer, () -> menu.numberOf(answer)));
    }

    /** Asks for the computer's level, with {@code hard} as the default. */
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
        stoppable.run(work, terminal);
    }

    @Override
    public boolean isStopped() {
        return stoppable.isStopped();
    }

    /** Says what is wrong with the line just read. A piped line is named by its number, since nobody saw it typed. */
    @Override
    public void explain(UserError mistake) {
        say(wrapError.apply(Terminal.PREFIX + (interactive ? mistake : lines.locate(mistake)).getMessage()));
    }

    /** Sets how error messages are wrapped, for a game that keeps them within a width. */
    public void layOutWith(UnaryOperator<String> wrapping) {
        wrapError = wrapping;
    }

    @Override
    public void assistWith(Supplier<String> text, Function<String, List<String>> words) {
        help = text;
        input.completeWith(words);
    }

    @Override
    public void help() {
        say(help.get().stripTrailing() + "\n" + OTHER_GAMES);
    }

    /** Wraps the text between words to fit the terminal. In a pipe it is unchanged. */
    public String fitted(String text) {
        return input.fitted(text);
    }

    public Window window() {
        return input.window();
    }

    /** Draws the text on a clean screen, and again whenever the window is resized before the next answer. */
    public void fillScreen(Supplier<String> text) {
        input.fillScreen(text);
    }

    /** Asks as {@link #ask(String, Function)} does, while Tab completes file names. */
    <T> Optional<T> askForFile(String prompt, Function<String, T> reader) {
        input.completeFileNames(true);
        Optional<T> answer = ask(prompt, reader);
        input.completeFileNames(false);
        return answer;
    }

    static Optional<Boolean> yesOrNo(String answer) {
        return Optional.of(Words.trim(answer))
                .filter(word -> word.matches("(?i)y|yes|n|no"))
                .map(word -> word.matches("(?i)y.*"));
    }
}

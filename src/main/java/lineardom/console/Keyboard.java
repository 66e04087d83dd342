package lineardom.console;

import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import lineardom.io.Echo;
import lineardom.io.TextLines;
import lineardom.io.UserError;
import lineardom.io.Words;

/** Asks questions and reads the answers. Every answer is empty once the input has ended. */
public final class Keyboard {
    /** Long enough for a pipe that has closed to say so, and too short for a person to notice. */
    private static final int PATIENCE_MILLIS = 50;

    private final Terminal terminal;
    private final TextLines lines;
    private final boolean interactive;
    private UnaryOperator<String> layout = UnaryOperator.identity();

    Keyboard(Terminal terminal, TextLines lines) {
        this.terminal = terminal;
        this.lines = lines;
        this.interactive = terminal.reaches(Screen.INPUT);
    }

    /** Whether a person is typing at a terminal. */
    public boolean isInteractive() {
        return interactive;
    }

    /** The lines themselves, for a caller that shows no prompt. */
    public TextLines lines() {
        return lines;
    }

    public Optional<String> ask(String prompt) {
        while (true) {
            terminal.prompt(prompt);
            try {
                return answered(lines.readLine());
            } catch (TextLines.BadLine bad) {
                terminal.report(bad.getMessage());
            }
        }
    }

    /** Asks until the reader, which is given the trimmed answer, throws no {@link UserError}. */
    public <T> Optional<T> ask(String prompt, Function<String, T> reader) {
        for (Optional<String> answer = ask(prompt); answer.isPresent(); answer = ask(prompt)) {
            try {
                return Optional.of(reader.apply(Words.trim(answer.get())));
            } catch (UserError mistake) {
                explain(mistake);
            }
        }
        return Optional.empty();
    }

    /** Prompts only if no input is waiting, so that a piped file plays in silence. */
    public Optional<String> askIfIdle(Supplier<String> prompt) {
        terminal.out().flush();
        try {
            if (lines.isWaiting()) {
                return Optional.ofNullable(lines.readLine());
            }
            return interactive ? ask(prompt.get()) : askIfSlow(prompt);
        } catch (TextLines.BadLine bad) {
            terminal.report(bad.getMessage());
            return Optional.of("");
        }
    }

    /** The end of input is a no. */
    public boolean confirm(String question) {
        return ask(question + " (y/n) ", Keyboard::isYes).orElse(false);
    }

    /** Shows the choices, and gives the number of the one chosen, from 1. Typing a choice in full works too. */
    public Optional<Integer> choose(String title, String... choices) {
        terminal.say(title);
        for (int i = 0; i < choices.length; i++) {
            terminal.say("  " + (i + 1) + " " + choices[i]);
        }
        return ask(
                "Choose 1 to " + choices.length + ": ",
                answer -> IntStream.rangeClosed(1, choices.length)
                        .filter(number -> choices[number - 1].equalsIgnoreCase(answer))
                        .findFirst()
                        .orElseGet(() -> Words.number(answer, "the choice", 1, choices.length)));
    }

    /** Says what is wrong with the line just read. A piped line is named by its number, since nobody saw it typed. */
    public void explain(UserError mistake) {
        terminal.say(layout.apply(Terminal.PREFIX + (interactive ? mistake : lines.locate(mistake)).getMessage()));
    }

    /** For a game that keeps its explanations within a width. */
    public void layOutWith(UnaryOperator<String> wrapping) {
        layout = wrapping;
    }

    /** A pipe cannot say whether it is idle or closed without being read, so the read gets a moment's start. */
    private Optional<String> askIfSlow(Supplier<String> prompt) {
        CompletableFuture<String> line = CompletableFuture.supplyAsync(lines::readLine, task -> {
            Thread reader = new Thread(task);
            reader.setDaemon(true);
            reader.start();
        });
        try {
            try {
                return Optional.ofNullable(line.get(PATIENCE_MILLIS, TimeUnit.MILLISECONDS));
            } catch (TimeoutException idle) {
                terminal.prompt(prompt.get());
                return answered(line.get());
            }
        } catch (ExecutionException failure) {
            throw failure.getCause() instanceof UserError error ? error : new IllegalStateException(failure);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        }
    }

    private Optional<String> answered(String line) {
        if (line == null || !interactive) {
            // No Enter was echoed, so the prompt's line is still open.
            terminal.say("");
        }
        return Optional.ofNullable(line);
    }

    private static boolean isYes(String answer) {
        return switch (answer.toLowerCase(Locale.ROOT)) {
            case "y", "yes" -> true;
            case "n", "no" -> false;
            default -> throw new UserError("answer y or n, not " + Echo.quoted(answer));
        };
    }
}

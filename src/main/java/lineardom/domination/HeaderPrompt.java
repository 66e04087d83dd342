package lineardom.domination;

import java.util.Optional;
import lineardom.console.Keyboard;
import lineardom.console.Terminal;
import lineardom.domination.rules.Rules;
import lineardom.domination.text.HeaderReader;
import lineardom.io.Echo;
import lineardom.io.UserError;
import lineardom.io.Words;

/** Asks for N K at the keyboard, and reads the answer as the top of a move file is read. */
final class HeaderPrompt {
    private static final String WELCOME = """
            Linear Domination: X and O take turns to draw lines, and more cells wins.
            N is the size of the board. The rows and columns where the last K plays
            started or ended are barred. For a first game, try 7 1.""";

    private final Terminal terminal;
    private final Keyboard keyboard;
    private final HeaderReader header;
    private boolean welcomed;

    HeaderPrompt(Terminal terminal) {
        this.terminal = terminal;
        this.keyboard = terminal.keyboard();
        this.header = new HeaderReader(keyboard.lines());
    }

    /** Empty if the player leaves first. */
    Optional<Rules> ask() {
        Optional<Rules> rules = Optional.empty();
        while (rules.isEmpty()) {
            Optional<String> line = keyboard.askIfIdle(this::prompt);
            if (line.isEmpty() || "quit".equalsIgnoreCase(Words.trim(line.get()))) {
                break;
            }
            rules = read(line.get());
        }
        return rules;
    }

    private Optional<Rules> read(String line) {
        if ("help".equalsIgnoreCase(Words.trim(line))) {
            terminal.say(WELCOME);
            return Optional.empty();
        }
        try {
            Optional<Rules> rules = header.accept(line);
            // A file's title is a person's typing mistake, and a pipe may carry either.
            for (String note : header.takeNotes()) {
                terminal.report((keyboard.isInteractive() ? Echo.quoted(line) : note + ", which")
                        + " is not N K: two numbers, such as 7 1");
            }
            return rules;
        } catch (UserError mistake) {
            keyboard.explain(mistake);
            return Optional.empty();
        }
    }

    private String prompt() {
        String welcome = welcomed ? "" : WELCOME + "\n";
        welcomed = true;
        return welcome + header.awaited().orElse("N K") + "> ";
    }
}

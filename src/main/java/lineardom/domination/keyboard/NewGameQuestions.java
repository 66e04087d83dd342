package lineardom.domination.keyboard;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import lineardom.console.Keyboard;
import lineardom.console.Seat;
import lineardom.console.Terminal;
import lineardom.domination.rules.Reading;
import lineardom.domination.rules.Rules;
import lineardom.domination.text.HeaderReader;
import lineardom.domination.text.Settings;
import lineardom.io.Echo;
import lineardom.io.UserError;
import lineardom.io.Words;

/**
 * Asks the questions that set up a new game at the keyboard. It first asks for the board size N and the number K of
 * recent plays that restrict the next, which are typed as in a move file. On a terminal it also asks for the opponent
 * and the rule settings.
 */
public final class NewGameQuestions {
    private static final String WELCOME = """
            Linear Domination: X and O take turns to draw lines, and more cells wins.
            N is the size of the board. The rows and columns where the last K plays
            started or ended are barred. For a first game, try 7 1.""";
    private static final List<String> OTHER_GAMES = List.of("othello", "powergrid");
    private static final String PASS_OR_FOUR_NUMBERS = "(?i)pass|(\\D*\\d+){4}\\D*";

    private final Terminal terminal;
    private final Keyboard keyboard;
    private final HeaderReader header;
    private Optional<String> otherGame = Optional.empty();
    private boolean welcomed;
    private boolean advancedPlay;

    public NewGameQuestions(Terminal terminal) {
        this.terminal = terminal;
        this.keyboard = terminal.keyboard();
        this.header = new HeaderReader(keyboard.lines());
    }

    /** Asks for N and K. The result is empty if the player leaves first, or names another game. */
    public Optional<Rules> askForRules() {
        keyboard.assistWith(() -> WELCOME, verb -> verb.isEmpty() ? OTHER_GAMES : List.of());
        Optional<Rules> rules = Optional.empty();
        while (rules.isEmpty()) {
            Optional<String> line = keyboard.askIfIdle(this::prompt);
            String word = Words.trim(line.orElse("quit")).toLowerCase(Locale.ROOT);
            otherGame = Optional.of(word.replace(" ", ""))
                    .filter(game -> keyboard.isInteractive() && OTHER_GAMES.contains(game));
            if ("quit".equals(word) || otherGame.isPresent()) {
                break;
            }
            if ("help".equals(word)) {
                keyboard.help();
            } else {
                rules = read(line.get());
            }
        }
        return rules;
    }

    /** Returns the name of the game that the player typed in place of N and K, if they did. */
    public Optional<String> otherGame() {
        return otherGame;
    }

    /** Tells whether the player chose the assignment's advanced play, which shows no board until the game is over. */
    public boolean choseAdvancedPlay() {
        return advancedPlay;
    }

    /**
     * Asks for the opponent and the settings. Typing a play instead starts a game of two people with the rules as they
     * stand. The result is empty if the player leaves.
     */
    public Optional<GameStart> askForTheRest(GameStart start) {
        if (!keyboard.isInteractive()) {
            return Optional.of(start);
        }
        terminal.say("Opponent\n  1 A person\n  2 The computer, as O\n  3 The computer, as X");
        return keyboard.ask("Choose 1 to 3 (Enter for 1): ", this::opponentIn)
                .flatMap(choice -> choice == 0
                        ? Optional.of(start)
                        : seatsFor(choice)
                                .flatMap(seats -> askForSettings(start.rules())
                                        .map(rules ->
                                                new GameStart(start.name(), rules, List.of(), start.file(), seats))));
    }

    /**
     * Returns the number of the menu's choice, or 0 if the answer is a play, which is then left for the game to read.
     */
    private int opponentIn(String answer) {
        if (answer.matches(PASS_OR_FOUR_NUMBERS)) {
            keyboard.handBack(answer);
            return 0;
        }
        return answer.isEmpty() ? 1 : Words.number(answer, "the choice", 1, 3);
    }

    private Optional<Seats> seatsFor(int choice) {
        return choice == 1
                ? Optional.of(Seats.PEOPLE)
                : keyboard.chooseLevel()
                        .map(Seat::of)
                        .map(seat -> choice == 2 ? new Seats(Seat.HUMAN, seat) : new Seats(seat, Seat.HUMAN));
    }

    private Optional<Rules> askForSettings(Rules rules) {
        terminal.say("For the assignment's advanced play, with no board until the end, type advanced.");
        String usual = rules.reading().equals(Reading.DEFAULT) ? "the assignment's" : "those given";
        return keyboard.ask("Rules (Enter for " + usual + ", or settings such as ban=cells): ", answer -> {
            String settings = answer.replaceFirst("(?i)\\badvanced\\b", "");
            advancedPlay = !settings.equals(answer);
            return Settings.read(rules, settings);
        });
    }

    private Optional<Rules> read(String line) {
        try {
            Optional<Rules> rules = header.accept(line);
            // The header reader skips any other text as a title, and leaves a note. From a person such a line is a
            // mistake, while in a pipe it may really be a title.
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
        String others =
                keyboard.isInteractive() ? "For Othello or Power Grid instead, type othello or powergrid.\n" : "";
        String welcome = welcomed ? "" : WELCOME + "\n" + others;
        welcomed = true;
        return welcome + header.awaited().orElse("N K") + "> ";
    }
}

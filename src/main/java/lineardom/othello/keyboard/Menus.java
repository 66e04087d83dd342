package lineardom.othello.keyboard;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;
import lineardom.console.Keyboard;
import lineardom.console.LoadMenu;
import lineardom.console.Seat;
import lineardom.io.Echo;
import lineardom.io.UserError;
import lineardom.io.Words;
import lineardom.othello.computer.Strength;
import lineardom.othello.records.GameChoice;
import lineardom.othello.records.GameRecord;
import lineardom.othello.records.MoveListReader;
import lineardom.othello.records.RecordFile;
import lineardom.othello.records.Snapshot;
import lineardom.othello.records.UnplayableSquares;
import lineardom.othello.rules.Board;
import lineardom.othello.rules.Piece;
import lineardom.othello.rules.Player;
import lineardom.othello.rules.Position;
import lineardom.othello.rules.Start;
import lineardom.othello.text.BoardText;
import lineardom.othello.text.RecordFiles;
import lineardom.search.Level;

/**
 * Othello's menus between games. The main menu quits, loads a game or starts a new one. For a new one it asks for the
 * opponent, the names, the unplayable squares (which take no disc) and the starting discs. Each {@code askFor...}
 * method returns nothing if the user quits or the input ends.
 */
public final class Menus {
    private static final String USUAL_UNPLAYABLE = "h4,h5";
    private static final List<Start> OFFSETS = List.of(Start.OFFSET1, Start.OFFSET2, Start.OFFSET3, Start.OFFSET4);

    private static final String STRENGTH_MENU = """
            Strength
              1, 2  has just learnt the rules
              3, 4  plays now and then
              5, 6  plays at a club
              7, 8  plays in tournaments
              9     seldom errs
              10    plays as well as it can""";

    private final GameSetup setup;
    private final Keyboard keyboard;
    private final Optional<UnplayableSquares> unplayableOption;

    public Menus(GameSetup setup, Optional<UnplayableSquares> unplayableOption) {
        this.setup = setup;
        this.keyboard = setup.terminal().keyboard();
        this.unplayableOption = unplayableOption;
    }

    /** Shows the main menu until the players quit or the input ends. */
    public void run() {
        BooleanSupplier goesOn;
        do {
            keyboard.assistWith(() -> OthelloHelp.HELP, verb -> List.of());
            goesOn = keyboard.choose(
                            "\nOthello", 3, List.of("Quit", "Load a game", "Start a new game"), this::actionFor)
                    .orElse(() -> false);
        } while (goesOn.getAsBoolean());
    }

    /** Plays on from a file, and then shows the menus unless the players have left. */
    public void runFrom(Path file, GameChoice choice, Snapshot usualStart) {
        if (Game.load(setup, file, choice, usualStart).play()) {
            run();
        }
    }

    /** Returns the action for an answer to the main menu. The action tells whether to show the menu again. */
    private BooleanSupplier actionFor(String answer, IntSupplier choice) {
        if (RecordFile.isAGame(answer)) {
            GameRecord pasted = MoveListReader.recordOf(answer, Snapshot.STANDARD);
            return new Game(setup, pasted, pasted.moves().size())::play;
        }
        return switch (choice.getAsInt()) {
            case 1 -> () -> false;
            case 2 -> () -> askToLoad().map(Game::play).orElse(true);
            default -> () -> askForNewGame().map(Game::play).orElse(true);
        };
    }

    private Optional<Game> askToLoad() {
        return LoadMenu.ask(
                setup.terminal(),
                this::holdsAGame,
                file -> Game.load(setup, file, new GameChoice(), Snapshot.STANDARD));
    }

    private boolean holdsAGame(Path file) {
        try (RecordFile source = RecordFiles.open(file, Snapshot.STANDARD, setup.terminal())) {
            return source.kind() != RecordFile.Kind.UNKNOWN;
        } catch (UserError unreadable) {
            return false;
        }
    }

    private Optional<Game> askForNewGame() {
        return askForSeats()
                .flatMap(seated -> askForPlayer(seated, Piece.BLACK, "")
                        .flatMap(black -> askForPlayer(seated, Piece.WHITE, black.name())
                                .flatMap(white -> askForUnplayable()
                                        .flatMap(this::askForStart)
                                        .map(start -> new Game(seated, black, white, start)))));
    }

    private Optional<GameSetup> askForSeats() {
        if (!keyboard.isInteractive() || !setup.seats().isEmpty()) {
            return Optional.of(setup);
        }
        return keyboard.choose("Opponent", 1, "A person", "The computer, as White", "The computer, as Black")
                .flatMap(choice ->
                        choice == 1 ? Optional.of(setup) : askForComputer(choice == 2 ? Piece.WHITE : Piece.BLACK));
    }

    private Optional<GameSetup> askForComputer(Piece piece) {
        if (setup.strength().isPresent()) {
            return Optional.of(setup.with(piece, Seat.EXPERT));
        }
        keyboard.say(STRENGTH_MENU);
        return keyboard.ask("Choose 1 to 10 (Enter for 10): ", answer -> withComputer(piece, answer));
    }

    /** The answer is a strength, or the name of a level. */
    private GameSetup withComputer(Piece piece, String answer) {
        if (answer.isEmpty() || Words.isNumber(answer)) {
            return setup.with(piece, Seat.EXPERT)
                    .with(answer.isEmpty() ? Strength.FULL : Strength.read(answer, "the strength"));
        }
        return Words.find(answer, Level.values())
                .map(level -> setup.with(piece, Seat.of(level)))
                .orElseThrow(() -> new UserError(Echo.quoted(answer) + " is not a strength (1 to 10) or a level"));
    }

    private Optional<UnplayableSquares> askForUnplayable() {
        if (unplayableOption.isPresent() || !keyboard.isInteractive()) {
            return Optional.of(unplayableOption.orElse(UnplayableSquares.read(USUAL_UNPLAYABLE)));
        }
        return keyboard.ask(
                "Unplayable squares (Enter for " + USUAL_UNPLAYABLE + "; none for standard Othello): ",
                answer -> UnplayableSquares.read(answer.isEmpty() ? USUAL_UNPLAYABLE : answer));
    }

    private Optional<Player> askForPlayer(GameSetup seated, Piece piece, String taken) {
        String usual = seated.seatOf(piece) == Seat.HUMAN ? piece.colour() : seated.defaultNameOfComputer(piece);
        boolean offered = keyboard.isInteractive();
        return keyboard.ask(
                (piece == Piece.BLACK ? "First" : "Second") + " player's name (" + piece.colour()
                        + (offered ? "; Enter for " + usual : "") + "): ",
                typed -> {
                    String name = typed.isEmpty() && offered ? usual : typed;
                    if (name.isEmpty() || name.equals(taken)) {
                        throw new UserError(name.isEmpty() ? "a name cannot be empty" : "the two names must differ");
                    }
                    if (!Echo.isPlain(name)) {
                        throw new UserError(Echo.quoted(name) + " has a control character, which a name cannot");
                    }
                    return new Player(name, piece);
                });
    }

    private Optional<List<Position>> askForStart(UnplayableSquares unplayable) {
        while (true) {
            Optional<Start> start = keyboard.choose("Starting position", 3, "Offset start", "Four-by-four", "Standard")
                    .flatMap(choice -> choice == 1
                            ? askForOffset(unplayable)
                            : Optional.of(choice == 2 ? Start.FOUR_BY_FOUR : Start.STANDARD));
            try {
                return start.map(Start::positions).map(unplayable::placedOn);
            } catch (UserError clash) {
                setup.terminal().report(clash.getMessage() + "; choose another start");
            }
        }
    }

    private Optional<Start> askForOffset(UnplayableSquares unplayable) {
        List<List<String>> pictures = OFFSETS.stream()
                .map(start -> ("  Offset " + (OFFSETS.indexOf(start) + 1) + "\n" + picture(start, unplayable))
                        .lines()
                        .toList())
                .toList();
        for (int line = 0; line < pictures.get(0).size(); line++) {
            int row = line;
            setup.terminal()
                    .say(pictures.stream()
                            .map(picture -> "%-20s".formatted(picture.get(row)))
                            .collect(joining())
                            .stripTrailing());
        }
        return keyboard.ask(
                "Choose 1 to 4: ", answer -> OFFSETS.get(Words.number(answer, "the choice", 1, OFFSETS.size()) - 1));
    }

    private static String picture(Start start, UnplayableSquares unplayable) {
        return BoardText.draw(new Board(unplayable.placedAroundDiscs(start.positions()), Piece.BLACK));
    }
}

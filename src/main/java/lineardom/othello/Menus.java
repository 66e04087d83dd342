package lineardom.othello;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import lineardom.console.Keyboard;
import lineardom.console.Saver;
import lineardom.io.Echo;
import lineardom.io.UserError;
import lineardom.io.Words;
import lineardom.othello.rules.Board;
import lineardom.othello.rules.Piece;
import lineardom.othello.rules.Player;
import lineardom.othello.rules.Position;
import lineardom.othello.rules.Start;
import lineardom.othello.text.BoardText;

/** The menus between games: quit, load, and the questions that start a new game. */
final class Menus {
    private static final List<Start> OFFSETS = List.of(Start.OFFSET1, Start.OFFSET2, Start.OFFSET3, Start.OFFSET4);

    private final Table table;
    private final Keyboard keyboard;
    private final Unplayable unplayable;

    Menus(Table table, Unplayable unplayable) {
        this.table = table;
        this.keyboard = table.terminal().keyboard();
        this.unplayable = unplayable;
    }

    /** Until the players quit, or the input ends. */
    void run() {
        while (true) {
            int choice = keyboard.choose("\nOthello", "Quit", "Load a game", "Start a new game")
                    .orElse(1);
            if (choice == 1) {
                return;
            }
            Optional<Game> game =
                    choice == 2 ? Saver.askAndLoad(table.terminal(), file -> Game.load(table, file)) : started();
            if (game.isPresent() && !game.get().play()) {
                return;
            }
        }
    }

    private Optional<Game> started() {
        return askForPlayer(Piece.BLACK, "")
                .flatMap(black -> askForPlayer(Piece.WHITE, black.name())
                        .flatMap(white -> askForStart().map(start -> new Game(table, black, white, start))));
    }

    private Optional<Player> askForPlayer(Piece piece, String taken) {
        return keyboard.ask(
                (piece == Piece.BLACK ? "First" : "Second") + " player's name (" + piece.colour() + "): ", name -> {
                    if (name.isEmpty() || name.equals(taken)) {
                        throw new UserError(name.isEmpty() ? "a name cannot be empty" : "the two names must differ");
                    }
                    if (!Echo.isPlain(name)) {
                        throw new UserError(Echo.quoted(name) + " has a control character, which a name cannot");
                    }
                    return new Player(name, piece);
                });
    }

    private Optional<List<Position>> askForStart() {
        while (true) {
            Optional<Start> start = keyboard.choose("Starting position", "Offset start", "Four-by-four", "Standard")
                    .flatMap(choice -> choice == 1
                            ? askForOffset()
                            : Optional.of(choice == 2 ? Start.FOUR_BY_FOUR : Start.STANDARD));
            try {
                return start.map(Start::positions).map(unplayable::placedOn);
            } catch (UserError clash) {
                table.terminal().report(clash.getMessage() + "; choose another start");
            }
        }
    }

    private Optional<Start> askForOffset() {
        List<List<String>> pictures = OFFSETS.stream()
                .map(start -> ("  Offset " + (OFFSETS.indexOf(start) + 1) + "\n" + picture(start))
                        .lines()
                        .toList())
                .toList();
        for (int line = 0; line < pictures.get(0).size(); line++) {
            int row = line;
            table.terminal()
                    .say(pictures.stream()
                            .map(picture -> "%-20s".formatted(picture.get(row)))
                            .collect(joining())
                            .stripTrailing());
        }
        return keyboard.ask(
                "Choose 1 to 4: ", answer -> OFFSETS.get(Words.number(answer, "the choice", 1, OFFSETS.size()) - 1));
    }

    /** Where an unplayable square clashes with a disc, the disc is shown. */
    private String picture(Start start) {
        List<Position> discs = start.positions();
        Unplayable fitting = new Unplayable(unplayable.squares().stream()
                .filter(square -> discs.get(square.index()).canPlay())
                .toList());
        return BoardText.draw(new Board(fitting.placedOn(discs), Piece.BLACK));
    }
}

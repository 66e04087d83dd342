package lineardom.othello;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import lineardom.console.Saver;
import lineardom.console.Seat;
import lineardom.console.Terminal;
import lineardom.io.Echo;
import lineardom.io.TextFiles;
import lineardom.io.UserError;
import lineardom.othello.rules.Board;
import lineardom.othello.rules.Piece;
import lineardom.othello.rules.Player;
import lineardom.othello.rules.Position;
import lineardom.othello.rules.Square;
import lineardom.othello.text.BoardText;
import lineardom.othello.text.MoveList;
import lineardom.othello.text.SaveFile;
import lineardom.search.Level;

/** One game of Othello at the console, from its first turn or from a save. */
final class Game {
    private static final String HELP = """
            Place a disc so that it traps a straight run of your opponent's discs against
            one of your own; every trapped run turns over. B is Black, W is White, + marks
            a legal move, and * takes no disc. With no move you forfeit the turn. When
            neither can move, more discs wins.
            Type a menu number, a square such as d3, undo, hint, help or quit.""";

    private final Table table;
    private final Terminal terminal;
    private final Saver saver;
    private final Player black;
    private final Player white;
    /** The board before each move that a person made. */
    private final Deque<Board> undoable = new ArrayDeque<>();

    private Board board;

    /** What comes after an answer at the menu. */
    private enum Next {
        ASK_AGAIN,
        NEW_TURN,
        LEAVE
    }

    /** A new game. Black moves first. */
    Game(Table table, Player black, Player white, List<Position> start) {
        this(table, new Board(start, black, white, Piece.BLACK));
    }

    private Game(Table table, Board board) {
        this.table = table;
        this.terminal = table.terminal();
        this.saver = new Saver(terminal);
        this.board = board;
        this.black = board.player(Piece.BLACK);
        this.white = board.player(Piece.WHITE);
    }

    /** A game comes to exist only once the whole save has been read, so a bad one disturbs nothing. */
    static Game load(Table table, Path file) {
        Game game = new Game(table, SaveFile.read(TextFiles.open(file)));
        game.saver.adopt(file);
        return game;
    }

    /** Plays to the end, and says whether it got there: false if the players left. */
    boolean play() {
        table.announce(BoardText.name(black) + " against " + BoardText.name(white));
        table.show(board);
        while (board.outcome().isEmpty()) {
            Seat seat = table.seatOf(board.toMove());
            Next next = seat == Seat.HUMAN ? askPerson() : askComputer(seat.level());
            if (next == Next.LEAVE) {
                return false;
            }
            if (next == Next.NEW_TURN) {
                table.show(board);
            }
        }
        return true;
    }

    /** Asks for a file name. Whether or not that works, play goes on. */
    void save() {
        saver.askAndSave(SaveFile.write(board));
    }

    private Next askComputer(Level level) {
        return canMove() ? move(table.choiceOf(level, board)) : forfeit();
    }

    private Next askPerson() {
        String menu = "  1 Save\n  2 Concede\n  3 " + (canMove() ? "Make a move" : "Forfeit the turn") + "\n"
                + (canMove()
                        ? "Choose, or type a square such as "
                                + board.validMoves().get(0)
                        : "You have no move. Choose")
                + " (or undo, hint, help, quit): ";
        return terminal.keyboard().ask(menu, this::obey).orElse(Next.LEAVE);
    }

    private Next obey(String answer) {
        switch (answer.toLowerCase(Locale.ROOT)) {
            case "1", "save" -> save();
            case "2", "concede" -> {
                return concede();
            }
            case "3" -> {
                return canMove() ? askForSquare() : forfeit();
            }
            case "undo" -> {
                return undo();
            }
            case "hint" ->
                terminal.say("Hint: " + (canMove() ? table.choiceOf(Level.HARD, board) : "3, since you have no move"));
            case "help", "" -> terminal.say(HELP);
            case "quit" -> {
                saver.offer(SaveFile.write(board));
                return Next.LEAVE;
            }
            default -> {
                return move(Square.named(answer)
                        .orElseThrow(() -> new UserError(
                                Echo.quoted(answer) + " is not a choice (1 to 3), a square (a1 to h8) or a command")));
            }
        }
        return Next.ASK_AGAIN;
    }

    /** The words work here as at the menu. A number does not: it is likelier half of a square than a choice. */
    private Next askForSquare() {
        return terminal.keyboard()
                .ask("Square: ", answer -> answer.matches("\\d+") ? move(MoveList.square(answer)) : obey(answer))
                .orElse(Next.LEAVE);
    }

    private Next move(Square square) {
        Board before = new Board(board);
        board.makeMove(square).ifPresent(fault -> {
            throw new UserError(fault.explain(square));
        });
        if (table.seatOf(before.toMove()) == Seat.HUMAN) {
            undoable.push(before);
        }
        table.announce(BoardText.name(before.toMove()) + " plays " + square);
        return Next.NEW_TURN;
    }

    private Next forfeit() {
        table.announce(BoardText.name(board.toMove()) + " has no move, and forfeits the turn");
        board.forfeitIfForced();
        return Next.NEW_TURN;
    }

    private Next concede() {
        if (!terminal.keyboard().confirm("Concede the game?")) {
            return Next.ASK_AGAIN;
        }
        board.concede();
        return Next.NEW_TURN;
    }

    private Next undo() {
        if (undoable.isEmpty()) {
            throw new UserError("there is no move to undo");
        }
        board = undoable.pop();
        table.announce("Undo: back to the last move of " + BoardText.name(board.toMove()));
        return Next.NEW_TURN;
    }

    private boolean canMove() {
        return board.hasValidMove(board.toMove().piece());
    }
}

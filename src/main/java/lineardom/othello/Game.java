package lineardom.othello;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import lineardom.console.Saver;
import lineardom.console.Seat;
import lineardom.io.Echo;
import lineardom.io.TextFiles;
import lineardom.io.TextLines;
import lineardom.io.UserError;
import lineardom.io.Words;
import lineardom.othello.computer.Opponent;
import lineardom.othello.rules.Board;
import lineardom.othello.rules.Fault;
import lineardom.othello.rules.Piece;
import lineardom.othello.rules.Player;
import lineardom.othello.rules.Position;
import lineardom.othello.rules.Square;
import lineardom.othello.text.BoardText;
import lineardom.othello.text.SaveFile;
import lineardom.play.Match;
import lineardom.play.Request;
import lineardom.play.Session;
import lineardom.search.Level;

/** One game of Othello at the console, from its first turn or from a save. */
final class Game implements Match<Move> {
    private final Table table;
    private final Saver saver;
    private final Player black;
    private final Player white;
    private final List<Turn> turns = new ArrayList<>();
    private Board board;

    /** A move, and the board before it. */
    private record Turn(Board before, Move move) {}

    /** A new game. Black moves first. */
    Game(Table table, Player black, Player white, List<Position> start) {
        this(table, new Board(start, black, white, Piece.BLACK));
    }

    private Game(Table table, Board board) {
        this.table = table;
        this.saver = new Saver(table.terminal(), "othello-%d.txt");
        this.board = board;
        this.black = board.player(Piece.BLACK);
        this.white = board.player(Piece.WHITE);
    }

    /** A game comes to exist only once the whole save has been read, so a bad one disturbs nothing. */
    static Game load(Table table, Path file) {
        try (TextLines source = TextFiles.open(file)) {
            Board board = SaveFile.read(source, table.terminal()::report);
            Game game = new Game(table.seating(board), board);
            game.saver.adopt(file);
            return game;
        }
    }

    /** Plays to the end, and says whether the players want the menu again. */
    boolean play() {
        return new Session<>(this, new Coach(this, table), table.terminal().keyboard(), saver).run()
                == Session.Ending.FINISHED;
    }

    Board board() {
        return board;
    }

    boolean canMove() {
        return board.hasValidMove(board.toMove().piece());
    }

    @Override
    public void begin() {
        table.announce(BoardText.name(black) + " against " + BoardText.name(white));
        show();
    }

    @Override
    public boolean isOver() {
        return board.outcome().isPresent();
    }

    @Override
    public Optional<Level> computerToMove() {
        return table.seatOf(board.toMove().piece()).computer();
    }

    @Override
    public Move choiceOf(Level level) {
        return canMove() ? new Move.Place(Opponent.choose(level, board, table.randomFor(board))) : Move.FORFEIT;
    }

    @Override
    public Optional<Move> read(String typed) {
        Request request = Request.of(typed);
        return switch (request.rest().isEmpty() ? request.verb() : typed) {
            case "" -> Optional.empty();
            case "pass" -> Optional.of(Move.FORFEIT);
            case "concede" ->
                Optional.of(Move.CONCEDE)
                        .filter(move -> table.terminal().keyboard().confirm("Concede the game?"));
            default ->
                Optional.of(new Move.Place(Square.named(request.verb())
                        .filter(square -> request.rest().isEmpty())
                        .orElseThrow(() -> new UserError(Echo.quoted(Words.trim(typed))
                                + " is not a choice (1 to 3), a square (a1 to h8) or a command"))));
        };
    }

    @Override
    public Optional<String> play(Move move) {
        Board next = new Board(board);
        String mover = BoardText.name(board.toMove());
        if (move instanceof Move.Place place) {
            Optional<Fault> fault = next.makeMove(place.square());
            if (fault.isPresent()) {
                return Optional.of(fault.get().explain(place.square()));
            }
            table.announce(mover + " plays " + place.square());
        } else if (move == Move.CONCEDE) {
            next.concede();
        } else if (next.forfeitIfForced()) {
            table.announce(mover + " has no move, and forfeits the turn");
        } else {
            return Optional.of("only a player with no move may pass");
        }
        turns.add(new Turn(board, move));
        board = next;
        show();
        return Optional.empty();
    }

    /** A forfeit is forced, so it is nobody's decision. */
    @Override
    public List<Made<Move>> undoable() {
        return turns.stream()
                .map(turn -> new Made<>(
                        turn.move(),
                        turn.move() != Move.FORFEIT
                                && table.seatOf(turn.before().toMove().piece()) == Seat.HUMAN))
                .toList();
    }

    @Override
    public void takeBack(int moves) {
        board = turns.get(turns.size() - moves).before();
        turns.subList(turns.size() - moves, turns.size()).clear();
        table.announce("Undo: back to the last move of " + BoardText.name(board.toMove()));
        show();
    }

    @Override
    public void finish() {
        // Each board is shown with its outcome.
    }

    @Override
    public String save() {
        return SaveFile.write(board);
    }

    @Override
    public String saveAs(Path file) {
        return save();
    }

    private void show() {
        table.announce("\n" + table.picture(board));
    }
}

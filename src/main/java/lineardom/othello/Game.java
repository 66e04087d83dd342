package lineardom.othello;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import lineardom.console.Saver;
import lineardom.console.Seat;
import lineardom.io.Echo;
import lineardom.io.UserError;
import lineardom.io.Words;
import lineardom.othello.commands.GameChoice;
import lineardom.othello.computer.Opponent;
import lineardom.othello.records.Format;
import lineardom.othello.records.GameRecord;
import lineardom.othello.records.RecordFile;
import lineardom.othello.records.Result;
import lineardom.othello.records.Snapshot;
import lineardom.othello.records.Tag;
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
    private GameRecord record;
    private Board board;

    /** A move, and the game before it. */
    private record Turn(GameRecord before, Move move) {}

    /** A new game. Black moves first. */
    Game(Table table, Player black, Player white, List<Position> start) {
        this(table, GameRecord.from(new Board(start, black, white, Piece.BLACK)));
    }

    /** The record's moves are there to undo. */
    private Game(Table table, GameRecord loaded) {
        this.table = table;
        this.saver = new Saver(table.terminal(), "othello-%d.pgn");
        this.record = loaded;
        this.board = loaded.board();
        this.black = board.player(Piece.BLACK);
        this.white = board.player(Piece.WHITE);
        for (int made = 0; made < loaded.moves().size(); made++) {
            turns.add(new Turn(
                    loaded.upTo(made).afterAnyForfeit(),
                    new Move.Place(loaded.moves().get(made))));
        }
    }

    /** A game comes to exist only once the whole of it has been read, so a bad file disturbs nothing. */
    static Game load(Table table, Path file, GameChoice choice, Snapshot usualStart) {
        try (RecordFile source = new RecordFile(file, usualStart, table.terminal())) {
            GameChoice.Chosen chosen = choice.from(source, RecordFile.Kind.SAVE, table.terminal());
            Game game = new Game(table.seating(chosen.game()), chosen.game());
            // Only a file that a save would write again whole may be replaced unasked.
            boolean samePgn =
                    source.kind() == RecordFile.Kind.PGN && Format.of(file).equals(Optional.of(Format.PGN));
            if (source.kind() == RecordFile.Kind.SAVE || samePgn && chosen.isWholeFile() && !choice.isGiven()) {
                game.saver.adopt(file);
            }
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

    GameRecord record() {
        return record;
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
        turns.add(new Turn(record, move));
        if (move instanceof Move.Place place) {
            record = record.after(place.square());
        } else {
            record = move == Move.FORFEIT
                    ? record.afterAnyForfeit()
                    : record.with(new Result.Winner(board.toMove().equals(black) ? -1 : 1));
        }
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
                                && table.seatOf(turn.before().now().toMove()) == Seat.HUMAN))
                .toList();
    }

    @Override
    public void takeBack(int moves) {
        record = turns.get(turns.size() - moves).before();
        board = record.board();
        turns.subList(turns.size() - moves, turns.size()).clear();
        table.announce("Undo: back to the last move of " + BoardText.name(board.toMove()));
        show();
    }

    @Override
    public void finish() {
        if (isOver() && table.terminal().isWatched() && !record.moves().isEmpty()) {
            table.announce("\n" + Format.numbered(record.moves(), ""));
        }
    }

    /** Four lines in a pipe, as scripts expect. On a terminal it is the whole game. */
    @Override
    public String save() {
        return table.terminal().keyboard().isInteractive() ? written(Format.PGN) : SaveFile.write(board);
    }

    @Override
    public String saveAs(Path file) {
        return Format.of(file).map(this::written).orElseGet(() -> SaveFile.write(board));
    }

    private String written(Format format) {
        GameRecord seated = record;
        for (Piece piece : Piece.values()) {
            seated = seated.with(
                    Tag.seatOf(piece),
                    table.seatOf(piece).computer().map(Words::of).orElse(""));
        }
        return format.write(seated);
    }

    private void show() {
        table.announce("\n" + table.picture(board));
    }
}

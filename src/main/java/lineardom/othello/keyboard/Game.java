package lineardom.othello.keyboard;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import lineardom.console.GameSaver;
import lineardom.console.Keyboard;
import lineardom.console.Seat;
import lineardom.io.Echo;
import lineardom.io.UserError;
import lineardom.io.Words;
import lineardom.othello.computer.Computer;
import lineardom.othello.computer.Limits;
import lineardom.othello.computer.Strength;
import lineardom.othello.records.Format;
import lineardom.othello.records.FourLineSave;
import lineardom.othello.records.GameChoice;
import lineardom.othello.records.GameRecord;
import lineardom.othello.records.MoveListReader;
import lineardom.othello.records.RecordFile;
import lineardom.othello.records.Snapshot;
import lineardom.othello.records.Tag;
import lineardom.othello.rules.Board;
import lineardom.othello.rules.Piece;
import lineardom.othello.rules.Player;
import lineardom.othello.rules.Position;
import lineardom.othello.rules.Square;
import lineardom.othello.text.BitBoards;
import lineardom.othello.text.RecordFiles;
import lineardom.othello.text.VariationText;
import lineardom.play.History;
import lineardom.play.Match;
import lineardom.play.OfferToSave;
import lineardom.play.Request;
import lineardom.play.Session;
import lineardom.search.Level;

/** One game of Othello at the console, from its first turn or from a save. */
final class Game implements Match<Turn, Move> {
    private final Table table;
    private final GameSaver saver;
    private final List<Turn> loaded;
    private final Player black;
    private final Player white;
    private final Map<Piece, Computer> computers = new EnumMap<>(Piece.class);
    private Session<Turn, Move> session;
    private Turn shown;
    private Board board;

    /** A new game. Black moves first. */
    Game(Table table, Player black, Player white, List<Position> start) {
        this(table, GameRecord.from(new Board(start, black, white, Piece.BLACK)), 0);
    }

    /** It stands after so many of the record's moves. The earlier are there to undo, and the later to redo. */
    Game(Table table, GameRecord record, int moves) {
        this.table = table;
        this.saver = new GameSaver(table.terminal(), "othello-%d.pgn");
        this.loaded = Turn.allOf(record);
        standAt(loaded.stream()
                .filter(turn -> turn.record().moves().size() == moves)
                .reduce((first, later) -> later.move() == Move.CONCEDE ? later : first)
                .orElseThrow());
        this.black = board.player(Piece.BLACK);
        this.white = board.player(Piece.WHITE);
    }

    /** A game comes to exist only once the whole of it has been read, so a bad file disturbs nothing. */
    static Game load(Table table, Path file, GameChoice choice, Snapshot usualStart) {
        try (RecordFile source = RecordFiles.open(file, usualStart, table.terminal())) {
            GameChoice.Chosen chosen = choice.from(source, RecordFile.Kind.SAVE);
            if (chosen.whole().isAnti()) {
                chosen.entry().note("it was an anti game; here the more discs win");
            }
            Game game = new Game(
                    table.seating(chosen.game()),
                    chosen.whole().byTheUsualRules(),
                    chosen.game().moves().size());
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
        Keyboard keyboard = table.terminal().keyboard();
        session = new Session<>(
                this,
                Optional.of(new TurnReview(table.terminal())),
                new Coach(this, table),
                keyboard,
                saver,
                new OfferToSave(keyboard, true));
        return session.run();
    }

    Board board() {
        return board;
    }

    GameRecord record() {
        return shown.record();
    }

    boolean canMove() {
        return board.hasValidMove(board.toMove().piece());
    }

    @Override
    public History<Turn> begin() {
        table.announce(nameOf(Piece.BLACK) + " against " + nameOf(Piece.WHITE));
        show();
        return new History<>(loaded, loaded.indexOf(shown));
    }

    @Override
    public boolean isOver() {
        return board.outcome().isPresent();
    }

    @Override
    public Optional<Move> automaticMove() {
        return table.seatOf(board.toMove().piece()).computer().map(this::choiceOf);
    }

    private Move choiceOf(Level level) {
        if (!canMove()) {
            return Move.FORFEIT;
        }
        Piece side = board.toMove().piece();
        Random random = table.seed().forTurn(record().now().empties());
        return new Move.Place(computers
                .computeIfAbsent(
                        side, unused -> new Computer(level, table.strength().orElse(Strength.FULL)))
                .choose(side, BitBoards.turnsOfTheMover(record()), random, Limits.NONE)
                .move());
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

    /** Moves go on from here if they can. Else they are a game from this one's start, or from the standard start. */
    boolean openIfPasted(String typed) {
        String text = Words.trim(typed);
        if (Square.named(Request.of(text).verb()).isPresent()
                        && Request.of(text).rest().isEmpty()
                || !RecordFile.isAGame(text)) {
            return false;
        }
        GameRecord read =
                MoveListReader.fromFirstThatFits(text, List.of(record().now(), record().start(), Snapshot.STANDARD));
        if (read.start().equals(record().now())) {
            session.playThrough(shown.followedBy(read.moves()));
        } else {
            session.replaceWith(Turn.allOf(read.with(Tag.BLACK, black.name()).with(Tag.WHITE, white.name())));
        }
        return true;
    }

    @Override
    public Optional<String> refusalOf(Move move) {
        if (move instanceof Move.Place place) {
            return board.faultOf(place.square()).map(fault -> fault.explain(place.square()));
        }
        return Optional.of("only a player with no move may pass").filter(why -> move == Move.FORFEIT && canMove());
    }

    @Override
    public Turn after(Move move) {
        return shown.after(move);
    }

    @Override
    public void showMove(Turn next) {
        standAt(next);
        if (next.move() instanceof Move.Place place) {
            table.announce(nameOf(next.mover()) + " plays " + place.square());
        } else if (next.move() == Move.FORFEIT) {
            table.announce(nameOf(next.mover()) + " has no move, and forfeits the turn");
        }
        show();
    }

    @Override
    public void showJump(Turn position, Jump why) {
        standAt(position);
        table.announce(
                why == Jump.UNDO
                        ? "Undo: back to the last move of " + table.nameOf(board.toMove())
                        : "Goto: after " + Words.count(record().moves().size(), "move", "moves"));
        show();
    }

    /** A forfeit is forced, so it is nobody's decision. */
    @Override
    public boolean wasDecided(Turn position) {
        return position.move() != Move.FORFEIT && table.seatOf(position.mover()) == Seat.HUMAN;
    }

    @Override
    public Optional<String> undoLimitBefore(Turn earlier) {
        return Optional.empty();
    }

    @Override
    public void finish() {
        if (isOver() && table.terminal().isWatched() && !record().moves().isEmpty()) {
            table.announce("\n" + VariationText.numbered(record().moves()));
        }
    }

    /** Four lines in a pipe, as scripts expect. On a terminal it is the whole game. */
    @Override
    public String save(Turn position) {
        return table.terminal().keyboard().isInteractive()
                ? written(position, Format.PGN)
                : FourLineSave.write(table.withCurrentNames(position.record()).board());
    }

    @Override
    public String saveAs(Turn position, Path file) {
        if (table.terminal().keyboard().isInteractive()
                && Format.of(file).isEmpty()
                && !position.record().moves().isEmpty()) {
            table.terminal().say("This save holds only the position. A name that ends in .pgn keeps the moves.");
        }
        return Format.of(file)
                .map(format -> written(position, format))
                .orElseGet(() -> FourLineSave.write(
                        table.withCurrentNames(position.record()).board()));
    }

    private String written(Turn position, Format format) {
        GameRecord seated = table.withCurrentNames(position.record())
                .with(
                        Tag.STRENGTH,
                        table.strength()
                                .filter(strength -> !strength.equals(Strength.FULL)
                                        && table.seats().containsValue(Seat.EXPERT))
                                .map(strength -> String.valueOf(strength.rung()))
                                .orElse(""));
        for (Piece piece : Piece.values()) {
            seated = seated.with(
                    Tag.seatOf(piece),
                    table.seatOf(piece).computer().map(Words::of).orElse(""));
        }
        return format.write(seated);
    }

    private void standAt(Turn position) {
        shown = position;
        board = position.board();
    }

    private String nameOf(Piece piece) {
        return table.nameOf(piece == Piece.BLACK ? black : white);
    }

    private void show() {
        table.announce("\n" + table.picture(board, record().moves()));
    }
}

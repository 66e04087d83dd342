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

/**
 * One game of Othello at the console. {@link Session}, which all three games share, runs the loop of prompts, undo and
 * saving. This class supplies what is particular to Othello: it parses and checks typed moves, asks the computer for
 * its moves, shows the board, and writes the text of a save. A forfeit is a forced pass.
 */
final class Game implements Match<Turn, Move> {
    private final GameSetup setup;
    private final GameSaver saver;
    private final List<Turn> initialTurns;
    private final Player black;
    private final Player white;
    private final Map<Piece, Computer> computers = new EnumMap<>(Piece.class);
    private Session<Turn, Move> session;
    private Turn current;
    private Board board;

    /** Starts a new game, in which Black moves first. */
    Game(GameSetup setup, Player black, Player white, List<Position> start) {
        this(setup, GameRecord.from(new Board(start, black, white, Piece.BLACK)), 0);
    }

    /** Opens the record after the given number of moves. Earlier moves can be undone, and later ones redone. */
    Game(GameSetup setup, GameRecord record, int moves) {
        this.setup = setup;
        this.saver = new GameSaver(setup.terminal(), "othello-%d.pgn");
        this.initialTurns = Turn.allOf(record);
        // Several turns can have the same number of moves. The game opens at the first, unless a concession follows.
        setCurrent(initialTurns.stream()
                .filter(turn -> turn.record().moves().size() == moves)
                .reduce((first, later) -> later.move() == Move.CONCEDE ? later : first)
                .orElseThrow());
        this.black = board.player(Piece.BLACK);
        this.white = board.player(Piece.WHITE);
    }

    /** Loads a game from a file. The whole game is read first, so a bad file changes nothing. */
    static Game load(GameSetup setup, Path file, GameChoice choice, Snapshot usualStart) {
        try (RecordFile source = RecordFiles.open(file, usualStart, setup.terminal())) {
            GameChoice.Chosen chosen = choice.from(source, RecordFile.Kind.SAVE);
            if (chosen.whole().isAnti()) {
                chosen.entry().note("it was an anti game; here the more discs win");
            }
            Game game = new Game(
                    setup.forSavedGame(chosen.game()),
                    chosen.whole().byTheUsualRules(),
                    chosen.game().moves().size());
            // A save may replace the file without asking only if it would write back everything that the file holds.
            boolean staysPgn =
                    source.kind() == RecordFile.Kind.PGN && Format.of(file).equals(Optional.of(Format.PGN));
            boolean loadedWhole = chosen.isWholeFile() && !choice.isGiven();
            if (source.kind() == RecordFile.Kind.SAVE || staysPgn && loadedWhole) {
                game.saver.adopt(file);
            }
            return game;
        }
    }

    /** Plays to the end, and tells whether the players want the menu again. */
    boolean play() {
        Keyboard keyboard = setup.terminal().keyboard();
        session = new Session<>(
                this,
                Optional.of(new TurnReview(setup.terminal())),
                new OthelloHelp(this, setup),
                keyboard,
                saver,
                new OfferToSave(keyboard, true));
        return session.run();
    }

    Board board() {
        return board;
    }

    GameRecord record() {
        return current.record();
    }

    boolean canMove() {
        return board.hasValidMove(board.toMove().piece());
    }

    @Override
    public History<Turn> begin() {
        setup.announce(nameOf(Piece.BLACK) + " against " + nameOf(Piece.WHITE));
        show();
        return new History<>(initialTurns, initialTurns.indexOf(current));
    }

    @Override
    public boolean isOver() {
        return board.outcome().isPresent();
    }

    @Override
    public Optional<Move> automaticMove() {
        return setup.seatOf(board.toMove().piece()).computer().map(this::computersMove);
    }

    private Move computersMove(Level level) {
        if (!canMove()) {
            return Move.FORFEIT;
        }
        Piece side = board.toMove().piece();
        Random random = setup.seed().forTurn(record().now().empties());
        return new Move.Place(computers
                .computeIfAbsent(
                        side, unused -> new Computer(level, setup.strength().orElse(Strength.FULL)))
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
                        .filter(move -> setup.terminal().keyboard().confirm("Concede the game?"));
            default ->
                Optional.of(new Move.Place(Square.named(request.verb())
                        .filter(square -> request.rest().isEmpty())
                        .orElseThrow(() -> new UserError(Echo.quoted(Words.trim(typed))
                                + " is not a choice (1 to 3), a square (a1 to h8) or a command"))));
        };
    }

    /**
     * Opens a pasted move list or position, and tells whether the text was one. The moves continue from the current
     * position if they are legal there. Otherwise they replace the game, from its own start or from the standard one.
     */
    boolean openIfPasted(String typed) {
        String text = Words.trim(typed);
        Request request = Request.of(text);
        boolean isOneMove =
                Square.named(request.verb()).isPresent() && request.rest().isEmpty();
        if (isOneMove || !RecordFile.isAGame(text)) {
            return false;
        }
        GameRecord read =
                MoveListReader.fromFirstThatFits(text, List.of(record().now(), record().start(), Snapshot.STANDARD));
        if (read.start().equals(record().now())) {
            session.playThrough(current.followedBy(read.moves()));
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
        return current.after(move);
    }

    @Override
    public void showMove(Turn next) {
        setCurrent(next);
        if (next.move() instanceof Move.Place place) {
            setup.announce(nameOf(next.mover()) + " plays " + place.square());
        } else if (next.move() == Move.FORFEIT) {
            setup.announce(nameOf(next.mover()) + " has no move, and forfeits the turn");
        }
        show();
    }

    @Override
    public void showJump(Turn position, Jump why) {
        setCurrent(position);
        setup.announce(
                why == Jump.UNDO
                        ? "Undo: back to the last move of " + setup.nameOf(board.toMove())
                        : "Goto: after " + Words.count(record().moves().size(), "move", "moves"));
        show();
    }

    /** Tells whether a person chose the move that led here. A forfeit is forced, so it is nobody's decision. */
    @Override
    public boolean wasDecided(Turn position) {
        return position.move() != Move.FORFEIT && setup.seatOf(position.mover()) == Seat.HUMAN;
    }

    @Override
    public Optional<String> undoLimitBefore(Turn earlier) {
        return Optional.empty();
    }

    @Override
    public void finish() {
        if (isOver() && setup.terminal().isWatched() && !record().moves().isEmpty()) {
            setup.announce("\n" + VariationText.numbered(record().moves()));
        }
    }

    /** Returns the whole game as PGN on a terminal, and the four-line save in a pipe, as scripts expect. */
    @Override
    public String save(Turn position) {
        return setup.terminal().keyboard().isInteractive()
                ? textOfSave(position, Format.PGN)
                : FourLineSave.write(setup.withCurrentNames(position.record()).board());
    }

    @Override
    public String saveAs(Turn position, Path file) {
        if (setup.terminal().keyboard().isInteractive()
                && Format.of(file).isEmpty()
                && !position.record().moves().isEmpty()) {
            setup.terminal().say("This save holds only the position. A name that ends in .pgn keeps the moves.");
        }
        return Format.of(file)
                .map(format -> textOfSave(position, format))
                .orElseGet(() -> FourLineSave.write(
                        setup.withCurrentNames(position.record()).board()));
    }

    private String textOfSave(Turn position, Format format) {
        GameRecord tagged = setup.withCurrentNames(position.record())
                .with(
                        Tag.STRENGTH,
                        setup.strength()
                                .filter(strength -> !strength.equals(Strength.FULL)
                                        && setup.seats().containsValue(Seat.EXPERT))
                                .map(strength -> String.valueOf(strength.number()))
                                .orElse(""));
        for (Piece piece : Piece.values()) {
            tagged = tagged.with(
                    Tag.seatOf(piece),
                    setup.seatOf(piece).computer().map(Words::of).orElse(""));
        }
        return format.write(tagged);
    }

    private void setCurrent(Turn position) {
        current = position;
        board = position.board();
    }

    private String nameOf(Piece piece) {
        return setup.nameOf(piece == Piece.BLACK ? black : white);
    }

    private void show() {
        setup.announce("\n" + setup.picture(board, record().moves()));
    }
}

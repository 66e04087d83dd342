package lineardom.domination.keyboard;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import lineardom.console.ColorOption;
import lineardom.console.GameSaver;
import lineardom.console.Keyboard;
import lineardom.console.Palette;
import lineardom.console.Screen;
import lineardom.console.Seat;
import lineardom.console.SeedOption;
import lineardom.console.Show;
import lineardom.console.Terminal;
import lineardom.console.TypedPaths;
import lineardom.domination.computer.Opponent;
import lineardom.domination.computer.Situation;
import lineardom.domination.rules.Cell;
import lineardom.domination.rules.Outcome;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Player;
import lineardom.domination.rules.Referee;
import lineardom.domination.rules.Rules;
import lineardom.domination.rules.Turn;
import lineardom.domination.text.BoardPainter;
import lineardom.domination.text.BoardPicture;
import lineardom.domination.text.MoveFile;
import lineardom.domination.text.MoveFileEditor;
import lineardom.domination.text.PlayReader;
import lineardom.domination.text.Transcript;
import lineardom.io.TextLines;
import lineardom.io.UserError;
import lineardom.play.History;
import lineardom.play.Match;
import lineardom.play.OfferToSave;
import lineardom.play.Session;
import lineardom.search.Level;

/**
 * Runs a game of Linear Domination whose plays are typed or come from the computer. The {@link Session} that all the
 * games share reads the commands and handles undo and saving. It calls this class to make each play, to print the
 * transcript (the text of the game) and to write a save.
 */
public final class KeyboardGame implements Match<Plays, Play> {
    private final Terminal terminal;
    private final GameStart start;
    private final SeedOption seed;
    private final Show show;
    private final Palette palette;
    private final Palette boardPalette;

    /** This is true if a person plays a side and sees the output on a terminal. */
    private final boolean hasHumanViewer;

    private final Transcript transcript;
    private final PlayReader reader = new PlayReader();

    /** These are the lines of the loaded file, kept so that saving over it preserves its titles and comments. */
    private final List<String> resumedLines;

    private Plays shown = Plays.NONE;

    /** This referee holds the position that is shown. */
    private Referee referee;

    /** These are the cells of the latest line, which are highlighted when the board is drawn. */
    private List<Cell> lastLine = List.of();

    /** This is set once the player agrees that both sides pass until the game is over. */
    private boolean passesToTheEnd;

    public KeyboardGame(Terminal terminal, GameStart start, SeedOption seed, Show show, ColorOption color) {
        Rules rules = start.rules();
        if (!rules.needsEmptyEnds() && !start.seats().hasPerson()) {
            throw new UserError("a game with no person in it does not take ends=any, under which it need never end");
        }
        this.terminal = terminal;
        this.start = start;
        this.seed = seed;
        this.show = show;
        this.palette = color.palette(terminal, Screen.ERRORS);
        this.boardPalette = color.palette(terminal, Screen.OUTPUT);
        this.hasHumanViewer = terminal.isWatched() && start.seats().hasPerson();
        this.resumedLines = start.file().map(MoveFileEditor::linesOf).orElse(List.of());
        this.transcript = new Transcript(terminal.out(), drawsTheBoard() ? Show.PLAYS : show, rules, boardPalette);
        this.referee = new Referee(rules);
    }

    public void play() {
        GameSaver saver = new GameSaver(terminal, "domination-%d.txt");
        boolean hasPlaysLeftOver =
                Referee.after(start.rules(), start.plays()).plays().size()
                        < start.plays().size();
        start.file().ifPresent(hasPlaysLeftOver ? saver::adoptPartlyLoaded : saver::adopt);
        Keyboard keyboard = terminal.keyboard();
        boolean finished = new Session<>(
                        this,
                        Optional.of(new GameReview(start.rules(), terminal)),
                        new Coach(this, terminal, palette),
                        keyboard,
                        saver,
                        new OfferToSave(keyboard, keyboard.isInteractive()))
                .run();
        if (finished && !terminal.keyboard().isInteractive()) {
            noteWaitingPlays();
        }
    }

    Referee referee() {
        return referee;
    }

    /**
     * Tells whether the board is drawn once before each decision, rather than after every play. That is done for a
     * person at a terminal, so that the result of their own play is still on the screen above the board.
     */
    boolean drawsTheBoard() {
        return hasHumanViewer && show == Show.ALL;
    }

    /** Tells whether this is the assignment's "advanced play", with no board and no warning of an invalid play. */
    boolean isAdvancedPlay() {
        return show == Show.PLAYS;
    }

    boolean isHumanPlay(int play) {
        return start.seats().of(Player.ofPlay(play)) == Seat.HUMAN;
    }

    void drawBoard() {
        String board = BoardPainter.paint(BoardPicture.of(referee.board()), lastLine, boardPalette);
        terminal.out()
                .print(
                        isOver()
                                ? board
                                : BoardPainter.withBars(
                                        board, referee.validator().recentEnds()));
    }

    void passToTheEnd() {
        passesToTheEnd = true;
    }

    @Override
    public History<Plays> begin() {
        transcript.open();
        List<Plays> positions = new ArrayList<>(List.of(shown));
        while (shown.count() < start.plays().size() && !isOver()) {
            showMove(shown.then(start.plays().get(shown.count())));
            positions.add(shown);
        }
        MoveFile.noteLeftOver(start.plays().size() - shown.count(), start.name(), terminal::report);
        return new History<>(positions, shown.count());
    }

    @Override
    public boolean isOver() {
        return referee.isOver();
    }

    @Override
    public Optional<Play> automaticMove() {
        return passesToTheEnd
                ? Optional.of(Play.PASS)
                : start.seats()
                        .of(referee.toPlay())
                        .computer()
                        .map(level -> adviceOf(level).line().get(0));
    }

    Opponent.Advice adviceOf(Level level) {
        terminal.out().flush();
        return Opponent.advise(
                level, Situation.of(referee), seed.forTurn(referee.plays().size()));
    }

    @Override
    public Optional<Play> read(String typed) {
        return reader.read(typed);
    }

    /** An invalid play is not refused: it costs the turn. */
    @Override
    public Optional<String> refusalOf(Play play) {
        return Optional.empty();
    }

    @Override
    public Plays after(Play play) {
        if (shown.count() == PlayReader.MAX_PLAYS) {
            throw terminal.keyboard().lines().locate(PlayReader.tooManyPlays());
        }
        return shown.then(play);
    }

    @Override
    public void showMove(Plays next) {
        shown = next;
        Turn turn = referee.play(next.last());
        lastLine = turn.outcome() instanceof Outcome.Drawn drawn ? drawn.cells() : List.of();
        transcript.add(turn, referee.scorer());
    }

    @Override
    public void showJump(Plays position, Jump why) {
        lastLine = List.of();
        passesToTheEnd = false;
        shown = position;
        referee = Referee.after(start.rules(), position.all());
        transcript.jump(
                why == Jump.UNDO ? "Undo: back to" : "Goto: now at",
                shown.count() + 1,
                referee.board(),
                referee.scorer());
    }

    @Override
    public boolean wasDecided(Plays position) {
        return position.count() > 0 && isHumanPlay(position.count());
    }

    @Override
    public Optional<String> undoLimitBefore(Plays earlier) {
        return Optional.empty();
    }

    @Override
    public void finish() {
        if (isOver() && (drawsTheBoard() || hasHumanViewer && isAdvancedPlay())) {
            drawBoard();
        }
        transcript.close(referee.ending(), referee.board(), referee.scorer());
        terminal.out().flush();
    }

    @Override
    public String save(Plays position) {
        return MoveFile.write(referee.rules(), position.all()) + start.seats().comment();
    }

    @Override
    public String saveAs(Plays position, Path file) {
        if (start.file().filter(resumed -> TypedPaths.isSame(resumed, file)).isEmpty()) {
            return save(position);
        }
        List<String> lines = resumedLines.stream()
                .filter(Seats.COMMENT.asMatchPredicate().negate())
                .toList();
        return MoveFileEditor.updated(lines, referee.rules(), position.all())
                + start.seats().comment();
    }

    /**
     * Warns of piped plays that are left over after the end of the game. It reads only what has already arrived, since
     * a pipe that stays open must not hold up the program.
     */
    private void noteWaitingPlays() {
        TextLines lines = terminal.keyboard().lines();
        int count = 0;
        while (lines.isWaiting()) {
            try {
                String line = lines.readLine();
                count += line != null && reader.read(line).isPresent() ? 1 : 0;
            } catch (UserError notAPlay) {
                break;
            }
        }
        MoveFile.noteLeftOver(count, lines.name(), terminal::report);
    }
}

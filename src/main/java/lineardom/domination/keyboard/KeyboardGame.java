package lineardom.domination.keyboard;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import lineardom.console.ColorOption;
import lineardom.console.Palette;
import lineardom.console.Saver;
import lineardom.console.Screen;
import lineardom.console.Seat;
import lineardom.console.SeedOption;
import lineardom.console.Show;
import lineardom.console.Terminal;
import lineardom.domination.computer.Opponent;
import lineardom.domination.computer.Situation;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Player;
import lineardom.domination.rules.Referee;
import lineardom.domination.rules.Rules;
import lineardom.domination.text.MoveFile;
import lineardom.domination.text.MoveFileEditor;
import lineardom.domination.text.PlayReader;
import lineardom.domination.text.Transcript;
import lineardom.io.TextLines;
import lineardom.io.UserError;
import lineardom.play.History;
import lineardom.play.Match;
import lineardom.play.Session;
import lineardom.search.Level;

/** Linear Domination at the keyboard, as a session plays it. */
public final class KeyboardGame implements Match<Plays, Play> {
    private final Terminal terminal;
    private final Opening opening;
    private final SeedOption seed;
    private final Palette palette;
    private final Transcript transcript;
    private final PlayReader reader = new PlayReader();

    /** The lines of the file that the game goes on from, as it was then. */
    private final List<String> resumedLines;

    private Plays shown = Plays.NONE;

    /** Of the position shown. */
    private Referee referee;

    public KeyboardGame(Terminal terminal, Opening opening, SeedOption seed, Show show, ColorOption color) {
        Rules rules = opening.rules();
        if (!rules.needsEmptyEnds() && !opening.seats().hasPerson()) {
            throw new UserError("a game with no person in it does not take ends=any, under which it need never end");
        }
        this.terminal = terminal;
        this.opening = opening;
        this.seed = seed;
        this.palette = color.palette(terminal, Screen.ERRORS);
        this.resumedLines = opening.file().map(MoveFileEditor::linesOf).orElse(List.of());
        this.transcript = new Transcript(terminal.out(), show, rules, color.palette(terminal, Screen.OUTPUT));
        this.referee = new Referee(rules);
        if (terminal.isWatched() && opening.seats().hasPerson()) {
            transcript.markBars(() -> referee.validator().recentEnds());
        }
    }

    public void play() {
        Saver saver = new Saver(terminal, "domination-%d.txt");
        opening.file().ifPresent(saver::adopt);
        boolean finished = new Session<>(this, new Coach(this, terminal, palette), terminal.keyboard(), saver).run();
        if (finished && !terminal.keyboard().isInteractive()) {
            noteWaitingPlays();
        }
    }

    Referee referee() {
        return referee;
    }

    @Override
    public History<Plays> begin() {
        transcript.open();
        List<Plays> positions = new ArrayList<>(List.of(shown));
        while (shown.count() < opening.plays().size() && !isOver()) {
            showMove(shown.then(opening.plays().get(shown.count())));
            positions.add(shown);
        }
        MoveFile.noteLeftOver(opening.plays().size() - shown.count(), opening.name(), terminal::report);
        return new History<>(positions, shown.count());
    }

    @Override
    public boolean isOver() {
        return referee.isOver();
    }

    @Override
    public Optional<Level> computerToMove() {
        return opening.seats().of(referee.toPlay()).computer();
    }

    @Override
    public Play choiceOf(Level level) {
        return adviceOf(level).line().get(0);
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
        transcript.add(referee.play(next.last()), referee.scorer());
    }

    @Override
    public void showJump(Plays position, boolean byUndo) {
        shown = position;
        referee = Referee.after(opening.rules(), position.all());
        transcript.jump(
                byUndo ? "Undo: back to" : "Goto: now at", shown.count() + 1, referee.board(), referee.scorer());
    }

    @Override
    public boolean wasDecided(Plays position) {
        return position.count() > 0 && opening.seats().of(Player.ofPlay(position.count())) == Seat.HUMAN;
    }

    @Override
    public OptionalInt movesIn(Plays position) {
        return OptionalInt.of(position.count());
    }

    @Override
    public void finish() {
        transcript.close(referee.ending(), referee.board(), referee.scorer());
        terminal.out().flush();
    }

    @Override
    public String save() {
        return MoveFile.write(referee.rules(), referee.plays())
                + opening.seats().comment();
    }

    @Override
    public String saveAs(Path file) {
        if (opening.file().filter(resumed -> Saver.isSame(resumed, file)).isEmpty()) {
            return save();
        }
        List<String> lines = resumedLines.stream()
                .filter(Seats.COMMENT.asMatchPredicate().negate())
                .toList();
        return MoveFileEditor.updated(lines, referee.rules(), referee.plays())
                + opening.seats().comment();
    }

    /** Reads only what has already arrived: a pipe that stays open must not hold up the end of the game. */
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

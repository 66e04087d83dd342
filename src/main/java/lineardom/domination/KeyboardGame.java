package lineardom.domination;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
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
import lineardom.play.Match;
import lineardom.play.Session;
import lineardom.search.Level;

/** Linear Domination at the keyboard, as a session plays it. */
final class KeyboardGame implements Match<Play> {
    private final Terminal terminal;
    private final Opening opening;
    private final SeedOption seed;
    private final Palette palette;
    private final GameController controller;
    private final PlayReader reader = new PlayReader();

    /** The lines of the file that the game goes on from, as it was then. */
    private final List<String> resumedLines;

    KeyboardGame(Terminal terminal, Opening opening, SeedOption seed, Show show, ColorOption color) {
        Rules rules = opening.script().rules();
        if (!rules.needsEmptyEnds() && !opening.seats().hasPerson()) {
            throw new UserError("a game with no person in it does not take ends=any, under which it need never end");
        }
        this.terminal = terminal;
        this.opening = opening;
        this.seed = seed;
        this.palette = color.palette(terminal, Screen.ERRORS);
        this.resumedLines = opening.file().map(MoveFileEditor::linesOf).orElse(List.of());
        Transcript transcript = new Transcript(terminal.out(), show, rules, color.palette(terminal, Screen.OUTPUT));
        this.controller = new GameController(rules, transcript);
        if (terminal.isWatched() && opening.seats().hasPerson()) {
            transcript.markBars(() -> referee().validator().recentEnds());
        }
    }

    void play() {
        Saver saver = new Saver(terminal, "domination-%d.txt");
        opening.file().ifPresent(saver::adopt);
        Session.Ending ending =
                new Session<>(this, new Coach(this, terminal, palette), terminal.keyboard(), saver).run();
        if (ending == Session.Ending.FINISHED && !terminal.keyboard().isInteractive()) {
            noteWaitingPlays();
        }
    }

    Referee referee() {
        return controller.referee();
    }

    @Override
    public void begin() {
        opening.script().noteLeftOver(controller.playAll(opening.script().plays()), terminal);
    }

    @Override
    public boolean isOver() {
        return referee().isOver();
    }

    @Override
    public Optional<Level> computerToMove() {
        return opening.seats().of(referee().toPlay()).computer();
    }

    @Override
    public Play choiceOf(Level level) {
        return adviceOf(level).line().get(0);
    }

    Opponent.Advice adviceOf(Level level) {
        terminal.out().flush();
        return Opponent.advise(
                level, Situation.of(referee()), seed.forTurn(referee().plays().size()));
    }

    @Override
    public Optional<Play> read(String typed) {
        return reader.read(typed);
    }

    /** An invalid play is not refused: it costs the turn. */
    @Override
    public Optional<String> play(Play play) {
        if (referee().plays().size() == PlayReader.MAX_PLAYS) {
            throw terminal.keyboard().lines().locate(PlayReader.tooManyPlays());
        }
        controller.play(play);
        return Optional.empty();
    }

    @Override
    public List<Made<Play>> undoable() {
        List<Play> plays = referee().plays();
        return IntStream.range(0, plays.size())
                .mapToObj(i -> new Made<>(plays.get(i), opening.seats().of(Player.ofPlay(i + 1)) == Seat.HUMAN))
                .toList();
    }

    @Override
    public void takeBack(int moves) {
        controller.backTo(referee().plays().size() - moves);
    }

    @Override
    public void finish() {
        controller.finish();
        terminal.out().flush();
    }

    @Override
    public String save() {
        return MoveFile.write(referee().rules(), referee().plays())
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
        return MoveFileEditor.updated(lines, referee().rules(), referee().plays())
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
        Script.noteLeftOver(count, lines.name(), terminal);
    }
}

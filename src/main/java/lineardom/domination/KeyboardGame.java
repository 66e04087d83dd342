package lineardom.domination;

import java.util.Optional;
import lineardom.console.Keyboard;
import lineardom.console.Terminal;
import lineardom.domination.rules.Rules;
import lineardom.domination.text.PlayReader;
import lineardom.domination.text.Show;
import lineardom.domination.text.Transcript;
import lineardom.io.UserError;

/** Plays a game that is typed, answering each line at once. */
final class KeyboardGame {
    private final Terminal terminal;
    private final ReadingOptions readings;
    private final Show show;

    KeyboardGame(Terminal terminal, ReadingOptions readings, Show show) {
        this.terminal = terminal;
        this.readings = readings;
        this.show = show;
    }

    void play() {
        new HeaderPrompt(terminal).ask().map(readings::over).ifPresent(this::play);
    }

    private void play(Rules rules) {
        Keyboard keyboard = terminal.keyboard();
        GameController game = new GameController(rules);
        Transcript transcript = new Transcript(terminal.out(), show, rules);
        PlayReader reader = new PlayReader();
        transcript.open(game.board());
        while (!game.isOver()) {
            Optional<String> line = keyboard.askIfIdle(() -> game.toPlay() + "> ");
            if (line.isEmpty()) {
                break;
            }
            try {
                reader.read(line.get()).ifPresent(play -> transcript.add(game.play(play), game.scorer()));
            } catch (UserError mistake) {
                keyboard.explain(mistake);
            }
        }
        transcript.close(game.ending(), game.board(), game.scorer());
    }
}

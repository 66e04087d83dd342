package lineardom.domination;

import java.util.List;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Referee;
import lineardom.domination.rules.Rules;
import lineardom.domination.text.Transcript;

/** Runs one game: hands each play to the {@link Referee}, and prints what came of it. */
final class GameController {
    private final Transcript transcript;
    private Referee referee;

    /** Prints the title and the empty board. */
    GameController(Rules rules, Transcript transcript) {
        this.referee = new Referee(rules);
        this.transcript = transcript;
        transcript.open();
    }

    Referee referee() {
        return referee;
    }

    void play(Play play) {
        transcript.add(referee.play(play), referee.scorer());
    }

    /** Makes the plays until they run out or the game ends, and gives the number left over. */
    int playAll(List<Play> script) {
        int played = 0;
        while (played < script.size() && !referee.isOver()) {
            play(script.get(played++));
        }
        return script.size() - played;
    }

    /** Replaying the plays that are kept leaves no bar, direction or streak to be unwound. */
    void backTo(int playsKept) {
        referee = Referee.after(referee.rules(), referee.plays().subList(0, playsKept));
        transcript.undo(playsKept + 1, referee.board(), referee.scorer());
    }

    /** Prints the result. */
    void finish() {
        transcript.close(referee.ending(), referee.board(), referee.scorer());
    }
}

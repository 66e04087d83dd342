package lineardom.domination;

import java.util.List;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Referee;
import lineardom.domination.rules.Rules;
import lineardom.domination.text.Transcript;

/** Plays the game of a move file: it hands each play to the {@link Referee}, and each outcome to the transcript. */
final class GameController {
    private final Transcript transcript;
    private final Referee referee;

    /** Prints the title and the empty board. */
    GameController(Rules rules, Transcript transcript) {
        this.referee = new Referee(rules);
        this.transcript = transcript;
        transcript.open();
    }

    /** Makes the plays until they run out or the game ends, and returns how many were not played. */
    int playAll(List<Play> plays) {
        int played = 0;
        while (played < plays.size() && !referee.isOver()) {
            transcript.add(referee.play(plays.get(played++)), referee.scorer());
        }
        return plays.size() - played;
    }

    /** Prints the result. */
    void finish() {
        transcript.close(referee.ending(), referee.board(), referee.scorer());
    }
}

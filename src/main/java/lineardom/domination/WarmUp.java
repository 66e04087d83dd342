package lineardom.domination;

import lineardom.domination.rules.Line;
import lineardom.domination.rules.Referee;
import lineardom.domination.rules.Rules;

/**
 * A small game's run is nearly all class loading. Playing a throwaway game on another core loads the rules while the
 * main thread is still reading its arguments and the move file.
 */
public final class WarmUp extends Thread {
    @Override
    public void run() {
        Line line = new Line(1, 1, 2, 2);
        Referee game = new Referee(Rules.of(2, 0));
        game.play(line);
        game.play(line);
        game.ending();
    }
}

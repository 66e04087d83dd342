package lineardom.domination;

import java.io.OutputStream;
import java.util.List;
import lineardom.console.Palette;
import lineardom.console.Show;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Rules;
import lineardom.io.Output;

/**
 * A small game's run is nearly all class loading. Playing a throwaway game on another core loads the rules while the
 * main thread is still reading its arguments and the move file.
 */
public final class WarmUp extends Thread {
    @Override
    public void run() {
        Line line = new Line(1, 1, 2, 2);
        new Script("", Rules.of(2, 0), List.of(line, line))
                .print(new Output(OutputStream.nullOutputStream(), ""), Show.ALL, Palette.PLAIN);
    }
}

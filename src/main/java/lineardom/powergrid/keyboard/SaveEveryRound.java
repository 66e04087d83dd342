package lineardom.powergrid.keyboard;

import lineardom.console.Keyboard;
import lineardom.play.AutoSaver;
import lineardom.play.SavePolicy;
import lineardom.powergrid.setup.RecordedGame;

/** Saves the game after each round and whenever it is left, even in a pipe, because a game of Power Grid is long. */
final class SaveEveryRound implements SavePolicy {
    private final RecordedGame game;
    private final Keyboard keyboard;
    private int round;

    SaveEveryRound(RecordedGame game, Keyboard keyboard) {
        this.game = game;
        this.keyboard = keyboard;
        this.round = game.map().round();
    }

    @Override
    public boolean mayAsk() {
        return keyboard.isInteractive();
    }

    @Override
    public boolean wouldLose(AutoSaver<?> saver) {
        return saver.hadAPerson() && !saver.isSaved();
    }

    @Override
    public void afterChange(AutoSaver<?> saver) {
        // This only prepares a save, in case the program is interrupted. It is written by rescue().
        saver.guardThePosition();
        boolean newRound = game.map().round() > round;
        round = game.map().round();
        if (newRound) {
            saver.rescue();
        }
    }

    @Override
    public boolean beforeLeaving(AutoSaver<?> saver) {
        return saver.rescue() || saver.offer();
    }
}

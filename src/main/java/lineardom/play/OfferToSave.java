package lineardom.play;

/**
 * The policy of a game that is saved only on request. On a terminal an unsaved game is offered for saving when it is
 * left, and saved unasked if the program is stopped.
 *
 * @param mayAsk whether to ask even in a pipe. There, leaving then always asks, so that a script can predict it.
 */
public record OfferToSave(SessionUi ui, boolean mayAsk) implements SavePolicy {
    @Override
    public boolean wouldLose(AutoSaver<?> game) {
        return !game.isSaved();
    }

    @Override
    public void afterChange(AutoSaver<?> game) {
        if (ui.isInteractive()) {
            game.guardWhatIsUnsaved();
        }
    }

    @Override
    public boolean beforeLeaving(AutoSaver<?> game) {
        boolean answered = game.mayDropTheTrial();
        boolean offers = ui.isInteractive() ? !game.isSaved() : mayAsk;
        if (answered && offers && game.offer()) {
            return true;
        }
        // A question that was cut off by the end of input is not a "no".
        return !ui.isLeaving() || game.rescue();
    }
}

package lineardom.play;

/**
 * The policy of a game that is saved only on request. On a terminal an unsaved game is offered for saving when it is
 * left, and saved unasked if the program is stopped.
 *
 * @param mayAsk whether questions are asked at all. A script cannot know when one would come, so in a pipe it always
 *     does.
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
        if (ui.isInteractive()) {
            game.offerTrial();
        }
        boolean offers = ui.isInteractive() ? !game.isSaved() : mayAsk;
        if (offers && game.offer()) {
            return true;
        }
        // A question that was cut off by the end of input is not a "no".
        return !ui.isLeaving() || game.rescue();
    }
}

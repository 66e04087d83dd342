package lineardom.play;

/**
 * The save policy of Linear Domination and Othello, which are normally saved only when the player types {@code save}.
 * On a terminal, a player who leaves an unsaved game is asked whether to save it, and it is saved without asking if
 * Ctrl-C or the end of the input leaves no chance to ask.
 *
 * @param mayAsk whether questions are asked even when the input is a pipe. Leaving then asks whether or not the game is
 *     saved, so that a script can predict the question.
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
        boolean mayLeave = game.mayDropTheTrial();
        boolean shouldOffer = ui.isInteractive() ? !game.isSaved() : mayAsk;
        if (mayLeave && shouldOffer && game.offer()) {
            return true;
        }
        // A question that the end of the input left unanswered does not count as "no".
        return !ui.isLeaving() || game.rescue();
    }
}

package lineardom.play;

import java.util.Optional;

/** Knows whether a game is saved, and saves it when the program is stopped or fails. */
final class Keeper {
    private final Saves saves;

    /** A signal comes on another thread, in the middle of anything, so it is given text and never the game. */
    private volatile String unfinished;

    private volatile String kept;
    private String savedByHand;
    private boolean shutDown;

    /** The game as it begins needs no saving. */
    Keeper(Saves saves, String start) {
        this.saves = saves;
        this.kept = start;
        Runtime.getRuntime().addShutdownHook(new Thread(this::rescueAtShutdown));
    }

    /** What a rescue would save; nothing, for a game that is over or has been saved. */
    void note(Optional<String> game) {
        unfinished = game.orElse(null);
    }

    void noteSavedByHand(String game) {
        savedByHand = game;
    }

    boolean isSaved(String game) {
        return game.equals(savedByHand) || game.equals(kept);
    }

    /** Says whether the game is now safe. */
    synchronized boolean rescue() {
        String game = unfinished;
        if (game != null && !shutDown && !game.equals(kept)) {
            if (!saves.keep(game)) {
                return false;
            }
            kept = game;
        }
        return true;
    }

    /** Java halts after this, so a save begun later would be left half written. */
    private synchronized void rescueAtShutdown() {
        if (!rescue()) {
            Runtime.getRuntime().halt(2);
        }
        shutDown = true;
    }
}

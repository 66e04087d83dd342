package lineardom.play;

/** Decides when a game is saved without {@code save} being typed. Power Grid, for example, saves after each round. */
public interface SavePolicy {
    /** Tells whether {@code save} with no file name may ask for one. */
    boolean mayAsk();

    /** Tells whether leaving now would lose the game, in which case the last prompt mentions {@code save}. */
    boolean wouldLose(AutoSaver<?> game);

    /** This is called after every move, undo and save. */
    void afterChange(AutoSaver<?> game);

    /** Saves or offers to save as the players leave. Returns false if a save that was needed has failed. */
    boolean beforeLeaving(AutoSaver<?> game);
}

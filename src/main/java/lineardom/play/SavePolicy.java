package lineardom.play;

/** When a game is saved without {@code save} being typed. */
public interface SavePolicy {
    /** Whether {@code save} with no name may ask for one. */
    boolean mayAsk();

    /**
     * Whether the game would be lost if the players left now, so that the end of a game should mention {@code save}.
     */
    boolean wouldLose(AutoSaver<?> game);

    /** This is called after every move, undo and save. */
    void afterChange(AutoSaver<?> game);

    /** Tells whether nothing was lost that the players did not choose to lose. */
    boolean beforeLeaving(AutoSaver<?> game);
}

package lineardom.search;

/** The difficulty of a computer player, from the weakest to the strongest. Each game has its own player for each. */
public enum Level {
    EASY,
    MEDIUM,
    HARD,
    EXPERT
}

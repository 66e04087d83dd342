package lineardom.search;

/** How well a computer plays. */
public enum Level {
    EASY,
    MEDIUM,
    HARD,
    EXPERT
}

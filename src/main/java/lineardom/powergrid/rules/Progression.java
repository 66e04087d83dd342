package lineardom.powergrid.rules;

/** How far a game has come. {@code idleRounds} is the number of consecutive rounds in which nobody has built. */
public record Progression(int round, int step, int idleRounds) {}

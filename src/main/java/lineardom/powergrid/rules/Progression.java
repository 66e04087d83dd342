package lineardom.powergrid.rules;

/** How far a game has come. {@code idleRounds} counts the rounds running in which nobody has built. */
public record Progression(int round, int step, int idleRounds) {}

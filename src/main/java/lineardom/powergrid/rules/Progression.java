package lineardom.powergrid.rules;

/** The round, the Step (the stage of the game, 1 to 3), and how many rounds in a row have seen no house built. */
public record Progression(int round, int step, int idleRounds) {}

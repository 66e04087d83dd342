package lineardom.othello.rules;

/** How a game ended. The player with more discs wins, unless one of them concedes. */
public sealed interface Outcome {
    /** A win, in which {@code conceded} tells whether the loser gave up. */
    record Win(Player winner, Player loser, boolean conceded) implements Outcome {}

    /** A game that ended with the same number of discs for both players. */
    record Tie() implements Outcome {}
}

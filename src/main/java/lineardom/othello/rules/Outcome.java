package lineardom.othello.rules;

/** How a game ended. More discs wins, unless a player concedes. */
public sealed interface Outcome {
    /** {@code conceded} if the loser gave up. */
    record Win(Player winner, Player loser, boolean conceded) implements Outcome {}

    /** Both have as many discs. */
    record Tie() implements Outcome {}
}

package lineardom.othello.rules;

/** The reasons why an Othello move can be illegal, each with the words that tell the player so. */
public enum Fault {
    GAME_OVER("the game is over"),
    UNPLAYABLE("the square is unplayable"),
    OCCUPIED("the square already has a disc"),
    TURNS_NOTHING("it would turn no disc");

    private final String reason;

    Fault(String reason) {
        this.reason = reason;
    }

    public String explain(Square move) {
        return move + " is illegal: " + reason;
    }
}

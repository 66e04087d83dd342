package lineardom.othello.rules;

/** Why a move is illegal. */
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

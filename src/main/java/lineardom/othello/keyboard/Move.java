package lineardom.othello.keyboard;

import lineardom.othello.rules.Square;

/** What an Othello player at the console does with a turn: place a disc, pass, or concede. */
sealed interface Move {
    Move FORFEIT = new Forfeit();
    Move CONCEDE = new Concede();

    /** Puts a disc on the board. */
    record Place(Square square) implements Move {}

    /** Gives up the turn, because no move is legal. */
    record Forfeit() implements Move {}

    /** Gives up the game. */
    record Concede() implements Move {}
}

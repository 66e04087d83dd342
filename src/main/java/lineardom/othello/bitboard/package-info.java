/**
 * Fast move generation on bitboards, for code that goes through too many positions to use the referee's {@code Board}.
 * {@link lineardom.othello.bitboard.MoveGenerator} takes the mover's discs, the opponent's discs and the empty squares,
 * and returns sets of squares. An unplayable square is in none of the three sets, so it needs no code of its own.
 */
package lineardom.othello.bitboard;

/**
 * The rules of Othello, with unplayable squares and several starts. Start with {@link lineardom.othello.rules.Board},
 * the referee: it takes a {@code Square} as a move, either plays it or returns a {@code Fault}, and gives the {@code
 * Outcome} once the game is over. Nothing here uses a file, the console, a clock or random numbers.
 */
package lineardom.othello.rules;

/**
 * Othello's computer players, endgame solvers and game analysis. Read {@link Computer} first: it takes positions as
 * {@link BitBoard}s and returns a move for any level.
 *
 * <p>{@link Opponent} plays {@code easy}, {@code medium} and {@code hard}, with the classes named {@code Hard...}. They
 * must keep playing the same game for a seed, so they share no search or evaluation with {@code expert}.
 *
 * <p>{@link Expert} and {@link GameAnalysis} pass a position to {@link IterativeSearch}. That deepens a
 * {@link MidgameSearch}, whose leaves go through {@link Evaluator} and {@link PatternIndices} to the trained
 * {@link Weights}. Near the end of the game it calls {@link Solver}, which runs {@link EndgameSearch}. A margin is the
 * mover's final lead in discs. The weights and the ProbCut sigmas are made by {@code Trainer}, in {@code src/train}.
 */
package lineardom.othello.computer;

/**
 * The computer players, the solver and the game analysis of Linear Domination. Start with
 * {@link lineardom.domination.computer.Opponent}, which takes a {@code Situation} and returns a play. To search, the
 * position becomes a {@code FastGame} over a {@code LineTable}, which the shared alpha-beta search plays. The weaker
 * levels, and all levels on large boards, use a {@code Survey} of the valid lines instead.
 */
package lineardom.domination.computer;

/**
 * Game-tree search that knows no particular game. Start with {@link lineardom.search.AlphaBeta}. A game implements
 * {@code Searchable}, and the search makes and unmakes moves on it, caches bounds in a {@code TranspositionTable}, and
 * returns the best move with its value.
 */
package lineardom.search;

/**
 * The rules of Linear Domination, with no input or output. Two players take turns to draw lines on an N x N board, each
 * line takes the cells along it, and whoever holds more cells wins.
 *
 * <p>Start with {@link lineardom.domination.rules.Referee}. It takes a {@code Play}, has the {@code Validator} test it,
 * the {@code Rasterizer} find its cells and the {@code Scorer} count them, and returns a {@code Turn}. A play
 * <i>bars</i> a row, column, cell or direction when it forbids later lines to use it. K is the number of recent plays
 * whose ends bar rows and columns. A <i>reading</i> is one choice for every rule {@code Setting}.
 */
package lineardom.domination.rules;

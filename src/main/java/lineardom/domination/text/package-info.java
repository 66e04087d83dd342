/**
 * Reads and writes the text of Linear Domination. Start with {@link lineardom.domination.text.MoveFile}, which turns
 * lines into rules and plays through {@code HeaderReader} and {@code PlayReader}. The referee turns those into turns,
 * which {@code Transcript} prints and {@code Explanation} explains.
 */
package lineardom.domination.text;

/**
 * Plays Power Grid at the keyboard. Read {@link GameLoop} first: it connects the game to the session loop that all the
 * games share. A typed line goes to {@link Coach}, which answers it if it is a question. Otherwise it is parsed as an
 * action and played, and the {@code view} package shows the result.
 */
package lineardom.powergrid.keyboard;

/**
 * Plays Power Grid at the keyboard. Read {@link PowerGridMatch} first: it connects the game to the session loop that
 * all the games share. {@link PowerGridHelp} prompts for a line, and {@link InfoCommands} answers it if it is a
 * question. Otherwise it is parsed as an action and played, and the {@code view} package shows the result.
 */
package lineardom.powergrid.keyboard;

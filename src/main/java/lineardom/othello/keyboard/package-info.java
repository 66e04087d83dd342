/**
 * Othello at the keyboard. Start with {@link lineardom.othello.keyboard.Menus}, which asks how to begin and creates a
 * {@code Game}. The game runs in the shared {@code Session} of {@code lineardom.play}: {@code OthelloHelp} prompts for
 * a line, {@code Game} reads it as a {@code Move}, and each move adds a {@code Turn} to the history that undo and
 * saving use.
 */
package lineardom.othello.keyboard;

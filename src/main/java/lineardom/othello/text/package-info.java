/**
 * Turns Othello positions, results and analysis into text, and speaks the two engine protocols. Start with {@link
 * lineardom.othello.text.BoardText}, which draws a board. {@code GameReview} passes a game from the {@code records}
 * package to the computer, converted by {@code BitBoards}, and words its findings. {@code GtpEngine} and {@code
 * NboardEngine} read commands from another program, apply them to an {@code Engine}, and write the replies.
 */
package lineardom.othello.text;

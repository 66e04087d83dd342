/**
 * Linear Domination played at the keyboard. Start with {@link lineardom.domination.keyboard.KeyboardGame}.
 * {@code NewGameQuestions} or a move file gives it a {@code GameStart}, and it runs the shared session, which passes
 * typed plays to the referee. {@code Coach} and {@code Prompt} word what the player is told.
 */
package lineardom.domination.keyboard;

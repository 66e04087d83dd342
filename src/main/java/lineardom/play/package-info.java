/**
 * One session at the keyboard, for all three games. Start with {@link lineardom.play.Session}, which takes turns and
 * carries out commands. A game plugs in as a {@code Match} and a {@code GameHelp}, and as a {@code Reviewable} if it
 * can be looked back over. {@code History} holds the positions, and {@code AutoSaver} knows which of them are saved.
 */
package lineardom.play;

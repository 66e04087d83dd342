/**
 * Runs a game at the keyboard, for all three games. Start with {@link lineardom.play.Session}, which takes the turns.
 * It passes typed commands to {@code SessionCommands}, and {@code GameInProgress} makes each change of position. The
 * positions are kept in a {@code History}, and {@code AutoSaver} knows which of them are saved. A game plugs in as a
 * {@code Match} and a {@code GameHelp}, and also as a {@code Reviewable} if it has {@code goto} and {@code review}.
 */
package lineardom.play;

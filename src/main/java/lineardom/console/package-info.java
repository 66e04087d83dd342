/**
 * The console side of every command: streams, prompts, menus, colour, progress and saving. Start with
 * {@link lineardom.console.Terminal}, which holds the standard streams. Its {@code Keyboard} turns lines from a pipe,
 * or from JLine on a real terminal, into answers for a session, and {@code GameSaver} writes the saves that a session
 * asks for.
 */
package lineardom.console;

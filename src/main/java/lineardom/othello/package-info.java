/**
 * The {@code lineardom othello} command and its subcommands. Start with {@link lineardom.othello.OthelloCommand}, which
 * opens the menus of the {@code keyboard} package and lists the subcommands. A subcommand parses its options, reads
 * games or positions with {@code records}, gives any searching to {@code computer}, and prints what {@code text} makes
 * of the result.
 */
package lineardom.othello;

/**
 * The {@code powergrid} command and its subcommands. Read {@link PowerGridCommand} first. It turns the options, or the
 * answers to a menu, into a game with the {@code setup} package, and hands that game to {@code keyboard}. The game
 * itself is in {@code rules}, its text in {@code view}, and its computer players in {@code computer}.
 */
package lineardom.powergrid;

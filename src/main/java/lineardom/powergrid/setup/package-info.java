/**
 * Creates, saves and loads Power Grid games. Read {@link SaveLoadDirector} first. Set-up files and saves share one
 * syntax, which {@link StatementFile} parses. {@link SetupFiles} reads the five set-up files, and a {@link GameBuilder}
 * turns them or a save into a game, or a game into a save. {@link RecordedGame} keeps the history that undo and saving
 * need.
 */
package lineardom.powergrid.setup;

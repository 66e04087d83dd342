/**
 * Reads and writes Othello games and positions: PGN, GGF, WTHOR databases, move lists and four-line saves. Start with
 * {@link lineardom.othello.records.RecordFile}, which detects a file's format and picks a {@code GameReader} for it.
 * The reader finds each game's text, {@code RecordBuilder} checks its moves against the rules, and the result is an
 * immutable {@code GameRecord}, which {@code Format} can write out again. Nothing here uses the console or a computer
 * player.
 */
package lineardom.othello.records;

/**
 * The pieces of Power Grid and the rules that concern one piece at a time. Read {@link GameMap} first: it holds the
 * whole state of a game. A player asks for an {@link Action}, the classes in {@code phase} check it and change the map,
 * and the map tells each {@link GameObserver} what changed. Nothing here reads input or prints.
 */
package lineardom.powergrid.rules;

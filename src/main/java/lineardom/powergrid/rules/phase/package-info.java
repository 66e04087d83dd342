/**
 * The order of play in Power Grid, as a state machine. Read {@link Referee} first: it holds the current {@link Phase}
 * and hands it each action. A phase either refuses the action, or changes the map and returns the phase that needs the
 * next decision. {@link Question} describes that decision to the views and the computer players.
 */
package lineardom.powergrid.rules.phase;

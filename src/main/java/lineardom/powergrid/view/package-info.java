/**
 * Turns a Power Grid game into text. Read {@link Display} first. It observes the game through four {@link View}s and a
 * {@link Narrator}, and shows it in one of two ways. The running report prints a line for each event, and is what a
 * pipe gets. The table is a full screen for a terminal, which {@link TableScreen} draws before each decision. {@link
 * MapPages} leads to the classes that draw the map.
 */
package lineardom.powergrid.view;

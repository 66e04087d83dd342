/**
 * The computer players of Power Grid. Read {@link Computer} first: it takes a game and a level, and returns an action.
 * {@code easy} and {@code medium} follow {@link Heuristics}, which hands each phase to {@link PlantBuyer}, {@link
 * FuelBuyer} or {@link HouseBuilder}. {@code hard} and {@code expert} are in the {@code expert} package.
 */
package lineardom.powergrid.computer;

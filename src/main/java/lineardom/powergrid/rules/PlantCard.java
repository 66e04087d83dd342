package lineardom.powergrid.rules;

import java.util.List;
import java.util.Optional;

/**
 * What is printed on a power plant's card: its number, which is also its least price, its kind of fuel, how many tokens
 * it burns in one run, and how many cities that powers.
 */
public record PlantCard(int number, Fuel fuel, int burns, int powers) {
    /** The number of tokens that the plant can store. For a hybrid it counts coal and oil together. */
    int room() {
        return 2 * burns;
    }

    /** Returns the fuel for one run. A hybrid burns the given amount of oil, and coal for the rest. */
    public Tokens load(int oil) {
        return fuel == Fuel.HYBRID ? new Tokens(burns - oil, oil, 0, 0) : fuel.tokens(burns);
    }

    /** Inserts the plant into a list that is sorted by number. */
    static void insert(PlantCard plant, List<PlantCard> plants) {
        int place = plants.size();
        while (place > 0 && plants.get(place - 1).number > plant.number) {
            place--;
        }
        plants.add(place, plant);
    }

    /** The plant with this number, if it is among these. */
    public static Optional<PlantCard> numbered(int number, List<PlantCard> plants) {
        for (PlantCard plant : plants) {
            if (plant.number == number) {
                return Optional.of(plant);
            }
        }
        return Optional.empty();
    }

    /** The largest {@code oil} argument that {@link #load} accepts. */
    public int mostOil() {
        return fuel == Fuel.HYBRID ? burns : 0;
    }
}

package lineardom.powergrid.rules;

import java.util.List;
import java.util.Optional;

/**
 * What is printed on a plant: its number, which is also its least price, the tokens that it burns, and the cities that
 * it powers.
 */
public record PlantCard(int number, Fuel fuel, int burns, int powers) {
    /** A plant stores twice what it burns; a hybrid, that many in all. */
    int room() {
        return 2 * burns;
    }

    /** The tokens for one run. Only a hybrid has a choice, of how many of them are oil. */
    public Tokens load(int oil) {
        return fuel == Fuel.HYBRID ? new Tokens(burns - oil, oil, 0, 0) : fuel.tokens(burns);
    }

    /** Keeps a list in order of number. */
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

    /** The most that {@link #load} may be given. */
    public int mostOil() {
        return fuel == Fuel.HYBRID ? burns : 0;
    }
}

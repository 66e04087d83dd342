package lineardom.powergrid.rules;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * A city on the map. It has three spaces for houses, which cost 10, 15 and 20 Elektro (the money of the game) and open
 * in Steps 1, 2 and 3 (the stages of a game). A player may have only one house in a city.
 */
public final class City {
    public static final int SPACES = 3;

    private final int index;
    private final String name;
    private final String region;
    private final Player[] houses = new Player[SPACES];
    private final Optional<Place> place;
    private int houseCount;

    /** A city's coordinates on the drawn map, in any unit. */
    public record Place(int east, int south) {}

    /** The index is the city's row and column in the map's adjacency matrix. */
    public City(int index, String name, String region) {
        this(index, name, region, Optional.empty());
    }

    public City(int index, String name, String region, Optional<Place> place) {
        this.place = place;
        this.index = index;
        this.name = name;
        this.region = region;
    }

    /** Copies the city, giving each house to the player that the function returns for its owner. */
    City copy(UnaryOperator<Player> copyOfOwner) {
        City copy = new City(index, name, region, place);
        while (copy.houseCount < houseCount) {
            copy.add(copyOfOwner.apply(houses[copy.houseCount]));
        }
        return copy;
    }

    public int index() {
        return index;
    }

    public String name() {
        return name;
    }

    public String region() {
        return region;
    }

    public Optional<Place> place() {
        return place;
    }

    /** The owners of the houses, starting with the cheapest space. */
    public List<Player> houses() {
        return List.of(Arrays.copyOf(houses, houseCount));
    }

    public boolean hasHouseOf(Player player) {
        return houses[0] == player || houses[1] == player || houses[2] == player;
    }

    /** The Step in which the next free space opens, or 4 if the city is full. */
    public int opensInStep() {
        return houseCount + 1;
    }

    public int spacePrice() {
        return spacePrice(houseCount);
    }

    /** The price of the next space in a city that already has the given number of houses. */
    public static int spacePrice(int houses) {
        return 10 + 5 * houses;
    }

    void add(Player owner) {
        houses[houseCount++] = owner;
    }
}

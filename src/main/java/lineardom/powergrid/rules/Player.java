package lineardom.powergrid.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A player's money, plants and number of cities. All of a player's fuel is on their plants. */
public final class Player {
    private final Seating seating;
    /** The plants are kept sorted by number. */
    private Plant[] plants = {};

    private List<PlantCard> cards = List.of();

    private Storage storage = Storage.NONE;
    private int capacity;
    private Tokens fuelForAllPlants = Tokens.NONE;
    private int money;
    private int cities;
    /** The cheapest connection from the player's cities to each city, by index. It is null until the first house. */
    private int[] connections;

    /** Whether a person or the computer plays a seat. */
    public enum Kind {
        HUMAN,
        COMPUTER
    }

    /** A name, and who plays under it. */
    public record Seating(String name, Kind kind) {}

    public Player(Seating seating, int money) {
        this.seating = seating;
        this.money = money;
    }

    Player copy() {
        Player copy = new Player(seating, money);
        copy.setPlants(cards, fuel());
        copy.cities = cities;
        copy.connections = cities == 0 ? null : connections.clone();
        return copy;
    }

    public String name() {
        return seating.name();
    }

    public Kind kind() {
        return seating.kind();
    }

    public int money() {
        return money;
    }

    public int cities() {
        return cities;
    }

    public List<Plant> plants() {
        return List.of(plants);
    }

    public List<PlantCard> cards() {
        return cards;
    }

    public Optional<PlantCard> card(int number) {
        return PlantCard.numbered(number, cards);
    }

    /** The number of the player's highest plant, or 0 if they have none. */
    public int highestPlant() {
        return cards.isEmpty() ? 0 : cards.get(cards.size() - 1).number();
    }

    /** Returns the number of cities that the plants could power if they all had fuel. */
    public int capacity() {
        return capacity;
    }

    /** Returns the fuel needed to run every plant once, with each hybrid burning about half coal and half oil. */
    public Tokens appetite() {
        return fuelForAllPlants;
    }

    public Tokens fuel() {
        Tokens fuel = Tokens.NONE;
        for (Plant plant : plants) {
            fuel = fuel.plus(plant.held());
        }
        return fuel;
    }

    public Storage storage() {
        return storage;
    }

    public Storage storageWithout(PlantCard card) {
        return storage.minus(card.fuel(), card.room());
    }

    public void pay(int amount) {
        money -= amount;
    }

    public void earn(int amount) {
        money += amount;
    }

    public void acquire(PlantCard card) {
        List<PlantCard> owned = new ArrayList<>(cards);
        PlantCard.insert(card, owned);
        setPlants(owned, fuel());
    }

    /** Gives up a plant and keeps the given fuel, which must fit on the other plants. */
    public void scrap(PlantCard card, Tokens kept) {
        List<PlantCard> owned = new ArrayList<>(cards);
        owned.remove(card);
        setPlants(owned, kept);
    }

    /**
     * Replaces the player's fuel with the given tokens, which must fit. Hybrids are filled last, with what no other
     * plant takes.
     */
    public void hold(Tokens fuel) {
        Tokens left = fuel;
        for (Plant plant : plants) {
            left = plant.card().fuel() == Fuel.HYBRID ? left : plant.refill(left);
        }
        for (Plant plant : plants) {
            left = plant.card().fuel() == Fuel.HYBRID ? plant.refill(left) : left;
        }
    }

    private void setPlants(List<PlantCard> owned, Tokens fuel) {
        cards = List.copyOf(owned);
        plants = new Plant[cards.size()];
        storage = Storage.NONE;
        capacity = 0;
        fuelForAllPlants = Tokens.NONE;
        for (int i = 0; i < plants.length; i++) {
            PlantCard card = cards.get(i);
            plants[i] = new Plant(card);
            storage = storage.plus(card.fuel(), card.room());
            capacity += card.powers();
            fuelForAllPlants = fuelForAllPlants.plus(card.load(card.mostOil() / 2));
        }
        hold(fuel);
    }

    int connectionTo(City city) {
        return cities == 0 ? 0 : connections[city.index()];
    }

    /** Adds a city to the player's network, given the cost of connecting it to each other city. */
    void addCity(int[] costsFromCity) {
        connections = cities == 0 ? costsFromCity.clone() : connections;
        for (int city = 0; city < connections.length; city++) {
            connections[city] = Math.min(connections[city], costsFromCity[city]);
        }
        cities++;
    }
}

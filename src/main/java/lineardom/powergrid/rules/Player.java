package lineardom.powergrid.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A player's money, plants and number of cities. All of a player's fuel is on their plants. */
public final class Player {
    private final Seating seating;
    /** By number. */
    private Plant[] plants = {};

    private List<PlantCard> cards = List.of();

    private Storage storage = Storage.NONE;
    private int capacity;
    private Tokens appetite = Tokens.NONE;
    private int money;
    private int cities;
    /** By city: the cheapest connection from the player's cities. Unused until there is one. */
    private int[] connections;

    /** Who is at the keyboard for a player. */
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
        copy.own(cards, fuel());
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

    /** 0 with no plant. */
    public int highestPlant() {
        return cards.isEmpty() ? 0 : cards.get(cards.size() - 1).number();
    }

    /** The cities that the plants could power, given fuel. */
    public int capacity() {
        return capacity;
    }

    /** What running every plant once would burn, with each hybrid on an even mix. */
    public Tokens appetite() {
        return appetite;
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
        own(owned, fuel());
    }

    /** Gives up a plant, keeping the fuel given, which must fit on the others. */
    public void scrap(PlantCard card, Tokens kept) {
        List<PlantCard> owned = new ArrayList<>(cards);
        owned.remove(card);
        own(owned, kept);
    }

    /** Lays out all of the player's fuel, which must fit. Hybrids are filled last, with what no other plant takes. */
    public void hold(Tokens fuel) {
        Tokens left = fuel;
        for (Plant plant : plants) {
            left = plant.card().fuel() == Fuel.HYBRID ? left : plant.refill(left);
        }
        for (Plant plant : plants) {
            left = plant.card().fuel() == Fuel.HYBRID ? plant.refill(left) : left;
        }
    }

    private void own(List<PlantCard> owned, Tokens fuel) {
        cards = List.copyOf(owned);
        plants = new Plant[cards.size()];
        storage = Storage.NONE;
        capacity = 0;
        appetite = Tokens.NONE;
        for (int i = 0; i < plants.length; i++) {
            PlantCard card = cards.get(i);
            plants[i] = new Plant(card);
            storage = storage.plus(card.fuel(), card.room());
            capacity += card.powers();
            appetite = appetite.plus(card.load(card.mostOil() / 2));
        }
        hold(fuel);
    }

    int connectionTo(City city) {
        return cities == 0 ? 0 : connections[city.index()];
    }

    /** Counts a new city, from which the others can be reached at these costs. */
    void extend(int[] costsFromCity) {
        connections = cities == 0 ? costsFromCity.clone() : connections;
        for (int city = 0; city < connections.length; city++) {
            connections[city] = Math.min(connections[city], costsFromCity[city]);
        }
        cities++;
    }
}

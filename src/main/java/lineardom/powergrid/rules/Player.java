package lineardom.powergrid.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A player's money, plants and number of cities. All of a player's fuel is on their plants. */
public final class Player {
    private final Seating seating;
    /** By number. */
    private final List<Plant> plants = new ArrayList<>();

    private Storage storage = Storage.NONE;
    private int money;
    private int cities;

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
        return Collections.unmodifiableList(plants);
    }

    public List<PlantCard> cards() {
        List<PlantCard> cards = new ArrayList<>(plants.size());
        for (Plant plant : plants) {
            cards.add(plant.card());
        }
        return cards;
    }

    public Optional<PlantCard> card(int number) {
        return cards().stream().filter(card -> card.number() == number).findFirst();
    }

    /** 0 with no plant. */
    public int highestPlant() {
        return plants.isEmpty() ? 0 : plants.get(plants.size() - 1).card().number();
    }

    /** The cities that the plants could power, given fuel. */
    public int capacity() {
        int capacity = 0;
        for (Plant plant : plants) {
            capacity += plant.card().powers();
        }
        return capacity;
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
        return storage.plus(card.fuel(), -card.room());
    }

    public void pay(int amount) {
        money -= amount;
    }

    public void earn(int amount) {
        money += amount;
    }

    public void acquire(PlantCard card) {
        plants.add(new Plant(card));
        plants.sort(Comparator.comparingInt(plant -> plant.card().number()));
        storage = storage.plus(card.fuel(), card.room());
        hold(fuel());
    }

    /** Gives up a plant, keeping the fuel given, which must fit on the others. */
    public void scrap(PlantCard card, Tokens kept) {
        plants.removeIf(plant -> plant.card().equals(card));
        storage = storageWithout(card);
        hold(kept);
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

    void countHouse() {
        cities++;
    }
}

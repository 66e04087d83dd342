package lineardom.powergrid.rules;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * The whole state of a game, and not only its map: the cities and their links, the players, the fuel and plant markets,
 * the round, and the Step (the stage of the game, from 1 to 3). It checks no rule. The classes in {@code phase} decide
 * which changes are legal, make them here, and tell the observers.
 */
public final class GameMap {
    private final RuleSet rules;
    private final RuleSet.Limits limits;
    private final List<City> cities;
    private final Links links;
    /** What it costs to reach one city from another: by a single link under the house rules, or else by any route. */
    private final Links connections;

    private final List<Player> seats;

    private final Market market;
    private final PlantMarket plantMarket;
    private final Dice dice;
    private final List<GameObserver> observers = new ArrayList<>();
    private List<Player> order;
    private Progression progression = new Progression(1, 1, 0);

    /** The cities are those in play, and have no houses yet. The players are in their seats, clockwise. */
    public GameMap(
            RuleSet rules,
            List<City> cities,
            Links links,
            List<Player> seats,
            Market market,
            PlantMarket plantMarket,
            Dice dice) {
        this.rules = rules;
        this.limits = rules.limitsFor(seats.size());
        this.cities = List.copyOf(cities);
        this.links = links;
        this.connections = rules.buildsOnlyNextDoor() ? links : links.cheapestRoutes();
        this.seats = List.copyOf(seats);
        this.order = this.seats;
        this.market = market;
        this.plantMarket = plantMarket;
        this.dice = dice;
    }

    private GameMap(GameMap other, RuleSet.Limits limits, Deck deck, Dice dice) {
        this.rules = other.rules;
        this.limits = limits;
        this.links = other.links;
        this.connections = other.connections;
        this.seats = other.seats.stream().map(Player::copy).toList();
        UnaryOperator<Player> twin = player -> twinOf(player, other);
        this.cities = other.cities.stream().map(city -> city.copy(twin)).toList();
        this.order = twinsOf(other.order, other);
        this.market = new Market(other.market);
        this.plantMarket = other.plantMarket.copyWith(deck);
        this.dice = dice;
        this.progression = other.progression;
    }

    /** An independent copy with no observers. The links are shared, since they never change. */
    public GameMap copy() {
        return withLimits(limits);
    }

    /** A copy that uses the given limits for the end, Step 2 and the number of plants, in place of the rule set's. */
    public GameMap withLimits(RuleSet.Limits other) {
        return new GameMap(this, other, plantMarket.deck().copy(), new Dice(dice.state()));
    }

    /** Returns a copy that looks the same to the players, with the unseen cards dealt afresh by the given dice. */
    public GameMap imagined(Dice other) {
        Deck dealt = plantMarket.deck().imagined(other, round() == 1 && plantMarket.draws() == 0);
        return new GameMap(this, limits, dealt, other);
    }

    /** Returns this copy's counterpart of a player of the original game, which is the player in the same seat. */
    public Player twinOf(Player player, GameMap original) {
        return seats.get(original.seats.indexOf(player));
    }

    public List<Player> twinsOf(Collection<Player> players, GameMap original) {
        return players.stream().map(player -> twinOf(player, original)).toList();
    }

    public RuleSet rules() {
        return rules;
    }

    public RuleSet.Limits limits() {
        return limits;
    }

    public List<City> cities() {
        return cities;
    }

    public List<Player> seats() {
        return seats;
    }

    /** Returns the players in the order of play for this round, which need not be the order of their seats. */
    public List<Player> order() {
        return order;
    }

    public Market market() {
        return market;
    }

    public PlantMarket plantMarket() {
        return plantMarket;
    }

    public List<PlantCard> plantsForSale() {
        return plantMarket.forSale(step());
    }

    public Dice dice() {
        return dice;
    }

    public Progression progression() {
        return progression;
    }

    public int round() {
        return progression.round();
    }

    public int step() {
        return progression.step();
    }

    public int mostCities() {
        int most = 0;
        for (Player player : seats) {
            most = Math.max(most, player.cities());
        }
        return most;
    }

    /** The cost of the direct link, or {@link Links#NONE}. */
    public int link(City one, City other) {
        return links.cost(one.index(), other.index());
    }

    /** The cost of building from one city into the other under this game's rules, or {@link Links#NONE}. */
    public int connection(City one, City other) {
        return connections.cost(one.index(), other.index());
    }

    /** The cheapest connection from the player's cities: 0 for a first city, {@link Links#NONE} if there is none. */
    public int connection(Player player, City city) {
        return player.connectionTo(city);
    }

    /** Whether the player could build here now, given the money. */
    public boolean isOpenTo(Player player, City city) {
        return city.opensInStep() <= step() && connection(player, city) != Links.NONE && !city.hasHouseOf(player);
    }

    /** The price of the space plus the connection. The city must be open to the player. */
    public int buildingCost(Player player, City city) {
        return city.spacePrice() + connection(player, city);
    }

    /** The cities that are open to the player, cheapest first. */
    public List<City> openTo(Player player) {
        return cities.stream()
                .filter(city -> isOpenTo(player, city))
                .sorted(Comparator.comparingInt(city -> buildingCost(player, city)))
                .toList();
    }

    public void placeHouse(Player player, City city) {
        city.add(player);
        player.addCity(connections.costsFrom(city.index()));
    }

    public void setOrder(List<Player> players) {
        if (!order.equals(players)) {
            order = List.copyOf(players);
            tell(GameObserver::orderChanged);
        }
    }

    public void advance(Progression next) {
        Progression before = progression;
        progression = next;
        if (next.step() != before.step()) {
            tell(observer -> observer.stepBegan(next.step()));
        }
        if (next.round() != before.round()) {
            tell(observer -> observer.roundBegan(next.round()));
        }
    }

    public void beginStep(int step) {
        advance(new Progression(round(), step, progression.idleRounds()));
    }

    public void attach(GameObserver observer) {
        observers.add(observer);
    }

    public void tell(Consumer<GameObserver> news) {
        observers.forEach(news);
    }
}

package lineardom.powergrid.view;

import java.util.Optional;
import java.util.function.Consumer;
import lineardom.console.Palette;
import lineardom.powergrid.rules.City;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.GameObserver;
import lineardom.powergrid.rules.PlantCard;
import lineardom.powergrid.rules.PlantMarket;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Tokens;
import lineardom.powergrid.view.Event.Brief;
import lineardom.powergrid.view.Event.Topic;

/** Observes a game and puts each change into words, such as "Ada buys plant 4 for 6", as an {@link Event}. */
final class Narrator implements GameObserver {
    private final GameMap map;
    private final boolean fullScreen;
    private final Consumer<Event> out;

    /** The full-screen display gets a few more details. The plain wording is fixed, since scripts depend on it. */
    Narrator(GameMap map, boolean fullScreen, Consumer<Event> out) {
        this.map = map;
        this.fullScreen = fullScreen;
        this.out = out;
    }

    @Override
    public void roundBegan(int round) {
        announce("\n=== Round " + round + " ===", "round " + round);
    }

    @Override
    public void stepBegan(int step) {
        String text = fullScreen && step == 2
                ? "Step 2 begins, as " + causeOfStep2() + ": a city now takes 2 houses"
                : "Step " + step + " begins: each city now has room for " + step + " houses"
                        + (step == 3 ? ", and every plant is for sale" : "");
        out.accept(Event.notice(text));
    }

    @Override
    public void auctionOpened(Player player, PlantCard plant, int bid) {
        report(
                player,
                "auctions plant " + plant.number() + ", bidding " + bid,
                Topic.BIDS,
                "opens",
                "plant " + plant.number() + " at " + bid);
    }

    @Override
    public void bidRaised(Player player, int bid) {
        report(player, "bids " + bid, Topic.BIDS, "", "" + bid);
    }

    @Override
    public void passed(Player player) {
        report(player, "passes", Topic.BIDS, "", "passes");
    }

    @Override
    public void plantWon(Player player, PlantCard plant, int price) {
        report(
                player,
                "buys plant " + plant.number() + " for " + price,
                Topic.PLANTS,
                "buys",
                plant.number() + " for " + price);
    }

    @Override
    public void plantScrapped(Player player, PlantCard plant) {
        report(player, "scraps plant " + plant.number(), Topic.PLANTS, "scraps", "" + plant.number());
    }

    @Override
    public void fuelReturned(Player player, Tokens fuel) {
        report(player, "returns " + fuel + " to the supply", Topic.PLANTS, "loses", "" + fuel);
    }

    @Override
    public void plantLeft(PlantCard plant, PlantMarket.Exit why) {
        announce(
                "Plant " + plant.number()
                        + switch (why) {
                            case TOO_SMALL -> " leaves the game: a player has that many cities";
                            case NOBODY_BOUGHT -> " leaves the game: nobody bought a plant";
                            case NEW_STEP -> " leaves the game with the change of Step";
                            case END_OF_ROUND -> " leaves the game at the end of the round";
                            case UNDER_THE_DECK -> " goes under the deck";
                        },
                "plant " + plant.number()
                        + (why == PlantMarket.Exit.UNDER_THE_DECK ? " goes under the deck" : " is out"));
    }

    @Override
    public void step3CardDrawn() {
        announce("The Step 3 card is drawn: Step 3 begins with the next phase", "the Step 3 card is drawn");
    }

    @Override
    public void fuelBought(Player player, Tokens fuel, int cost) {
        report(player, "buys " + fuel + " for " + cost, Topic.FUEL, "buys", "" + fuel);
    }

    @Override
    public void houseBuilt(Player player, City city, int cost) {
        report(player, "builds in " + city.name() + " for " + cost, Topic.BUILT, "in", city.name());
    }

    @Override
    public void finished(Player player) {
        logOnly(nameOf(player) + " is done");
    }

    @Override
    public void plantRan(Player player, PlantCard plant, Tokens fuel) {
        logOnly(nameOf(player) + " runs plant " + plant.number() + " on " + fuel);
    }

    @Override
    public void paid(Player player, int cities, Tokens burnt, int income) {
        report(
                player,
                "powers " + Text.cities(cities) + " with " + burnt + ", and earns " + income,
                Topic.POWERED,
                "",
                cities + " for " + income);
    }

    @Override
    public void resupplied(Tokens placed) {
        logOnly("The market is resupplied with " + placed);
    }

    private void announce(String line, String news) {
        out.accept(new Event(line, Optional.of(new Brief(Topic.NOW, "", "", news))));
    }

    private void report(Player player, String predicate, Topic topic, String verb, String what) {
        out.accept(
                new Event(nameOf(player) + " " + predicate, Optional.of(new Brief(topic, player.name(), verb, what))));
    }

    private String causeOfStep2() {
        return map.order().stream()
                .filter(player -> player.cities() >= map.limits().step2Cities())
                .findFirst()
                .map(player -> nameOf(player) + " has " + Text.cities(player.cities()))
                .orElse("every city is taken");
    }

    private String nameOf(Player player) {
        return fullScreen ? new PlayerMarks(map, Palette.PLAIN).markedName(player.name()) : player.name();
    }

    private void logOnly(String line) {
        out.accept(new Event(line, Optional.empty()));
    }
}

package lineardom.powergrid.view;

import java.util.function.Consumer;
import lineardom.powergrid.rules.City;
import lineardom.powergrid.rules.GameObserver;
import lineardom.powergrid.rules.PlantCard;
import lineardom.powergrid.rules.PlantMarket;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Tokens;

/** Reports each thing that happens, in one line, as it happens. */
final class Narrator implements GameObserver {
    private final Consumer<String> out;

    Narrator(Consumer<String> out) {
        this.out = out;
    }

    @Override
    public void roundBegan(int round) {
        out.accept("\n=== Round " + round + " ===");
    }

    @Override
    public void stepBegan(int step) {
        out.accept("Step " + step + " begins: each city now has room for " + step + " houses"
                + (step == 3 ? ", and every plant is for sale" : ""));
    }

    @Override
    public void auctionOpened(Player player, PlantCard plant, int bid) {
        report(player, "auctions plant " + plant.number() + ", bidding " + bid);
    }

    @Override
    public void bidRaised(Player player, int bid) {
        report(player, "bids " + bid);
    }

    @Override
    public void passed(Player player) {
        report(player, "passes");
    }

    @Override
    public void plantWon(Player player, PlantCard plant, int price) {
        report(player, "buys plant " + plant.number() + " for " + price);
    }

    @Override
    public void plantScrapped(Player player, PlantCard plant) {
        report(player, "scraps plant " + plant.number());
    }

    @Override
    public void fuelReturned(Player player, Tokens fuel) {
        report(player, "returns " + fuel + " to the supply");
    }

    @Override
    public void plantLeft(PlantCard plant, PlantMarket.Exit why) {
        out.accept("Plant " + plant.number()
                + switch (why) {
                    case TOO_SMALL -> " leaves the game: a player has that many cities";
                    case NOBODY_BOUGHT -> " leaves the game: nobody bought a plant";
                    case NEW_STEP -> " leaves the game with the change of Step";
                    case END_OF_ROUND -> " leaves the game at the end of the round";
                    case UNDER_THE_DECK -> " goes under the deck";
                });
    }

    @Override
    public void step3CardDrawn() {
        out.accept("The Step 3 card is drawn: Step 3 begins with the next phase");
    }

    @Override
    public void fuelBought(Player player, Tokens fuel, int cost) {
        report(player, "buys " + fuel + " for " + cost);
    }

    @Override
    public void houseBuilt(Player player, City city, int cost) {
        report(player, "builds in " + city.name() + " for " + cost);
    }

    @Override
    public void finished(Player player) {
        report(player, "is done");
    }

    @Override
    public void plantRan(Player player, PlantCard plant, Tokens fuel) {
        report(player, "runs plant " + plant.number() + " on " + fuel);
    }

    @Override
    public void paid(Player player, int cities, Tokens burnt, int income) {
        report(player, "powers " + Text.cities(cities) + " with " + burnt + ", and earns " + income);
    }

    @Override
    public void resupplied(Tokens placed) {
        out.accept("The market is resupplied with " + placed);
    }

    private void report(Player player, String deed) {
        out.accept(player.name() + " " + deed);
    }
}

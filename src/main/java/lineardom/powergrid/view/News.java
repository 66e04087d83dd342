package lineardom.powergrid.view;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import lineardom.console.Columns;
import lineardom.io.Words;
import lineardom.powergrid.rules.City;
import lineardom.powergrid.rules.GameObserver;
import lineardom.powergrid.rules.PlantCard;
import lineardom.powergrid.rules.PlantMarket;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Tokens;

/** What has happened since each person last acted, in brief: a line for each run of one kind of thing. */
final class News implements GameObserver {
    private final List<Item> items = new ArrayList<>();
    private final Map<String, Integer> seen = new HashMap<>();

    private enum Topic {
        PLANTS,
        BIDS,
        FUEL,
        BUILT,
        POWERED,
        NOW
    }

    /** The player is blank for what nobody did. */
    private record Item(Topic topic, String player, String text) {}

    /** The person is about to act, and so has seen everything. */
    void seenBy(Player person) {
        seen.put(person.name(), items.size());
    }

    void add(String text) {
        items.add(new Item(Topic.NOW, "", text));
    }

    /** The oldest first. The bids of an auction that is over are left to the log. */
    List<String> since(Player person, Badges badges, int columns) {
        List<Item> fresh = new ArrayList<>(items.subList(seen.getOrDefault(person.name(), 0), items.size()));
        boolean over = false;
        for (int i = fresh.size() - 1; i >= 0; i--) {
            over |= fresh.get(i).topic() != Topic.BIDS;
            if (over && fresh.get(i).topic() == Topic.BIDS) {
                fresh.remove(i);
            }
        }
        List<String> lines = new ArrayList<>();
        for (int from = 0; from < fresh.size(); ) {
            Topic topic = fresh.get(from).topic();
            List<Item> run = fresh.subList(from, fresh.size()).stream()
                    .takeWhile(item -> item.topic() == topic)
                    .toList();
            String heading = topic.name().charAt(0) + Words.of(topic).substring(1) + ": ";
            lines.addAll(Columns.wrapped(Columns.fitted(heading, deedsOf(run, badges), ";", columns), columns)
                    .lines()
                    .toList());
            from += run.size();
        }
        return lines;
    }

    @Override
    public void roundBegan(int round) {
        add("round " + round);
    }

    @Override
    public void stepBegan(int step) {
        add("Step " + step + " begins, with " + step + " houses a city");
    }

    @Override
    public void step3CardDrawn() {
        add("the Step 3 card is drawn");
    }

    @Override
    public void plantLeft(PlantCard plant, PlantMarket.Exit why) {
        add("plant " + plant.number() + (why == PlantMarket.Exit.UNDER_THE_DECK ? " goes under the deck" : " is out"));
    }

    @Override
    public void auctionOpened(Player player, PlantCard plant, int bid) {
        items.add(new Item(Topic.BIDS, player.name(), "opens plant " + plant.number() + " at " + bid));
    }

    @Override
    public void bidRaised(Player player, int bid) {
        items.add(new Item(Topic.BIDS, player.name(), String.valueOf(bid)));
    }

    @Override
    public void passed(Player player) {
        items.add(new Item(Topic.BIDS, player.name(), "passes"));
    }

    @Override
    public void plantWon(Player player, PlantCard plant, int price) {
        items.add(new Item(Topic.PLANTS, player.name(), "buys " + plant.number() + " for " + price));
    }

    @Override
    public void plantScrapped(Player player, PlantCard plant) {
        items.add(new Item(Topic.PLANTS, player.name(), "scraps " + plant.number()));
    }

    @Override
    public void fuelReturned(Player player, Tokens fuel) {
        items.add(new Item(Topic.PLANTS, player.name(), "loses " + fuel));
    }

    @Override
    public void fuelBought(Player player, Tokens fuel, int cost) {
        items.add(new Item(Topic.FUEL, player.name(), "buys " + fuel));
    }

    @Override
    public void houseBuilt(Player player, City city, int cost) {
        items.add(new Item(Topic.BUILT, player.name(), "in " + city.name()));
    }

    @Override
    public void paid(Player player, int cities, Tokens burnt, int income) {
        items.add(new Item(Topic.POWERED, player.name(), cities + " for " + income));
    }

    /** What one player does running is one deed, and says its verb once. */
    private static List<String> deedsOf(List<Item> run, Badges badges) {
        List<String> deeds = new ArrayList<>();
        for (int i = 0; i < run.size(); i++) {
            Item item = run.get(i);
            if (i > 0
                    && !item.player().isEmpty()
                    && item.player().equals(run.get(i - 1).player())) {
                deeds.set(
                        deeds.size() - 1,
                        deeds.get(deeds.size() - 1) + ", " + item.text().replaceFirst("^(in|buys) ", ""));
            } else {
                deeds.add((item.player().isEmpty() ? "" : badges.shortName(item.player()) + " ") + item.text());
            }
        }
        return deeds;
    }
}

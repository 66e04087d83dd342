package lineardom.powergrid.view;

import java.util.ArrayList;
import java.util.List;
import lineardom.console.Palette;
import lineardom.io.TextFiles;
import lineardom.io.Words;
import lineardom.powergrid.rules.City;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Links;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Powering;
import lineardom.powergrid.rules.Resource;
import lineardom.powergrid.rules.RuleSet;
import lineardom.powergrid.rules.phase.AuctionPhase;
import lineardom.powergrid.rules.phase.Bidding;
import lineardom.powergrid.rules.phase.BureaucracyPhase;
import lineardom.powergrid.rules.phase.Phase;
import lineardom.powergrid.rules.phase.Referee;
import lineardom.powergrid.rules.phase.ResourcePhase;
import lineardom.powergrid.rules.phase.Scrapping;

/** What a player is shown before each decision: all that it needs, and the commands that make it. */
public final class Prompts {
    private static final int CITIES_LISTED = 42;

    private final GameMap map;
    private final Player player;

    private Prompts(GameMap map, Player player) {
        this.map = map;
        this.player = player;
    }

    public static String of(Referee game, Palette palette) {
        Phase phase = game.phase();
        return "\n" + Text.wrapped(new Prompts(game.map(), phase.player()).about(phase)) + "\n" + again(game, palette);
    }

    /** The last line alone, for when nothing has changed. */
    public static String again(Referee game, Palette palette) {
        return palette.paint(game.phase().player().name(), Palette.Ink.GREEN) + "> ";
    }

    public static String help(GameMap map) {
        RuleSet.Limits limits = map.limits();
        String rules = TextFiles.resource(Prompts.class, Words.of(map.rules()) + ".txt");
        return Text.wrapped((TextFiles.resource(Prompts.class, "help.txt") + rules)
                .formatted(limits.ownedPlants(), limits.step2Cities(), limits.endCities()));
    }

    private String about(Phase phase) {
        if (phase instanceof AuctionPhase auctions) {
            return heading("auction") + opening(auctions);
        }
        if (phase instanceof Bidding bidding) {
            return heading("auction") + bidding(bidding);
        }
        if (phase instanceof Scrapping scrapping) {
            return heading("auction") + scrapping(scrapping);
        }
        if (phase instanceof BureaucracyPhase bureaucracy) {
            return heading("powering") + powering(bureaucracy);
        }
        return phase instanceof ResourcePhase ? heading("resources") + buying() : heading("building") + building();
    }

    private String heading(String phase) {
        return "Round %d, Step %d, %s. %s has %d Elektro and %s.\n"
                .formatted(map.round(), map.step(), phase, player.name(), player.money(), Text.cities(player.cities()));
    }

    private String ownPlants() {
        return player.plants().isEmpty()
                ? ""
                : Text.indented("Your plants:", player.plants().stream().map(Text::plant)) + "\n";
    }

    private String fuelPrices() {
        return Text.listed(
                        "Fuel now costs: ",
                        Resource.ALL.stream()
                                .map(resource -> resource + " " + MarketView.prices(map.market(), resource, 1))
                                .toList())
                + "\n";
    }

    private String opening(AuctionPhase auctions) {
        if (map.plantsForSale().isEmpty()) {
            return "No plant is for sale.\nType: pass";
        }
        return ownPlants() + fuelPrices()
                + Text.indented(
                        "For sale, for at least their numbers:",
                        map.plantsForSale().stream().map(Text::plant)) + "\nType: auction PLANT [BID]"
                + (auctions.mustBuy()
                        ? " (everybody buys in round 1), or help"
                        : ", or pass to buy no plant this round");
    }

    private String bidding(Bidding bidding) {
        return ownPlants() + fuelPrices() + bidding.leader().name() + " bids " + bidding.bid() + " for plant "
                + Text.plant(bidding.plant()).strip() + "\nType: "
                + (player.money() > bidding.bid()
                        ? "bid AMOUNT (" + (bidding.bid() + 1) + " to " + player.money() + "), or pass"
                        : "pass (you cannot bid more)");
    }

    private String scrapping(Scrapping scrapping) {
        if (scrapping.awaitsKeep()) {
            return "Coal and oil compete for the room that is left.\nType: keep coal (leaves "
                    + scrapping.keeping(Resource.COAL) + "), or keep oil (leaves " + scrapping.keeping(Resource.OIL)
                    + ")";
        }
        return ownPlants() + "You may own " + map.limits().ownedPlants()
                + ". Fuel moves to the others where it fits.\nType: discard "
                + Words.either(scrapping.choices().stream()
                        .map(plant -> String.valueOf(plant.number()))
                        .toList());
    }

    private String buying() {
        List<String> offers = new ArrayList<>();
        for (Resource resource : Resource.ALL) {
            int room = player.storage().roomFor(resource, player.fuel());
            if (room > 0) {
                offers.add(resource + ": room for " + room + "; prices: "
                        + MarketView.prices(map.market(), resource, room));
            }
        }
        return ownPlants()
                + (offers.isEmpty()
                        ? "Your plants have no room for fuel.\nType: done"
                        : Text.indented("You can store:", offers.stream()) + "\nType: buy RESOURCE [COUNT], or done");
    }

    private String building() {
        List<City> open = map.openTo(player);
        String power = "Your plants and fuel can power "
                + Text.cities(Powering.cities(player, Integer.MAX_VALUE, map.market())) + ". The game ends at "
                + map.limits().endCities() + ".\n";
        if (open.isEmpty()) {
            return power + walledIn(map, player) + "\nType: done";
        }
        List<String> costs = open.stream()
                .limit(CITIES_LISTED)
                .map(city -> city.name() + " " + map.buildingCost(player, city))
                .toList();
        return power + Text.listed("Open to you: ", costs)
                + (open.size() > CITIES_LISTED ? ", and " + (open.size() - CITIES_LISTED) + " more" : "")
                + "\nType: build CITY, or done";
    }

    static String walledIn(GameMap map, Player player) {
        int step = map.cities().stream()
                .filter(city -> !city.hasHouseOf(player) && map.connection(player, city) != Links.NONE)
                .mapToInt(City::opensInStep)
                .min()
                .orElse(City.SPACES + 1);
        String why =
                map.rules().buildsOnlyNextDoor() && player.cities() > 0 ? "every city linked to yours" : "every city";
        return "You are walled in: " + why + " is full, or yours already.\n"
                + (step > City.SPACES
                        ? "No Step can free you."
                        : "Step " + step + " opens another space, and could free you.");
    }

    private String powering(BureaucracyPhase phase) {
        Powering.Plan plan = phase.bestPlan();
        int most = phase.powered() + plan.cities();
        return (phase.idle().isEmpty()
                        ? ""
                        : Text.indented(
                                        "Not yet run (you hold " + player.fuel() + "):",
                                        phase.idle().stream().map(Text::plant))
                                + "\n")
                + "done powers " + phase.powered() + " for " + RuleSet.income(phase.powered())
                + " Elektro; auto powers " + most + " for " + RuleSet.income(most) + ", burning " + plan.burnt()
                + ".\nType: auto, run PLANT [FUEL...] (name each token for a hybrid), or done";
    }
}

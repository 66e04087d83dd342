package lineardom.powergrid.view;

import static java.util.stream.Collectors.joining;

import java.util.List;
import lineardom.console.Columns;
import lineardom.io.Words;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Powering;
import lineardom.powergrid.rules.Resource;
import lineardom.powergrid.rules.RuleSet;
import lineardom.powergrid.rules.phase.AuctionPhase;
import lineardom.powergrid.rules.phase.Bidding;
import lineardom.powergrid.rules.phase.BuildingPhase;
import lineardom.powergrid.rules.phase.BureaucracyPhase;
import lineardom.powergrid.rules.phase.Phase;
import lineardom.powergrid.rules.phase.Referee;
import lineardom.powergrid.rules.phase.ResourcePhase;
import lineardom.powergrid.rules.phase.Scrapping;

/** The foot of the table: what the decision in hand needs beyond the views, and the commands that make it. */
public final class Decision {
    private static final int LINES_OF_CITIES = 4;

    private final Referee game;
    private final GameMap map;
    private final Player player;
    private final int columns;

    Decision(Referee game, int columns) {
        this.game = game;
        this.map = game.map();
        this.player = game.phase().player();
        this.columns = columns;
    }

    /** Whether giving up the turn is all that there is to do. With nothing to run, {@code auto} is the same. */
    public static boolean isOnlyToPass(Referee game) {
        return game.legalActions().stream()
                .allMatch(action -> action instanceof Action.Pass || action instanceof Action.Auto);
    }

    String phaseName() {
        Phase phase = game.phase();
        if (phase instanceof ResourcePhase) {
            return "buying fuel";
        }
        return phase instanceof BuildingPhase ? "building" : phase instanceof BureaucracyPhase ? "powering" : "auction";
    }

    /** Where the map is on the screen, it has the cities' costs. */
    List<String> lines(boolean besideTheMap) {
        String only = isOnlyToPass(game)
                ? "\nThe only command is " + (game.phase() instanceof Bidding ? "pass" : "done") + ": press Enter."
                : "";
        String text = about(besideTheMap);
        return Columns.wrapped(only.isEmpty() ? text : text.replaceFirst("\n?Type .*", "") + only, columns)
                .strip()
                .lines()
                .toList();
    }

    private String about(boolean besideTheMap) {
        Phase phase = game.phase();
        if (phase instanceof AuctionPhase auctions) {
            return isOnlyToPass(game)
                    ? "You can pay for no plant."
                    : "Type auction PLANT [BID]"
                            + (auctions.mustBuy()
                                    ? ". Everybody buys in round 1."
                                    : ", or pass to buy no plant this round.");
        }
        if (phase instanceof Bidding bidding) {
            return "Plant " + Text.plant(bidding.plant()).strip() + ". The bid is " + bidding.bid() + ".\nType bid "
                    + (bidding.bid() + 1) + " or more (you have " + player.money() + "), or pass.";
        }
        if (phase instanceof Scrapping scrapping) {
            return scrapping.awaitsKeep()
                    ? "Not all the fuel fits. keep coal leaves " + scrapping.keeping(Resource.COAL)
                            + "; keep oil leaves " + scrapping.keeping(Resource.OIL)
                            + ".\nType one of those, or keep coal COUNT for a mix between."
                    : "That is a plant too many. Its fuel moves to the others where it fits.\nType discard "
                            + Words.either(scrapping.choices().stream()
                                    .map(plant -> "" + plant.number())
                                    .toList()) + ".";
        }
        if (phase instanceof BureaucracyPhase powering) {
            Powering.Plan plan = powering.bestPlan();
            int most = powering.powered() + plan.cities();
            return "auto powers " + most + " for " + RuleSet.income(most) + ", burning " + plan.burnt()
                    + "; done powers " + powering.powered() + " for " + RuleSet.income(powering.powered())
                    + ".\nType auto, run PLANT [FUEL...], or done.";
        }
        return phase instanceof ResourcePhase ? buying() : building(besideTheMap);
    }

    private String buying() {
        String houses = map.openTo(player).stream()
                .limit(4)
                .map(city -> "" + map.buildingCost(player, city))
                .collect(joining(" "));
        StringBuilder text = new StringBuilder("Your plants can power " + player.capacity() + ". "
                + (houses.isEmpty() ? "No city is open to you." : "The cheapest houses cost " + houses + "."));
        for (Resource resource : Resource.ALL) {
            int room = player.storage().roomFor(resource, player.fuel());
            if (room > 0) {
                text.append('\n')
                        .append(Columns.cut(
                                "  %-7s room for %d, at %s"
                                        .formatted(resource, room, MarketView.prices(map.market(), resource, room)),
                                columns));
            }
        }
        return text + "\nType buy RESOURCE COUNT, RESOURCE COUNT...; then done.";
    }

    private String building(boolean besideTheMap) {
        List<String> costs = map.openTo(player).stream()
                .map(city -> city.name() + " " + map.buildingCost(player, city))
                .toList();
        if (costs.isEmpty()) {
            return Prompts.walledIn(map, player);
        }
        String cheapest = Columns.fitted("Cheapest: ", costs, ",", columns)
                .lines()
                .limit(besideTheMap ? 1 : LINES_OF_CITIES - map.seats().size() / 3)
                .collect(joining("\n"));
        return cheapest.replaceFirst(",$", "") + "\nType build CITY, CITY...; cost CITY, CITY...; show map; or done.";
    }
}

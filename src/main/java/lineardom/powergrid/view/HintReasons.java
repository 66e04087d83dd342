package lineardom.powergrid.view;

import java.util.List;
import java.util.OptionalInt;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.City;
import lineardom.powergrid.rules.FuelledCapacity;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.LeastBid;
import lineardom.powergrid.rules.PlantCard;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Powering;
import lineardom.powergrid.rules.RuleSet;
import lineardom.powergrid.rules.Standing;
import lineardom.powergrid.rules.phase.Question;
import lineardom.powergrid.rules.phase.Referee;

/**
 * Explains in a few words why the action that a hint suggests is worth taking, as in "costs 6; fuel for 3 cities, now
 * 1". The words describe what the action does, and are not the reasoning of the computer that chose it.
 */
public final class HintReasons {
    private HintReasons() {}

    /**
     * Returns the reason for an action, which must be allowed.
     *
     * @param limit the most that the plant in question is worth, if anybody may bid against the player for it
     */
    public static String of(Action action, Referee game, OptionalInt limit) {
        Player player = game.phase().player();
        Referee after = game.copy();
        after.play(action);
        Player playerAfter = after.map().twinOf(player, game.map());
        boolean passes = action instanceof Action.Pass;
        Question question = game.phase().question();
        return switch (question.kind()) {
            case AUCTION ->
                action instanceof Action.Auction auction
                        ? forBidding(
                                PlantCard.numbered(auction.plant(), question.plants())
                                        .orElseThrow(),
                                game,
                                limit)
                        : forBuyingNoPlant(game);
            case BID ->
                passes
                        ? forLeavingAnAuction(question, limit.orElseThrow())
                        : forBidding(question.plants().get(0), game, limit);
            case DISCARD -> {
                PlantCard plant = player.card(((Action.Discard) action).plant()).orElseThrow();
                yield "it powers " + plant.powers() + ", and the rest power " + (player.capacity() - plant.powers());
            }
            case KEEP -> "leaves " + playerAfter.fuel();
            case BUY -> passes ? forBuyingNoFuel(player, game.map()) : forBuyingFuel(player, playerAfter, game);
            case BUILD -> passes ? forBuildingNothing(player, game.map()) : forBuilding(player, playerAfter, after);
            case POWER ->
                "powers " + Text.cities(passes ? question.least() : question.most()) + ", which earns "
                        + RuleSet.income(passes ? question.least() : question.most());
        };
    }

    private static String forBidding(PlantCard plant, Referee game, OptionalInt limit) {
        Player player = game.phase().player();
        int scrapped = player.cards().size() < game.map().limits().ownedPlants()
                ? 0
                : player.cards().stream().mapToInt(PlantCard::powers).min().orElse(0);
        return "your plants could power " + (player.capacity() - scrapped + plant.powers()) + ", now "
                + player.capacity()
                + (limit.isPresent()
                        ? "; worth up to " + Math.max(LeastBid.of(plant), limit.getAsInt())
                        : "; nobody can outbid you");
    }

    private static String forLeavingAnAuction(Question question, int limit) {
        if (limit < LeastBid.of(question.plants().get(0))) {
            return "worth less than its number to you, and the least bid is " + question.least();
        }
        return "worth up to " + limit + (limit == question.most() ? ", all that you have," : ",")
                + " and the least bid is " + question.least();
    }

    private static String forBuyingNoPlant(Referee game) {
        Player player = game.phase().player();
        return DecisionText.isOnlyToPass(game)
                ? "there is no plant that you can pay for"
                : "the money is worth more than a plant now; yours power " + player.capacity() + ", and you have "
                        + Text.cities(player.cities());
    }

    private static String forBuyingFuel(Player player, Player playerAfter, Referee game) {
        String cost = "costs " + (player.money() - playerAfter.money()) + "; ";
        int before = FuelledCapacity.of(player, game.map().market());
        int after = FuelledCapacity.of(playerAfter, game.map().market());
        if (after > before) {
            return cost + "fuel for " + Text.cities(after) + ", now " + before;
        }
        return cost
                + (new GameEndForecast(game).isPossible()
                        ? "keeps it from your rivals, as this may be the last round"
                        : "a stock for later rounds");
    }

    private static String forBuyingNoFuel(Player player, GameMap map) {
        int fuelled = FuelledCapacity.of(player, map.market());
        return fuelled == player.capacity()
                ? "every plant of yours can run"
                : "fuel for " + Text.cities(fuelled) + "; the money is worth more than further fuel";
    }

    private static String forBuilding(Player player, Player playerAfter, Referee after) {
        GameMap map = after.map();
        String cost = "costs " + (player.money() - playerAfter.money()) + "; ";
        int powered = Powering.cities(playerAfter, playerAfter.cities(), map.market());
        int before = Powering.cities(player, player.cities(), map.market());
        if (after.isOver() || new GameEndForecast(after).isCertain()) {
            return cost + "you power " + powered + " as the game ends"
                    + (Standing.winners(map).equals(List.of(playerAfter)) ? ", and lead" : "");
        }
        return cost
                + (powered > before
                        ? "you power " + powered + ", and earn " + (RuleSet.income(powered) - RuleSet.income(before))
                                + " more"
                        : "takes the space now, to power later");
    }

    private static String forBuildingNothing(Player player, GameMap map) {
        List<City> open = map.openTo(player);
        if (open.isEmpty()) {
            return "no city is open to you";
        }
        int cheapest = map.buildingCost(player, open.get(0));
        if (cheapest > player.money()) {
            return "the cheapest house costs " + cheapest + ", and you have " + player.money();
        }
        int fuelled = FuelledCapacity.of(player, map.market());
        return fuelled <= player.cities()
                ? "you have fuel for " + fuelled + ", and no space is worth taking for later"
                : "keeping the money is worth more than a house at " + cheapest;
    }
}

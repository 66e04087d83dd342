package lineardom.powergrid.computer.expert;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import lineardom.powergrid.rules.City;
import lineardom.powergrid.rules.Deck;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Market;
import lineardom.powergrid.rules.PlantCard;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Resource;
import lineardom.powergrid.rules.Tokens;
import lineardom.powergrid.rules.phase.Question;
import lineardom.powergrid.rules.phase.Referee;

/**
 * The table as it would be after somebody's turn, as far as all can see it. It is far cheaper than a copy of the game,
 * and turns over no card: a plant that is sold leaves a gap.
 *
 * @param map for what no turn changes: the rules, the round, the Step and the order
 * @param holdings by seat
 * @param deck the plants that are still to come before Step 3, or in it
 * @param unseenPower the most cities that any plant which may still come can power
 */
record Prospect(
        GameMap map,
        Stage stage,
        Holding[] holdings,
        Land land,
        Market market,
        List<PlantCard> offer,
        int deck,
        int unseenPower) {
    /** The phases in which there is much to decide. */
    enum Stage {
        AUCTION,
        FUEL,
        BUILDING
    }

    /** The game as it stands, on any land of its map. Once it is over, everybody has built. */
    static Prospect of(Referee game, Land sameMap) {
        GameMap map = game.map();
        Land land = sameMap.as(map);
        Question question = game.isOver() ? null : game.phase().question();
        Stage stage = question == null
                ? Stage.BUILDING
                : switch (question.kind()) {
                    case AUCTION, BID, DISCARD, KEEP -> Stage.AUCTION;
                    case BUY -> Stage.FUEL;
                    case BUILD, POWER -> Stage.BUILDING;
                };
        Holding[] holdings = new Holding[map.seats().size()];
        for (int seat = 0; seat < holdings.length; seat++) {
            Player player = map.seats().get(seat);
            boolean acted = question == null
                    || (stage == Stage.AUCTION
                            ? question.stances().apply(player) == Question.Stance.DONE
                            : map.order().indexOf(player)
                                    > map.order().indexOf(game.phase().player()));
            holdings[seat] = Holding.of(player, acted).on(land, seat, map.step());
        }
        return new Prospect(
                map,
                stage,
                holdings,
                land,
                map.market(),
                map.plantMarket().offer(),
                map.plantMarket().deck().top().size(),
                strongestIn(map.plantMarket().deck()));
    }

    int seats() {
        return holdings.length;
    }

    Holding of(int seat) {
        return holdings[seat];
    }

    int mostCities() {
        int most = 0;
        for (Holding holding : holdings) {
            most = Math.max(most, holding.cities());
        }
        return most;
    }

    /** The most cities that anybody will have. On a small map that is fewer than would end the game. */
    int goal() {
        return Math.min(map.limits().endCities(), map.cities().size());
    }

    /** Whether the game ends with this phase, because somebody has enough cities or nobody has anywhere to build. */
    boolean isLast() {
        return mostCities() >= map.limits().endCities()
                || stage == Stage.BUILDING
                        && map.step() == City.SPACES
                        && Arrays.stream(holdings).allMatch(holding -> holding.ladder().length == 1);
    }

    boolean mayBuyFuel(int seat) {
        return stage == Stage.AUCTION || stage == Stage.FUEL && !of(seat).acted();
    }

    boolean mayBuild(int seat) {
        return stage != Stage.BUILDING
                || !of(seat).acted()
                        && !(mostCities() >= map.limits().endCities()
                                && map.rules().endsOnTheLastHouse());
    }

    /** The seat ends its turn in the auctions with these plants, and keeps the fuel that fits. */
    Prospect withPlants(int seat, List<PlantCard> plants, int paid) {
        Fleet fleet = new Fleet(plants);
        Holding buyer = of(seat).after(paid, 0, fleet, fleet.storage().keeping(of(seat).fuel(), Resource.COAL));
        List<PlantCard> left = new ArrayList<>(offer);
        left.removeIf(card -> PlantCard.numbered(card.number(), plants).isPresent());
        return new Prospect(map, stage, with(seat, buyer), land, market, left, deck, unseenPower);
    }

    Prospect withFuel(int seat, Tokens bought) {
        Holding buyer = of(seat).after(
                        market.cost(bought),
                        0,
                        of(seat).fleet(),
                        of(seat).fuel().plus(bought));
        return new Prospect(
                map,
                stage,
                with(seat, buyer),
                land,
                market.withStock(market.stock().minus(bought)),
                offer,
                deck,
                unseenPower);
    }

    Prospect withHouses(int seat, Route route) {
        Holding[] after = with(seat, of(seat).after(route.cost(), route.houses(), of(seat).fleet(), of(seat).fuel()));
        Arrays.setAll(after, each -> after[each].on(route.land(), each, map.step()));
        return new Prospect(map, stage, after, route.land(), market, offer, deck, unseenPower);
    }

    /** Each seat's place in the order, from 0, as Phase 1 would give it now. */
    int[] placesNextRound() {
        int[] places = new int[seats()];
        for (int seat = 0; seat < places.length; seat++) {
            for (Holding other : holdings) {
                boolean ahead = other.cities() == of(seat).cities()
                        ? other.fleet().highest() > of(seat).fleet().highest()
                        : other.cities() > of(seat).cities();
                places[seat] += ahead ? 1 : 0;
            }
        }
        return places;
    }

    /** The same for buying and building in this round. */
    int[] places() {
        if (map.round() == 1 && stage == Stage.AUCTION) {
            return placesNextRound();
        }
        int[] places = new int[seats()];
        Arrays.setAll(places, seat -> map.order().indexOf(map.seats().get(seat)));
        return places;
    }

    /** The removed plants count too, since nobody knows which they are. */
    private static int strongestIn(Deck deck) {
        int strongest = 0;
        for (List<PlantCard> plants : List.of(deck.top(), deck.under(), deck.removed())) {
            for (PlantCard plant : plants) {
                strongest = Math.max(strongest, plant.powers());
            }
        }
        return strongest;
    }

    private Holding[] with(int seat, Holding holding) {
        Holding[] changed = holdings.clone();
        changed[seat] = holding;
        return changed;
    }
}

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
 * @param allAssets by seat
 * @param deck the plants that are still to come before Step 3, or in it
 * @param unseenPower the most cities that any plant which may still come can power
 */
record AfterState(
        GameMap map,
        Stage stage,
        PlayerAssets[] allAssets,
        CityOccupancy occupancy,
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

    /**
     * Returns the game as it stands. Any occupancy of the same map will do for {@code sameMap}. Once the game is over,
     * everybody counts as having built.
     */
    static AfterState of(Referee game, CityOccupancy sameMap) {
        GameMap map = game.map();
        CityOccupancy occupancy = sameMap.as(map);
        Question question = game.isOver() ? null : game.phase().question();
        Stage stage = question == null
                ? Stage.BUILDING
                : switch (question.kind()) {
                    case AUCTION, BID, DISCARD, KEEP -> Stage.AUCTION;
                    case BUY -> Stage.FUEL;
                    case BUILD, POWER -> Stage.BUILDING;
                };
        PlayerAssets[] allAssets = new PlayerAssets[map.seats().size()];
        for (int seat = 0; seat < allAssets.length; seat++) {
            Player player = map.seats().get(seat);
            boolean acted = question == null
                    || (stage == Stage.AUCTION
                            ? question.stances().apply(player) == Question.Stance.DONE
                            : map.order().indexOf(player)
                                    > map.order().indexOf(game.phase().player()));
            allAssets[seat] = PlayerAssets.of(player, acted).on(occupancy, seat, map.step());
        }
        return new AfterState(
                map,
                stage,
                allAssets,
                occupancy,
                map.market(),
                map.plantMarket().offer(),
                map.plantMarket().deck().top().size(),
                strongestIn(map.plantMarket().deck()));
    }

    int seats() {
        return allAssets.length;
    }

    PlayerAssets of(int seat) {
        return allAssets[seat];
    }

    int mostCities() {
        int most = 0;
        for (PlayerAssets assets : allAssets) {
            most = Math.max(most, assets.cities());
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
                        && Arrays.stream(allAssets).allMatch(assets -> assets.houseCosts().length == 1);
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
    AfterState withPlants(int seat, List<PlantCard> plants, int paid) {
        OwnedPlants ownedPlants = new OwnedPlants(plants);
        PlayerAssets buyer =
                of(seat).after(paid, 0, ownedPlants, ownedPlants.storage().keeping(of(seat).fuel(), Resource.COAL));
        List<PlantCard> left = new ArrayList<>(offer);
        left.removeIf(card -> PlantCard.numbered(card.number(), plants).isPresent());
        return new AfterState(map, stage, with(seat, buyer), occupancy, market, left, deck, unseenPower);
    }

    AfterState withFuel(int seat, Tokens bought) {
        PlayerAssets buyer = of(seat).after(
                        market.cost(bought),
                        0,
                        of(seat).ownedPlants(),
                        of(seat).fuel().plus(bought));
        return new AfterState(
                map,
                stage,
                with(seat, buyer),
                occupancy,
                market.withStock(market.stock().minus(bought)),
                offer,
                deck,
                unseenPower);
    }

    AfterState withHouses(int seat, Route route) {
        PlayerAssets[] after =
                with(seat, of(seat).after(route.cost(), route.houses(), of(seat).ownedPlants(), of(seat).fuel()));
        Arrays.setAll(after, each -> after[each].on(route.occupancy(), each, map.step()));
        return new AfterState(map, stage, after, route.occupancy(), market, offer, deck, unseenPower);
    }

    /** Each seat's place in the order, from 0, as Phase 1 would give it now. */
    int[] placesNextRound() {
        int[] places = new int[seats()];
        for (int seat = 0; seat < places.length; seat++) {
            for (PlayerAssets other : allAssets) {
                boolean ahead = other.cities() == of(seat).cities()
                        ? other.ownedPlants().highest() > of(seat).ownedPlants().highest()
                        : other.cities() > of(seat).cities();
                places[seat] += ahead ? 1 : 0;
            }
        }
        return places;
    }

    /** Returns each seat's place in this round's order, which in round 1 is settled only after the auctions. */
    int[] places() {
        if (map.round() == 1 && stage == Stage.AUCTION) {
            return placesNextRound();
        }
        int[] places = new int[seats()];
        Arrays.setAll(places, seat -> map.order().indexOf(map.seats().get(seat)));
        return places;
    }

    /**
     * Returns the most cities that a plant in the deck powers. The removed plants count too, since nobody knows which
     * they are.
     */
    private static int strongestIn(Deck deck) {
        int strongest = 0;
        for (List<PlantCard> plants : List.of(deck.top(), deck.under(), deck.removed())) {
            for (PlantCard plant : plants) {
                strongest = Math.max(strongest, plant.powers());
            }
        }
        return strongest;
    }

    private PlayerAssets[] with(int seat, PlayerAssets assets) {
        PlayerAssets[] changed = allAssets.clone();
        changed[seat] = assets;
        return changed;
    }
}

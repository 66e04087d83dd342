package lineardom.powergrid.computer.expert;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import lineardom.powergrid.rules.City;
import lineardom.powergrid.rules.Deck;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Market;
import lineardom.powergrid.rules.PlantCard;
import lineardom.powergrid.rules.PlantMarket;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Resource;
import lineardom.powergrid.rules.Tokens;
import lineardom.powergrid.rules.phase.Question;
import lineardom.powergrid.rules.phase.Referee;
import lineardom.search.Ranking;

/**
 * The table as it would be after somebody's turn, as far as all can see it. It is far cheaper than a copy of the game,
 * and turns over no card: a plant that is sold is not replaced.
 *
 * @param map for what no turn changes: the rules, the round, the Step and the order
 * @param allAssets by seat
 * @param plantsInDeck the plants that are still to come before Step 3, or in it
 * @param plantsUnderDeck the plants that will come back in Step 3
 * @param unseenPower the most cities that any plant which may still come can power
 */
record AfterState(
        GameMap map,
        Stage stage,
        PlayerAssets[] allAssets,
        CityOccupancy occupancy,
        Market market,
        List<PlantCard> offer,
        int plantsInDeck,
        int plantsUnderDeck,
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
        CityOccupancy occupancy = sameMap.updatedTo(map);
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
            allAssets[seat] = PlayerAssets.of(player, acted).withHouseCosts(occupancy, seat, map.step());
        }
        return new AfterState(
                map,
                stage,
                allAssets,
                occupancy,
                map.market(),
                map.plantMarket().offer(),
                map.plantMarket().deck().top().size(),
                map.plantMarket().deck().under().size(),
                strongestIn(map.plantMarket().deck()));
    }

    int seats() {
        return allAssets.length;
    }

    PlayerAssets assetsOf(int seat) {
        return allAssets[seat];
    }

    int mostCities() {
        int most = 0;
        for (PlayerAssets assets : allAssets) {
            most = Math.max(most, assets.cities());
        }
        return most;
    }

    /** Returns the cities that players aim for: those that end the game, or all of them on a map with fewer. */
    int goal() {
        return Math.min(map.limits().endCities(), map.cities().size());
    }

    /**
     * Tells whether the game ends with this phase, because somebody has enough cities or nobody has anywhere to build.
     *
     */
    boolean endsTheGame() {
        return mostCities() >= map.limits().endCities()
                || stage == Stage.BUILDING
                        && map.step() == City.SPACES
                        && Arrays.stream(allAssets).allMatch(assets -> assets.houseCosts().length == 1);
    }

    /** Tells whether the game ends if nobody builds in this round, because the plants have run out. */
    boolean mayStall() {
        return map.step() == 3 && offer.isEmpty() && map.progression().idleRounds() > 0;
    }

    /** Returns how much of a capacity can ever be used. Under the house rules nobody builds beyond the end. */
    int usable(int capacity) {
        return map.rules().endsOnTheLastHouse()
                ? Math.min(capacity, map.limits().endCities())
                : capacity;
    }

    /** Returns the capacity of the plant that the seat would scrap for a new one, or 0 if it has a free place. */
    int capacityLostToNewPlant(int seat) {
        return assetsOf(seat).ownedPlants().powerOfStrongest(map.limits().ownedPlants() - 1);
    }

    /** Returns how many plants at the start of the offer can be auctioned. The others are the future market. */
    int plantsOnSale() {
        return map.step() == 3 ? offer.size() : Math.min(offer.size(), PlantMarket.SIZE / 2);
    }

    boolean mayBuyPlant(int seat) {
        return stage == Stage.AUCTION && !assetsOf(seat).acted();
    }

    boolean mayBuyFuel(int seat) {
        return stage == Stage.AUCTION || stage == Stage.FUEL && !assetsOf(seat).acted();
    }

    boolean mayBuild(int seat) {
        return stage != Stage.BUILDING
                || !assetsOf(seat).acted()
                        && !(mostCities() >= map.limits().endCities()
                                && map.rules().endsOnTheLastHouse());
    }

    /** Returns the state after the seat ends its part in the auctions with these plants and the fuel that fits. */
    AfterState withPlants(int seat, List<PlantCard> plants, int paid) {
        OwnedPlants ownedPlants = new OwnedPlants(plants);
        PlayerAssets buyer = assetsOf(seat)
                .after(
                        paid,
                        0,
                        ownedPlants,
                        ownedPlants.storage().keeping(assetsOf(seat).fuel(), Resource.COAL));
        List<PlantCard> left = new ArrayList<>(offer);
        left.removeIf(card -> PlantCard.numbered(card.number(), plants).isPresent());
        return new AfterState(
                map, stage, with(seat, buyer), occupancy, market, left, plantsInDeck, plantsUnderDeck, unseenPower);
    }

    AfterState withFuel(int seat, Tokens bought) {
        PlayerAssets buyer = assetsOf(seat)
                .after(
                        market.cost(bought),
                        0,
                        assetsOf(seat).ownedPlants(),
                        assetsOf(seat).fuel().plus(bought));
        return new AfterState(
                map,
                stage,
                with(seat, buyer),
                occupancy,
                market.withStock(market.stock().minus(bought)),
                offer,
                plantsInDeck,
                plantsUnderDeck,
                unseenPower);
    }

    AfterState withHouses(int seat, Route route) {
        PlayerAssets[] after = with(
                seat,
                assetsOf(seat)
                        .after(
                                route.cost(),
                                route.houses(),
                                assetsOf(seat).ownedPlants(),
                                assetsOf(seat).fuel()));
        Arrays.setAll(after, each -> after[each].withHouseCosts(route.occupancy(), each, map.step()));
        return new AfterState(
                map, stage, after, route.occupancy(), market, offer, plantsInDeck, plantsUnderDeck, unseenPower);
    }

    /** Returns each seat's place, from 0, by its present cities and plants. Tied seats share a place. */
    int[] placesNextRound() {
        int[] places = new int[seats()];
        for (int seat = 0; seat < places.length; seat++) {
            for (PlayerAssets other : allAssets) {
                boolean ahead = other.cities() == assetsOf(seat).cities()
                        ? other.ownedPlants().highestNumber()
                                > assetsOf(seat).ownedPlants().highestNumber()
                        : other.cities() > assetsOf(seat).cities();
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

    /** Takes each seat's place, and returns the seats in the order in which they buy fuel and build. */
    static int[] lastToFirst(int[] places) {
        Ranking ranking = new Ranking(places.length);
        for (int seat = 0; seat < places.length; seat++) {
            ranking.offer(seat, places[seat]);
        }
        return ranking.moves();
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

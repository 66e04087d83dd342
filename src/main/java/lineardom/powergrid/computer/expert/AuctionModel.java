package lineardom.powergrid.computer.expert;

import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.LeastBid;
import lineardom.powergrid.rules.PlantCard;
import lineardom.powergrid.rules.RuleSet;

/**
 * Predicts the auction of one plant: how far each seat would bid, and so who would get it for how much. This lets a
 * whole auction be valued as one plan.
 */
final class AuctionModel {
    /** Each step between the prices that are tried is this share of the premium so far, and at least 3. */
    private static final double STRIDE = 0.5;

    /** A plant that adds no capacity must save its price in fuel within this many rounds. */
    private static final int ROUNDS_TO_REPAY = 4;

    private final AfterState now;
    private final PlantCard plant;
    private final Evaluator evaluator;

    /** The key is the price and the winner's seat, packed into one number. */
    private final Map<Integer, Plan> outcomes = new HashMap<>();

    AuctionModel(AfterState now, PlantCard plant, Evaluator evaluator) {
        this.now = now;
        this.plant = plant;
        this.evaluator = evaluator;
    }

    /**
     * Returns the plants that could sensibly go for a new one: the weakest, or one a city stronger if that still
     * gains.
     */
    static List<PlantCard> worthScrapping(List<PlantCard> owned, PlantCard bought) {
        int least = owned.stream().mapToInt(PlantCard::powers).min().orElseThrow();
        int most = Math.max(least, Math.min(least + 1, bought.powers() - 1));
        return owned.stream().filter(card -> card.powers() <= most).toList();
    }

    /** Tells whether the seat may buy the plant, and would have more capacity for it, or the same on much less fuel. */
    boolean suits(int seat) {
        PlayerAssets buyer = now.assetsOf(seat);
        return !buyer.acted()
                && buyer.money() >= LeastBid.of(plant)
                && (!isFull(buyer) || !replaceable(buyer).isEmpty());
    }

    Plan wonCheaply(int seat) {
        return wonBy(seat, LeastBid.of(plant));
    }

    /**
     * Returns the outcome if the seat wins at the price, and scraps whichever plant suits it best. The plan has no
     * actions.
     */
    private Plan wonBy(int seat, int price) {
        return outcomes.computeIfAbsent(price * RuleSet.MOST_PLAYERS + seat, key -> {
            PlayerAssets buyer = now.assetsOf(seat);
            List<PlantCard> owned = buyer.ownedPlants().cards();
            if (!isFull(buyer)) {
                return outcome(seat, price, owned.stream());
            }
            List<PlantCard> choices = suits(seat) ? replaceable(buyer) : worthScrapping(owned, plant);
            return choices.stream()
                    .map(scrapped -> outcome(seat, price, owned.stream().filter(card -> card != scrapped)))
                    .min(Plan.bestFirstFor(seat))
                    .orElseThrow();
        });
    }

    /**
     * Returns the rival, among the candidates, who gains most by the plant and so would get it if the seat did not. It
     * is empty if none of them can pay.
     */
    OptionalInt rivalOf(int seat, IntPredicate candidates) {
        int[] able = IntStream.range(0, now.seats())
                .filter(candidates)
                .filter(other -> other != seat
                        && !now.assetsOf(other).acted()
                        && now.assetsOf(other).money() >= LeastBid.of(plant))
                .toArray();
        double[] otherwise = wonCheaply(seat).shares();
        OptionalInt keenest = Arrays.stream(able).findFirst();
        double most = 0;
        for (int other : able) {
            double gain = suits(other) ? wonCheaply(other).shares()[other] / otherwise[other] : 0;
            keenest = gain > most ? OptionalInt.of(other) : keenest;
            most = Math.max(most, gain);
        }
        return keenest;
    }

    /**
     * Returns the most that the seat may pay. A player with no city keeps enough for the plant's fuel and a first
     * house.
     */
    int mostFor(int seat) {
        PlayerAssets buyer = now.assetsOf(seat);
        int fuel = now.market().cost(plant.load(0));
        // Two more for each token allows for rivals who buy fuel first.
        int kept = buyer.cities() > 0 || buyer.houseCosts().length < 2
                ? 0
                : buyer.houseCosts()[1] + fuel + 2 * plant.burns();
        return Math.max(LeastBid.of(plant), buyer.money() - kept);
    }

    /**
     * Returns the highest price at which the seat would rather have the plant than see its rival pay as much, or 0 if
     * there is none.
     */
    int limitOf(int seat) {
        OptionalInt rival = suits(seat) ? rivalOf(seat, anybody -> true) : OptionalInt.empty();
        if (rival.isEmpty()) {
            return suits(seat) ? LeastBid.of(plant) : 0;
        }
        int good = 0;
        double lead = 0;
        for (int price = LeastBid.of(plant); good < mostFor(seat); ) {
            double gain = wonBy(seat, price).shares()[seat]
                    - lostTo(rival.getAsInt(), price).shares()[seat];
            if (gain < 0) {
                return good == 0 ? 0 : good + (int) ((price - good) * lead / (lead - gain));
            }
            good = price;
            lead = gain;
            price = Math.min(mostFor(seat), price + Math.max(3, (int) (STRIDE * (price - LeastBid.of(plant)))));
        }
        return good;
    }

    /** Returns the outcome if the rival wins at this price, or for all their money if that is less. */
    private Plan lostTo(int rival, int price) {
        return wonBy(rival, Math.min(price, now.assetsOf(rival).money()));
    }

    /** Returns the auction as it would go if everybody bid up to their limit. */
    Plan openedBy(int opener) {
        int winner = opener;
        int price = LeastBid.of(plant);
        int highest = Math.max(price, limitOf(opener));
        for (int turn = 1; turn < now.seats(); turn++) {
            int seat = (opener + turn) % now.seats();
            int limit = limitOf(seat);
            price = Math.max(price, limit > highest ? highest + 1 : limit);
            winner = limit > highest ? seat : winner;
            highest = Math.max(highest, limit);
        }
        return script(opener, winner, price);
    }

    /** Returns the fewest actions by which the winner gets the plant at the price. */
    Plan script(int opener, int winner, int price) {
        List<Action> actions = new ArrayList<>(
                List.of(new Action.Auction(plant.number(), winner == opener ? price : LeastBid.of(plant))));
        for (int turn = 1; turn < now.seats(); turn++) {
            int seat = (opener + turn) % now.seats();
            if (!now.assetsOf(seat).acted()) {
                actions.add(seat == winner ? new Action.Bid(price) : Action.PASS);
            }
        }
        if (winner != opener) {
            actions.add(Action.PASS);
        }
        Plan outcome = wonBy(winner, price);
        return new Plan(actions, outcome.after(), outcome.shares());
    }

    private boolean isFull(PlayerAssets buyer) {
        return buyer.ownedPlants().cards().size() >= now.map().limits().ownedPlants();
    }

    private List<PlantCard> replaceable(PlayerAssets buyer) {
        return worthScrapping(buyer.ownedPlants().cards(), plant).stream()
                .filter(old -> old.powers() < plant.powers()
                        || old.powers() == plant.powers()
                                && ROUNDS_TO_REPAY / 2 * (costOfTwoRuns(old) - costOfTwoRuns(plant))
                                        >= LeastBid.of(plant))
                .toList();
    }

    /** Two runs are priced, and not one, so that fuel which is about to sell out shows as dear. */
    private int costOfTwoRuns(PlantCard card) {
        return Stream.of(card.load(0), card.load(card.mostOil()))
                .mapToInt(load -> now.market().cost(load.plus(load)))
                .min()
                .orElseThrow();
    }

    private Plan outcome(int seat, int price, Stream<PlantCard> kept) {
        List<PlantCard> plants = kept.collect(toCollection(ArrayList::new));
        plants.add(plant);
        AfterState after = now.withPlants(seat, plants, price);
        return new Plan(List.of(), after, evaluator.sharesOf(after));
    }
}

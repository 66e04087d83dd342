package lineardom.powergrid.computer.expert;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.Market;
import lineardom.powergrid.rules.PlantCard;
import lineardom.powergrid.rules.Resource;
import lineardom.powergrid.rules.RuleSet;
import lineardom.powergrid.rules.Tokens;
import lineardom.powergrid.rules.phase.BureaucracyPhase;
import lineardom.powergrid.rules.phase.Question;
import lineardom.powergrid.rules.phase.Referee;
import lineardom.powergrid.rules.phase.Scrapping;

/** Lists the sensible ways to take a turn, out of the thousands that are legal, and has the network value each. */
final class PlanGenerator {
    private final AfterState now;
    private final Question question;
    private final Evaluator evaluator;
    private final int seat;
    private final PlayerAssets own;

    /** This many plants are considered in an auction. The numbers of purchases and routes grow with it. */
    private final int breadth;

    private final List<Plan> plans = new ArrayList<>();

    private PlanGenerator(Referee game, CityOccupancy occupancy, ValueNetwork network, int breadth) {
        this.now = AfterState.of(game, occupancy);
        this.question = game.phase().question();
        this.evaluator = new Evaluator(network, now.seats());
        this.seat = game.map().seats().indexOf(game.phase().player());
        this.own = now.assetsOf(seat);
        this.breadth = breadth;
    }

    /** Returns the plans, the best first. The decision must be neither a bid nor a {@link #routine} one. */
    static List<Plan> in(Referee game, CityOccupancy occupancy, ValueNetwork network, int breadth) {
        PlanGenerator all = new PlanGenerator(game, occupancy, network, breadth);
        switch (all.question.kind()) {
            case AUCTION -> all.addAuctions();
            case DISCARD -> all.addScrappings();
            case BUY -> all.addPurchases();
            default -> all.addHouses();
        }
        return all.best(all.plans.size());
    }

    /**
     * Returns the answer to a decision that needs no search: to power all that can be powered, or to keep the dearer
     * fuel.
     */
    static Optional<Action> routine(Referee game) {
        Market market = game.map().market();
        if (game.phase() instanceof Scrapping scrapping && scrapping.awaitsKeep()) {
            boolean coal = market.cost(Resource.COAL, 1) >= market.cost(Resource.OIL, 1);
            return Optional.of(new Action.Keep(coal ? Resource.COAL : Resource.OIL));
        }
        return Optional.of(Action.AUTO).filter(auto -> game.phase() instanceof BureaucracyPhase);
    }

    private void addAuctions() {
        List<AuctionModel> auctions = question.plants().stream()
                .map(plant -> new AuctionModel(now, plant, evaluator))
                .filter(auction -> auction.suits(seat))
                .sorted(Comparator.comparingDouble(
                        auction -> -auction.wonCheaply(seat).shares()[seat]))
                .limit(breadth)
                .toList();
        auctions.forEach(auction -> plans.add(auction.openedBy(seat)));
        if (plans.isEmpty() && question.least() > 0) {
            // The player must buy, though no plant would help.
            plans.add(new AuctionModel(now, question.plants().get(0), evaluator).openedBy(seat));
        }
        if (question.least() == 0) {
            add(List.of(Action.PASS), now.withPlants(seat, own.ownedPlants().cards(), 0));
        }
    }

    private void addScrappings() {
        List<PlantCard> owned = own.ownedPlants().cards();
        PlantCard bought = owned.stream()
                .filter(card -> !question.plants().contains(card))
                .findFirst()
                .orElseThrow();
        for (PlantCard scrapped : AuctionModel.worthScrapping(question.plants(), bought)) {
            AfterState after = now.withPlants(
                    seat, owned.stream().filter(card -> card != scrapped).toList(), 0);
            add(List.of(new Action.Discard(scrapped.number())), after);
        }
    }

    /**
     * Adds a purchase for each sensible set of plants. It then adds a third or all of the room for one resource to the
     * best purchases, until no new one appears. If the game may end in this round, such extra fuel must hurt a rival.
     */
    private void addPurchases() {
        Set<Tokens> tried = new HashSet<>();
        OwnedPlants ownedPlants = own.ownedPlants();
        int[] sets = IntStream.rangeClosed(0, ownedPlants.all())
                .filter(set -> canBuy(missing(set)))
                .toArray();
        for (int set : sets) {
            if (Arrays.stream(sets).noneMatch(other -> paysForItself(set, other))) {
                addPurchase(missing(set), tried);
            }
        }
        boolean mayBeTheLastRound = new Forecasts(now).firstToEndAndWin().isPresent();
        for (int known = 0; known < plans.size(); ) {
            known = plans.size();
            for (Plan plan : best((breadth + 1) / 3)) {
                Tokens held = plan.after().assetsOf(seat).fuel();
                for (Resource resource : Resource.ALL) {
                    int room = Math.min(
                            ownedPlants.storage().roomFor(resource, held),
                            plan.after().market().stock().of(resource));
                    for (int count : new int[] {(room + 2) / 3, room}) {
                        Tokens more = held.minus(own.fuel()).plus(Tokens.of(resource, count));
                        if (!mayBeTheLastRound || canBuy(more) && hurtsARival(plan.after(), now.withFuel(seat, more))) {
                            addPurchase(more, tried);
                        }
                    }
                }
            }
        }
    }

    private boolean hurtsARival(AfterState before, AfterState after) {
        RoundForecast[] without = RoundForecast.all(before);
        RoundForecast[] with = RoundForecast.all(after);
        return IntStream.range(0, now.seats())
                .anyMatch(rival -> rival != seat && without[rival].score().beats(with[rival].score()));
    }

    /**
     * Tells whether the other set of plants would earn more than its extra fuel costs. For a player with no city,
     * any gain in income is enough.
     */
    private boolean paysForItself(int set, int other) {
        int cost = now.market().cost(missing(other));
        int cities = Math.max(own.cities(), Math.min(1, own.housesFor(own.money() - cost)));
        int more = RuleSet.income(Math.min(cities, own.ownedPlants().output(other)))
                - RuleSet.income(Math.min(cities, own.ownedPlants().output(set)));
        return more > 0 && (own.cities() == 0 || more > cost - now.market().cost(missing(set)));
    }

    private Tokens missing(int set) {
        return own.ownedPlants().fuelToBuy(set, own.fuel(), now.market());
    }

    private boolean canBuy(Tokens fuel) {
        return now.market().cost(fuel) <= Math.min(own.money(), Market.SOLD_OUT - 1)
                && own.ownedPlants().storage().fits(own.fuel().plus(fuel));
    }

    private void addPurchase(Tokens fuel, Set<Tokens> tried) {
        if (canBuy(fuel) && tried.add(fuel)) {
            List<Action> steps = new ArrayList<>();
            for (Resource resource : Resource.ALL) {
                if (fuel.of(resource) > 0) {
                    steps.add(new Action.Buy(resource, fuel.of(resource)));
                }
            }
            steps.add(Action.PASS);
            add(steps, now.withFuel(seat, fuel));
        }
    }

    /**
     * Adds the cheapest way to build each number of houses. For the best numbers it adds dearer ways too, which may
     * block a rival or avoid being walled in.
     */
    private void addHouses() {
        int end = now.map().limits().endCities();
        int most = Math.max(end, now.usable(own.ownedPlants().capacity())) - own.cities();
        // A first city can be anywhere, and decides much, so more places are tried for it.
        List<List<Route>> routes = Route.cheapest(now, seat, most, own.cities() == 0 ? 5 * breadth : 2 * breadth);
        routes.forEach(ways -> addRoute(ways.get(0)));
        if (plans.isEmpty()) {
            Route none = routes.get(0).get(0);
            add(none.turn(now.map(), seat), now.withHouses(seat, none));
        }
        for (Plan plan : best(breadth / 2 + (own.cities() == 0 ? 1 : 0))) {
            routes.get(plan.after().assetsOf(seat).cities() - own.cities()).stream()
                    .skip(1)
                    .forEach(this::addRoute);
        }
    }

    /** A player who would lose does not end the game, either by building or by letting it stall. */
    private void addRoute(Route route) {
        AfterState after = now.withHouses(seat, route);
        boolean mayEndTheGame = after.endsTheGame() || route.houses() == 0 && now.mayStall();
        if (now.endsTheGame() || !mayEndTheGame || RoundForecast.wins(after, seat)) {
            add(route.turn(now.map(), seat), after);
        }
    }

    private void add(List<Action> actions, AfterState after) {
        plans.add(new Plan(actions, after, evaluator.sharesOf(after)));
    }

    private List<Plan> best(int count) {
        plans.sort(Plan.bestFirstFor(seat));
        return List.copyOf(plans.subList(0, Math.min(count, plans.size())));
    }
}

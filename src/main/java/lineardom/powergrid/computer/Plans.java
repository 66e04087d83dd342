package lineardom.powergrid.computer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.City;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Market;
import lineardom.powergrid.rules.PlantCard;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Resource;
import lineardom.powergrid.rules.Tokens;
import lineardom.powergrid.rules.phase.AuctionPhase;
import lineardom.powergrid.rules.phase.BuildingPhase;
import lineardom.powergrid.rules.phase.BureaucracyPhase;
import lineardom.powergrid.rules.phase.Phase;
import lineardom.powergrid.rules.phase.Referee;
import lineardom.powergrid.rules.phase.ResourcePhase;

/** The few sensible ways to take a decision, out of the thousands that are legal. The quick player's comes first. */
final class Plans {
    /** How far over the least bid a plan is ready to go. */
    private static final int[] OVER_AT_OPENING = {1, 9};

    private static final int[] OVER_IN_BIDDING = {0, 6, 18};
    private static final int FIRST_CITIES = 7;
    private static final int OTHER_DIRECTIONS = 4;
    private static final int MOST_HOUSES = 12;
    private static final int MOST_PLANS = 24;

    private final Referee game;
    private final GameMap map;
    private final Player player;
    private final Set<Plan> plans = new LinkedHashSet<>();

    private Plans(Referee game) {
        this.game = game;
        this.map = game.map();
        this.player = game.phase().player();
    }

    /** Plans are tried out on copies, which turns cards over, so the game must be an imagined one. */
    static List<Plan> in(Referee imagined) {
        return new Plans(imagined).list();
    }

    private List<Plan> list() {
        Phase phase = game.phase();
        if (phase instanceof ResourcePhase) {
            addPurchases();
        } else if (phase instanceof BuildingPhase) {
            addHouses();
        } else if (phase instanceof BureaucracyPhase) {
            plans.add(Plan.of(Action.AUTO));
        } else {
            Action quick = Style.SHARP.choose(game);
            game.legalActions().stream()
                    .sorted(Comparator.comparing(action -> !action.equals(quick)))
                    .forEach(this::addBids);
        }
        return plans.stream().limit(MOST_PLANS).toList();
    }

    private void addBids(Action action) {
        if (action instanceof Action.Auction auction) {
            boolean contested = game.phase() instanceof AuctionPhase auctions
                    && map.seats().stream().filter(auctions::mayStillBuy).count() > 1;
            Arrays.stream(OVER_AT_OPENING)
                    .forEach(over -> plans.add(
                            new Plan(List.of(action), contested ? Math.min(player.money(), auction.bid() + over) : 0)));
        } else if (action instanceof Action.Bid bid) {
            Arrays.stream(OVER_IN_BIDDING)
                    .forEach(over ->
                            plans.add(new Plan(List.of(action), Math.min(player.money(), bid.amount() + over))));
        } else {
            plans.add(Plan.of(action));
        }
    }

    /**
     * Fuel for each set of plants; and on top of the likeliest, all of one resource, to store it or to deny it to a
     * rival.
     */
    private void addPurchases() {
        Tokens quick = Tokens.NONE;
        for (Action step : quickTurn()) {
            quick = step instanceof Action.Buy buy ? quick.plus(Tokens.of(buy.resource(), buy.count())) : quick;
        }
        addPurchase(quick);
        List<PlantCard> plants = player.cards();
        Tokens forAll = missingFor(plants);
        for (Tokens base : List.of(quick, forAll)) {
            addPurchase(base);
            for (Resource resource : Resource.ALL) {
                Tokens held = player.fuel().plus(base);
                int room = player.storage().fits(held)
                        ? Math.min(
                                player.storage().roomFor(resource, held),
                                map.market().stock().of(resource) - base.of(resource))
                        : 0;
                addPurchase(base.plus(Tokens.of(resource, Math.max(0, room))));
            }
        }
        for (int subset = (1 << plants.size()) - 2; subset >= 0; subset--) {
            int chosen = subset;
            addPurchase(missingFor(IntStream.range(0, plants.size())
                    .filter(i -> (chosen >> i & 1) != 0)
                    .mapToObj(plants::get)
                    .toList()));
        }
    }

    /** The cheapest tokens that would let these plants run. */
    private Tokens missingFor(List<PlantCard> plants) {
        Tokens plain =
                plants.stream().map(plant -> plant.fuel().tokens(plant.burns())).reduce(Tokens.NONE, Tokens::plus);
        int mixed = plants.stream().mapToInt(PlantCard::mostOil).sum();
        return IntStream.rangeClosed(0, mixed)
                .mapToObj(oil -> plain.plus(new Tokens(mixed - oil, oil, 0, 0)).beyond(player.fuel()))
                .min(Comparator.comparing((Tokens missing) ->
                                !player.storage().fits(player.fuel().plus(missing)))
                        .thenComparingInt(map.market()::cost))
                .orElseThrow();
    }

    private void addPurchase(Tokens fuel) {
        int cost = map.market().cost(fuel);
        if (cost <= player.money()
                && cost < Market.SOLD_OUT
                && player.storage().fits(player.fuel().plus(fuel))) {
            plans.add(Plan.turnOf(Resource.ALL.stream()
                    .filter(resource -> fuel.of(resource) > 0)
                    .map(resource -> new Action.Buy(resource, fuel.of(resource)))
                    .toList()));
        }
    }

    /**
     * Every number of the cheapest houses; and about as many as the quick player's, starting elsewhere, to block or to
     * get out.
     */
    private void addHouses() {
        List<Action> quick = quickTurn();
        int usual = (int) quick.stream().filter(Action.Build.class::isInstance).count();
        plans.add(new Plan(quick, 0));
        List<City> firsts = map.openTo(player).stream()
                .filter(city -> map.buildingCost(player, city) <= player.money())
                .sorted(Comparator.comparingInt(city -> player.cities() == 0 ? -HouseBuilder.roomAround(city, map) : 0))
                .limit(player.cities() == 0 ? FIRST_CITIES : 1 + OTHER_DIRECTIONS)
                .toList();
        plans.add(Plan.turnOf(List.of()));
        for (City first : firsts) {
            int least = first == firsts.get(0) ? 1 : Math.max(1, usual);
            for (int houses = least; houses <= (first == firsts.get(0) ? MOST_HOUSES : least + 1); houses++) {
                plans.add(housesFrom(first, houses));
            }
        }
    }

    /** Up to so many, each after the first being the cheapest. */
    private Plan housesFrom(City first, int houses) {
        Referee trial = game.copy();
        Player builder = trial.phase().player();
        List<Action> steps = new ArrayList<>();
        Optional<City> next = Optional.of(first);
        while (steps.size() < houses
                && next.isPresent()
                && trial.play(new Action.Build(next.get())).isEmpty()) {
            steps.add(new Action.Build(map.cities().get(next.get().index())));
            next = trial.map().openTo(builder).stream().findFirst();
        }
        return trial.isOver() ? new Plan(steps, 0) : Plan.turnOf(steps);
    }

    private List<Action> quickTurn() {
        Referee trial = game.copy();
        List<Action> steps = new ArrayList<>();
        while (!trial.isOver() && !steps.contains(Action.PASS)) {
            Action step = Style.SHARP.choose(trial);
            trial.play(step).ifPresent(ComputerPlayer::fail);
            steps.add(
                    step instanceof Action.Build build
                            ? new Action.Build(map.cities().get(build.city().index()))
                            : step);
        }
        return steps;
    }
}

package lineardom.powergrid.rules.phase;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Refusal;
import lineardom.powergrid.rules.Resource;
import lineardom.powergrid.rules.Tokens;

/** Phase 3 of a round. In reverse player order, each player buys the fuel that they want, can pay for and can store. */
public final class ResourcePhase implements Phase {
    private final GameMap map;
    private final TurnQueue waiting;

    ResourcePhase(GameMap map) {
        this(map, TurnQueue.inReversePlayerOrder(map));
    }

    private ResourcePhase(GameMap map, TurnQueue waiting) {
        this.map = map;
        this.waiting = waiting;
    }

    @Override
    public Player player() {
        return waiting.current();
    }

    @Override
    public Phase copyFor(GameMap copy) {
        return new ResourcePhase(copy, waiting.copyFor(copy, map));
    }

    @Override
    public Question question() {
        return Question.of(Question.Kind.BUY, List.of(), 0, 0);
    }

    @Override
    public List<Action> candidates() {
        Stream<Action> purchases = Resource.ALL.stream()
                .flatMap(resource -> IntStream.rangeClosed(1, player().storage().roomFor(resource, player().fuel()))
                        .mapToObj(count -> new Action.Buy(resource, count)));
        return Stream.concat(purchases, Stream.of(Action.PASS)).toList();
    }

    @Override
    public Optional<Refusal> refusalOf(Action action) {
        if (!(action instanceof Action.Buy buy)) {
            return action instanceof Action.Pass
                    ? Optional.empty()
                    : Refusal.because("fuel is being bought; now it is buy RESOURCE [COUNT], or done");
        }
        int room = player().storage().roomFor(buy.resource(), player().fuel());
        int stock = map.market().stock().of(buy.resource());
        if (buy.count() < 1) {
            return Refusal.because("the count must be at least 1");
        }
        if (buy.count() > room) {
            return Refusal.because(player().name() + "'s plants have room for " + (room == 0 ? "no" : room) + " more "
                    + buy.resource());
        }
        if (buy.count() > stock) {
            return Refusal.because(
                    stock == 0
                            ? buy.resource() + " is sold out"
                            : "the market has only " + stock + " " + buy.resource());
        }
        return Refusal.unlessAffordable(map.market().cost(buy.resource(), buy.count()), player());
    }

    @Override
    public Optional<Phase> after(Action action) {
        Player buyer = player();
        if (action instanceof Action.Buy buy) {
            Tokens fuel = Tokens.of(buy.resource(), buy.count());
            int cost = map.market().cost(fuel);
            map.market().sell(fuel);
            buyer.pay(cost);
            buyer.hold(buyer.fuel().plus(fuel));
            map.tell(observer -> observer.fuelBought(buyer, fuel, cost));
        } else {
            waiting.endTurn();
            map.tell(observer -> observer.finished(buyer));
        }
        return Optional.of(waiting.isEmpty() ? new BuildingPhase(map) : this);
    }
}

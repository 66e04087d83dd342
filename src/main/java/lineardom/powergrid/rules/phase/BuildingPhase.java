package lineardom.powergrid.rules.phase;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.City;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Progression;
import lineardom.powergrid.rules.Refusal;

/**
 * Phase 4 of a round. In reverse player order, each player builds a house in as many cities as they want, can reach and
 * can pay for. A game can end only in this phase, when somebody has enough cities or when play has stalled.
 */
public final class BuildingPhase implements Phase {
    private static final int IDLE_ROUNDS_TO_END = 2;

    private final GameMap map;
    private final TurnQueue waiting;
    private boolean anyBuilt;

    BuildingPhase(GameMap map) {
        this(map, TurnQueue.inReversePlayerOrder(map));
    }

    private BuildingPhase(GameMap map, TurnQueue waiting) {
        this.map = map;
        this.waiting = waiting;
    }

    @Override
    public Player player() {
        return waiting.current();
    }

    @Override
    public Phase copyFor(GameMap copy) {
        BuildingPhase phase = new BuildingPhase(copy, waiting.copyFor(copy, map));
        phase.anyBuilt = anyBuilt;
        return phase;
    }

    @Override
    public Question question() {
        return Question.of(Question.Kind.BUILD, List.of(), 0, 0);
    }

    @Override
    public List<Action> candidates() {
        return Stream.concat(map.openTo(player()).stream().<Action>map(Action.Build::new), Stream.of(Action.PASS))
                .toList();
    }

    public boolean isStillToBuild(Player player) {
        return waiting.contains(player);
    }

    @Override
    public Optional<Refusal> refusalOf(Action action) {
        if (!(action instanceof Action.Build build)) {
            return action instanceof Action.Pass
                    ? Optional.empty()
                    : Refusal.because("houses are being built; now it is build CITY, or done");
        }
        City city = cityOf(build);
        if (map.isOpenTo(player(), city)) {
            return Refusal.unlessAffordable(map.buildingCost(player(), city), player());
        }
        if (city.hasHouseOf(player())) {
            return Refusal.because(player().name() + " already has a house in " + city.name());
        }
        if (city.opensInStep() > map.step()) {
            return Refusal.because(city.name() + " is full"
                    + (city.opensInStep() > City.SPACES ? "" : " until Step " + city.opensInStep()));
        }
        return Refusal.because(city.name() + " has no direct link to a city of " + player().name() + "'s");
    }

    @Override
    public Optional<Phase> after(Action action) {
        Player builder = player();
        if (!(action instanceof Action.Build build)) {
            waiting.endTurn();
            map.tell(observer -> observer.finished(builder));
            return waiting.isEmpty() ? end() : Optional.of(this);
        }
        City city = cityOf(build);
        int cost = map.buildingCost(builder, city);
        builder.pay(cost);
        map.placeHouse(builder, city);
        anyBuilt = true;
        map.tell(observer -> observer.houseBuilt(builder, city, cost));
        if (map.rules().endsOnTheLastHouse() && builder.cities() >= map.limits().endCities()) {
            return Optional.empty();
        }
        map.plantMarket().settle(map);
        return Optional.of(this);
    }

    /** Looks the city up on this map, since the action may have been chosen on a copy. */
    private City cityOf(Action.Build build) {
        return map.cities().get(build.city().index());
    }

    private Optional<Phase> end() {
        map.advance(new Progression(
                map.round(), map.step(), anyBuilt ? 0 : map.progression().idleRounds() + 1));
        boolean hasEnoughCities = map.mostCities() >= map.limits().endCities();
        if (hasEnoughCities || map.step() == 3 && hasStalled()) {
            return Optional.empty();
        }
        Steps.beginStep2IfDue(map);
        Steps.beginStep3IfDue(map);
        return BureaucracyPhase.begin(map);
    }

    /**
     * A game has stalled if no space is open to anybody, or if the plant market is empty and nobody is building. It
     * then ends, because it could otherwise go on for ever with the leader unable to build and the others unwilling.
     */
    private boolean hasStalled() {
        boolean nothingChanges =
                map.plantMarket().offer().isEmpty() && map.progression().idleRounds() >= IDLE_ROUNDS_TO_END;
        return nothingChanges
                || map.seats().stream()
                        .allMatch(player -> map.cities().stream().noneMatch(city -> map.isOpenTo(player, city)));
    }
}

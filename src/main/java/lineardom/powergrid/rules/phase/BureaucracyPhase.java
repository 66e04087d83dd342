package lineardom.powergrid.rules.phase;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.PlantCard;
import lineardom.powergrid.rules.PlantMarket;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Powering;
import lineardom.powergrid.rules.Progression;
import lineardom.powergrid.rules.Refusal;
import lineardom.powergrid.rules.RuleSet;
import lineardom.powergrid.rules.Tokens;

/**
 * Phase 5, the last of a round. In player order, each player burns fuel in their plants and is paid for the cities that
 * this powers. Under the house rules that is automatic. Then the fuel market is refilled, and one plant of the plant
 * market is replaced. A "load" is the fuel that one plant burns in one run.
 */
public final class BureaucracyPhase implements Phase {
    private final GameMap map;
    private final TurnQueue waiting;

    // These describe the current turn: the plants yet to run, the cities that the others can power, and their fuel.
    private List<PlantCard> idle;
    private int output;
    private Tokens burnt = Tokens.NONE;

    private BureaucracyPhase(GameMap map, TurnQueue waiting) {
        this.map = map;
        this.waiting = waiting;
        this.idle = new ArrayList<>(player().cards());
    }

    static Optional<Phase> begin(GameMap map) {
        BureaucracyPhase bureaucracy = new BureaucracyPhase(map, TurnQueue.inPlayerOrder(map));
        Optional<Phase> next = Optional.of(bureaucracy);
        while (map.rules().powersByItself() && !bureaucracy.waiting.isEmpty()) {
            next = bureaucracy.after(Action.AUTO);
        }
        return next;
    }

    @Override
    public Player player() {
        return waiting.current();
    }

    @Override
    public Phase copyFor(GameMap copy) {
        BureaucracyPhase phase = new BureaucracyPhase(copy, waiting.copyFor(copy, map));
        phase.idle = new ArrayList<>(idle);
        phase.output = output;
        phase.burnt = burnt;
        return phase;
    }

    @Override
    public Question question() {
        Powering.Plan plan = bestPlan();
        return Question.of(Question.Kind.POWER, idle(), powered(), powered() + plan.cities(), plan.burnt());
    }

    @Override
    public List<Action> candidates() {
        Stream<Action> runs = idle.stream()
                .flatMap(plant -> loadsFor(plant).stream().map(load -> new Action.Run(plant.number(), load)));
        return Stream.concat(runs, Stream.of(Action.AUTO, Action.PASS)).toList();
    }

    /** The player's plants that have not run this turn. */
    public List<PlantCard> idle() {
        return Collections.unmodifiableList(idle);
    }

    /** The cities powered so far this turn. */
    public int powered() {
        return Math.min(output, player().cities());
    }

    /** The best use of the plants that have not yet run, which is what {@code auto} does. */
    public Powering.Plan bestPlan() {
        return Powering.best(player(), idle, player().cities() - powered(), map.market());
    }

    /** Each load that the plant could burn now. */
    private List<Tokens> loadsFor(PlantCard plant) {
        return IntStream.rangeClosed(0, plant.mostOil())
                .mapToObj(plant::load)
                .filter(load -> player().storage().canBurn(plant, load, player().fuel()))
                .toList();
    }

    @Override
    public Optional<Refusal> refusalOf(Action action) {
        if (!(action instanceof Action.Run run)) {
            return action instanceof Action.Pass || action instanceof Action.Auto
                    ? Optional.empty()
                    : Refusal.because("cities are being powered; now it is run PLANT [FUEL...], auto, or done");
        }
        Optional<PlantCard> plant = player().card(run.plant());
        if (plant.isEmpty()) {
            return Refusal.because(player().name() + " has no plant " + run.plant());
        }
        if (!idle.contains(plant.get())) {
            return Refusal.because("plant " + run.plant() + " has already run");
        }
        List<Tokens> loads = loadsFor(plant.get());
        if (loads.isEmpty()) {
            return Refusal.because("there is not enough fuel for plant " + run.plant());
        }
        boolean meansTheOnlyLoad = run.named().total() == 0 && loads.size() == 1;
        if (meansTheOnlyLoad || loads.contains(run.named())) {
            return Optional.empty();
        }
        String choices = "plant " + run.plant() + " can burn "
                + loads.stream().map(Tokens::toString).collect(joining(" / "));
        boolean isHeld = run.named().beyond(player().fuel()).total() == 0;
        boolean suitsThePlant = IntStream.rangeClosed(0, plant.get().mostOil())
                .mapToObj(plant.get()::load)
                .anyMatch(run.named()::equals);
        if (isHeld && suitsThePlant) {
            return Refusal.because("fuel may be moved between plants at any time but must always fit, and with that"
                    + " load the rest would not; "
                    + choices);
        }
        return Refusal.because(
                (run.named().total() == 0 ? "say which fuel, as in run " + run.plant() + " coal oil; " : "") + choices);
    }

    @Override
    public Optional<Phase> after(Action action) {
        Player owner = player();
        if (action instanceof Action.Run run) {
            PlantCard plant = owner.card(run.plant()).orElseThrow();
            Tokens load = run.named().total() == 0 ? loadsFor(plant).get(0) : run.named();
            idle.remove(plant);
            burn(load, plant.powers());
            map.tell(observer -> observer.plantRan(owner, plant, load));
            return Optional.of(this);
        }
        if (action instanceof Action.Auto) {
            Powering.Plan plan = bestPlan();
            burn(plan.burnt(), plan.cities());
        }
        owner.earn(RuleSet.income(powered()));
        map.tell(observer -> observer.paid(owner, powered(), burnt, RuleSet.income(powered())));
        waiting.endTurn();
        if (waiting.isEmpty()) {
            return Optional.of(endRound());
        }
        idle = new ArrayList<>(player().cards());
        output = 0;
        burnt = Tokens.NONE;
        return Optional.of(this);
    }

    private void burn(Tokens fuel, int cities) {
        player().hold(player().fuel().minus(fuel));
        map.market().takeBack(fuel);
        burnt = burnt.plus(fuel);
        output += cities;
    }

    private Phase endRound() {
        Tokens placed = map.market().resupply(map.step());
        map.tell(observer -> observer.resupplied(placed));
        if (map.step() == 3) {
            map.plantMarket().replaceLowest(PlantMarket.Exit.END_OF_ROUND, map);
        } else {
            map.plantMarket().putHighestUnder(map);
        }
        map.plantMarket().settle(map);
        Steps.beginStep3IfDue(map);
        map.advance(
                new Progression(map.round() + 1, map.step(), map.progression().idleRounds()));
        return OrderPhase.begin(map);
    }
}

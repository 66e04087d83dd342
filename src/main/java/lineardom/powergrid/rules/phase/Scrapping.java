package lineardom.powergrid.rules.phase;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.Fuel;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.PlantCard;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Refusal;
import lineardom.powergrid.rules.Resource;
import lineardom.powergrid.rules.Tokens;

/**
 * A player who has just bought one plant too many must scrap an older one. Its fuel moves to their other plants where
 * it fits, and the rest goes back to the supply. If coal and oil compete for the room on hybrid plants, which take
 * both, the player makes a second decision: which of them to keep.
 */
public final class Scrapping implements Phase {
    private final GameMap map;
    private final AuctionPhase auctions;
    private final Player player;
    private final PlantCard bought;
    /**
     * The plant to scrap, while the player chooses between coal and oil. They own it until then, so that it still holds
     * its fuel.
     */
    private Optional<PlantCard> chosen = Optional.empty();

    Scrapping(GameMap map, AuctionPhase auctions, Player player, PlantCard bought) {
        this.map = map;
        this.auctions = auctions;
        this.player = player;
        this.bought = bought;
    }

    @Override
    public Player player() {
        return player;
    }

    @Override
    public Phase copyFor(GameMap copy) {
        Scrapping phase = new Scrapping(copy, auctions.copyFor(copy), copy.twinOf(player, map), bought);
        phase.chosen = chosen;
        return phase;
    }

    @Override
    public Question question() {
        Question question = awaitsKeep()
                ? Question.of(Question.Kind.KEEP, List.of(), 0, 0, keeping(Resource.COAL), keeping(Resource.OIL))
                : Question.of(Question.Kind.DISCARD, choices(), 1, 1);
        return question.withStances(auctions::stanceOf);
    }

    @Override
    public List<Action> candidates() {
        return awaitsKeep()
                ? List.of(new Action.Keep(Resource.COAL), new Action.Keep(Resource.OIL))
                : choices().stream()
                        .<Action>map(plant -> new Action.Discard(plant.number()))
                        .toList();
    }

    public List<PlantCard> choices() {
        List<PlantCard> choices = new ArrayList<>(player.cards());
        choices.remove(bought);
        return choices;
    }

    public boolean awaitsKeep() {
        return chosen.isPresent();
    }

    /** The fuel that the player would be left with. The plant to scrap must have been chosen. */
    public Tokens keeping(Resource favourite) {
        return player.storageWithout(chosen.orElseThrow()).keeping(player.fuel(), favourite);
    }

    @Override
    public Optional<Refusal> refusalOf(Action action) {
        if (awaitsKeep()
                && action instanceof Action.KeepSome keep
                && Fuel.HYBRID.resources().contains(keep.resource())) {
            int least = keeping(keep.resource() == Resource.COAL ? Resource.OIL : Resource.COAL)
                    .of(keep.resource());
            int most = keeping(keep.resource()).of(keep.resource());
            return keep.count() >= least && keep.count() <= most
                    ? Optional.empty()
                    : Refusal.because("you can keep from " + least + " to " + most + " " + keep.resource()
                            + "; fuel that fits cannot be dumped");
        }
        if (awaitsKeep()) {
            boolean keepsCoalOrOil = action instanceof Action.Keep keep
                    && Fuel.HYBRID.resources().contains(keep.resource());
            return keepsCoalOrOil
                    ? Optional.empty()
                    : Refusal.because("not all the fuel fits; now it is keep coal, or keep oil");
        }
        if (!(action instanceof Action.Discard discard)) {
            return Refusal.because("that is one plant too many; now it is discard PLANT");
        }
        if (discard.plant() == bought.number()) {
            return Refusal.because("the plant just bought cannot be scrapped");
        }
        return player.card(discard.plant()).isPresent()
                ? Optional.empty()
                : Refusal.because(player.name() + " has no plant " + discard.plant());
    }

    @Override
    public Optional<Phase> after(Action action) {
        if (action instanceof Action.Discard discard) {
            chosen = player.card(discard.plant());
            map.tell(observer -> observer.plantScrapped(player, chosen.orElseThrow()));
            if (!keeping(Resource.COAL).equals(keeping(Resource.OIL))) {
                return Optional.of(this);
            }
        }
        Tokens kept = keptBy(action);
        Tokens returned = player.fuel().minus(kept);
        player.scrap(chosen.orElseThrow(), kept);
        map.market().takeBack(returned);
        if (returned.total() > 0) {
            map.tell(observer -> observer.fuelReturned(player, returned));
        }
        return auctions.resume();
    }

    private Tokens keptBy(Action action) {
        if (action instanceof Action.KeepSome keep) {
            Tokens given = Tokens.of(keep.resource(), player.fuel().of(keep.resource()) - keep.count());
            return player.storageWithout(chosen.orElseThrow())
                    .keeping(player.fuel().minus(given), keep.resource());
        }
        return keeping(action instanceof Action.Keep keep ? keep.resource() : Resource.COAL);
    }
}

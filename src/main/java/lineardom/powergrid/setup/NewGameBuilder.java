package lineardom.powergrid.setup;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import lineardom.io.UserError;
import lineardom.powergrid.rules.Deck;
import lineardom.powergrid.rules.Dice;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Market;
import lineardom.powergrid.rules.PlantCard;
import lineardom.powergrid.rules.PlantMarket;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.RuleSet;

/** Builds a game at round 1 from its settings. The dice choose the regions, deck and order that those leave open. */
final class NewGameBuilder implements GameBuilder<GameMap> {
    private final NewGame settings;
    private final Dice dice;
    private RuleSet.Limits limits;
    private Atlas atlas;
    private List<Player> players;
    private Market market;
    private PlantMarket plantMarket;
    private GameMap map;

    NewGameBuilder(NewGame settings, Dice dice) {
        this.settings = settings;
        this.dice = dice;
    }

    @Override
    public void buildRules() {
        limits = settings.files()
                .ruleChanges()
                .limitsFor(settings.rules(), settings.roster().seats().size());
    }

    @Override
    public void buildMap() {
        int count = settings.atlas().regionsInPlay(limits);
        try {
            atlas = settings.regions().isEmpty()
                    ? settings.atlas().randomPart(count, dice)
                    : settings.atlas().part(settings.regions(), count);
        } catch (UserError mistake) {
            throw mistake.in("--regions");
        }
    }

    @Override
    public void buildPlayers() {
        players = settings.roster().seats().stream()
                .map(seat -> new Player(seat, settings.roster().money()))
                .toList();
    }

    @Override
    public void buildMarket() {
        market = settings.files().market().marketFor(players.size());
    }

    @Override
    public void buildPlants() {
        PlantList plants = settings.files().plants();
        Deck deck = settings.deck().isEmpty()
                ? plants.shuffled(limits.removedPlants(), players.size(), dice)
                : plants.stacked(settings.deck());
        plantMarket = new PlantMarket(plants.opening(), deck);
        if (settings.files().market().step() == 3) {
            // A game that starts in Step 3 has no Step 3 card and offers six plants, so the highest two go under the
            // deck.
            List<PlantCard> offer = plantMarket.offer();
            List<PlantCard> rest = Stream.concat(
                            deck.top().stream(), offer.stream().skip(PlantMarket.SIZE_IN_STEP_3))
                    .toList();
            plantMarket = new PlantMarket(
                    offer.subList(0, PlantMarket.SIZE_IN_STEP_3),
                    new Deck(rest, false, List.of(), List.of()).without(deck.removed()));
        }
    }

    @Override
    public void buildProgress() {
        map = new GameMap(settings.rules(), atlas.cities(), atlas.links(), players, market, plantMarket, dice);
        map.beginStep(settings.files().market().step());
        List<Player> order = new ArrayList<>(players);
        if (settings.firstOrder() == NewGame.FirstOrder.RANDOM) {
            dice.shuffle(order);
        }
        map.setOrder(order);
    }

    @Override
    public GameMap result() {
        return map.withLimits(limits);
    }
}

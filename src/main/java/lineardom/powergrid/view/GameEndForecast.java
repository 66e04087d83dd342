package lineardom.powergrid.view;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.City;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.phase.BuildingPhase;
import lineardom.powergrid.rules.phase.BureaucracyPhase;
import lineardom.powergrid.rules.phase.Referee;

/**
 * Works out whether a game will or may end in this round, for warnings and hints. It ends when somebody has enough
 * cities. In Step 3, its last stage, it also ends if it stalls: either nobody has a space left to build in, or the
 * plant market is empty and nobody has built for two rounds.
 */
final class GameEndForecast {
    private final Referee game;
    private final GameMap map;

    /** The game must not be over. */
    GameEndForecast(Referee game) {
        this.game = game;
        this.map = game.map();
    }

    /** Whether this is the last round, whatever the players do. */
    boolean isCertain() {
        return map.mostCities() >= map.limits().endCities() || canStall() && hasNoOpenSpace(mapAtBuilding());
    }

    /** Whether this is the last round, or the players could make it so. */
    boolean isPossible() {
        return isCertain()
                || map.seats().stream().anyMatch(this::canPayForTheLastCity)
                || canPayForEverySpace()
                || endsIfNobodyBuilds();
    }

    boolean canPayForTheLastCity(Player player) {
        return citiesWithinReach(player) >= map.limits().endCities();
    }

    /** Whether the game would stall if each player in turn spent everything on houses. */
    boolean canPayForEverySpace() {
        if (!canStall()) {
            return false;
        }
        GameMap trial = mapAtBuilding();
        List<Player> builders = new ArrayList<>(map.order());
        Collections.reverse(builders);
        builders.forEach(player -> spendEverything(player, trial));
        return hasNoOpenSpace(trial);
    }

    /** Whether the plant market is empty, and nobody has built in the previous round or so far in this one. */
    boolean endsIfNobodyBuilds() {
        boolean wasIdle = map.progression().idleRounds() > 0;
        if (!canStall() || !wasIdle || !map.plantMarket().offer().isEmpty()) {
            return false;
        }
        if (!(game.phase() instanceof BuildingPhase)) {
            return true;
        }
        // Only the phase knows whether anybody has built in it, so a copy of it is played to its end.
        Referee trial = game.copy();
        while (!trial.isOver() && trial.phase() instanceof BuildingPhase) {
            trial.play(Action.PASS);
        }
        return trial.isOver();
    }

    /** How many cities the player would have after spending all their money on houses in this round. */
    int citiesWithinReach(Player player) {
        GameMap trial = mapAtBuilding();
        spendEverything(player, trial);
        return trial.twinOf(player, map).cities();
    }

    boolean isStillToBuild(Player player) {
        return game.phase() instanceof BuildingPhase building ? building.isStillToBuild(player) : !isBuildingOver();
    }

    /** Builds the cheapest house on the trial map again and again, if the player has yet to build in this round. */
    private void spendEverything(Player player, GameMap trial) {
        Player builder = trial.twinOf(player, map);
        // Under the house rules the game stops at the house that ends it, so no more can be built.
        int mostCities = map.rules().endsOnTheLastHouse()
                ? map.limits().endCities()
                : map.cities().size();
        while (isStillToBuild(player) && builder.cities() < mostCities) {
            List<City> open = trial.openTo(builder);
            if (open.isEmpty() || trial.buildingCost(builder, open.get(0)) > builder.money()) {
                return;
            }
            builder.pay(trial.buildingCost(builder, open.get(0)));
            trial.placeHouse(builder, open.get(0));
        }
    }

    /** A copy of the map, in the Step in which this round's houses are built. */
    private GameMap mapAtBuilding() {
        GameMap trial = map.copy();
        trial.beginStep(stepAtBuilding());
        return trial;
    }

    /** Step 3 begins after the phase in which its card is drawn. */
    private int stepAtBuilding() {
        boolean cardIsDrawn = !map.plantMarket().deck().hasStep3Card();
        return cardIsDrawn && !(game.phase() instanceof BuildingPhase) ? 3 : map.step();
    }

    private boolean canStall() {
        return stepAtBuilding() == 3 && !isBuildingOver();
    }

    private boolean isBuildingOver() {
        return game.phase() instanceof BureaucracyPhase;
    }

    private static boolean hasNoOpenSpace(GameMap map) {
        return map.seats().stream().allMatch(player -> map.openTo(player).isEmpty());
    }
}

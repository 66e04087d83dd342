package lineardom.powergrid.rules.phase;

import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.PlantMarket;

/**
 * Begins Steps 2 and 3 when they are due. The Steps are the three stages of a game, and each lets one more player build
 * in a city. A Step always begins between two phases of a round.
 */
final class Steps {
    private Steps() {}

    /** Step 2 begins after building, once somebody has enough cities or every city has a house. */
    static void beginStep2IfDue(GameMap map) {
        if (map.step() > 1 || !map.plantMarket().deck().hasStep3Card()) {
            return;
        }
        if (map.mostCities() >= map.limits().step2Cities()
                || map.cities().stream().allMatch(city -> city.opensInStep() > 1)) {
            map.beginStep(2);
            map.plantMarket().replaceLowest(PlantMarket.Exit.NEW_STEP, map);
            map.plantMarket().settle(map);
        }
    }

    /** Step 3 begins after the phase in which its card was drawn, even if the game is still in Step 1. */
    static void beginStep3IfDue(GameMap map) {
        if (map.step() < 3 && !map.plantMarket().deck().hasStep3Card()) {
            map.beginStep(3);
        }
    }
}

package lineardom.powergrid.rules.phase;

import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.PlantMarket;

/** When the Steps begin. Each begins between phases. */
final class Steps {
    private Steps() {}

    /** After Phase 4: once somebody has enough cities, or every city is taken. The lowest plant is replaced. */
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

    /** After the phase in which its card was drawn, even straight from Step 1. */
    static void beginStep3IfDue(GameMap map) {
        if (map.step() < 3 && !map.plantMarket().deck().hasStep3Card()) {
            map.beginStep(3);
        }
    }
}

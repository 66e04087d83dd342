package lineardom.powergrid;

import java.util.HashSet;
import java.util.Set;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.GameObserver;
import lineardom.powergrid.rules.PlantCard;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Tokens;

/** Counts the blunders that a practised player would see at a glance, in the games that it watches. */
final class Audit {
    private int overTheLimit;
    private int lowering;
    private int addingNothing;
    private int seats;
    private int darkFirstCities;

    GameObserver watcherOf(GameMap map) {
        synchronized (this) {
            seats += map.seats().size();
        }
        Set<Player> paidBefore = new HashSet<>();
        return new GameObserver() {
            private PlantCard bought;

            @Override
            public void plantWon(Player player, PlantCard plant, int price) {
                bought = plant;
            }

            @Override
            public void plantScrapped(Player player, PlantCard plant) {
                notePurchase(bought.powers() - plant.powers());
            }

            @Override
            public void paid(Player player, int cities, Tokens burnt, int income) {
                if (player.cities() > 0 && paidBefore.add(player) && cities == 0) {
                    noteDarkFirstCity();
                }
            }
        };
    }

    @Override
    public synchronized String toString() {
        return "of %d purchases over the limit, %d lowered capacity and %d left it the same;"
                        .formatted(overTheLimit, lowering, addingNothing)
                + " %d of %d seats left a first city dark".formatted(darkFirstCities, seats);
    }

    private synchronized void notePurchase(int gain) {
        overTheLimit++;
        lowering += gain < 0 ? 1 : 0;
        addingNothing += gain == 0 ? 1 : 0;
    }

    private synchronized void noteDarkFirstCity() {
        darkFirstCities++;
    }
}

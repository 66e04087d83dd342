package lineardom.powergrid.computer.expert;

/**
 * Adds the network's inputs that compare one seat with the best of its rivals, now and as the next two rounds may go.
 */
final class RaceFeatures {
    /** A player who lacks more money than this to end the game is treated as one who cannot end it at all. */
    private static final int NEAR_MISS = 60;

    private final Forecasts forecasts;
    private final AfterState state;
    private final int seat;
    private final FeatureRow row;

    RaceFeatures(Forecasts forecasts, int seat, FeatureRow row) {
        this.forecasts = forecasts;
        this.state = forecasts.state();
        this.seat = seat;
        this.row = row;
    }

    void addAll() {
        addPosition();
        addLeadIn(Forecasts.Horizon.THIS_ROUND);
        addLeadIn(Forecasts.Horizon.THIS_ROUND_WITH_NEW_PLANT);
        addLeadIn(Forecasts.Horizon.NEXT_ROUND);
        addLeadIn(Forecasts.Horizon.NEXT_ROUND_WITH_NEW_PLANT);
        addEndingThisRound();
        addEndingLater();
    }

    private void addPosition() {
        int cities = 0;
        int capacity = 0;
        int money = 0;
        for (int rival = 0; rival < state.seats(); rival++) {
            if (rival != seat) {
                cities = Math.max(cities, state.assetsOf(rival).cities());
                capacity =
                        Math.max(capacity, state.assetsOf(rival).ownedPlants().capacity());
                money = Math.max(money, forecasts.thisRound(rival).moneyNextRound());
            }
        }
        row.add(state.assetsOf(seat).cities() - cities, 3);
        row.add(state.assetsOf(seat).ownedPlants().capacity() - capacity, 3);
        row.add(forecasts.thisRound(seat).moneyNextRound() - money, 50);
        row.add(forecasts.thisRound(seat).moneyNextRound() - money, 150);
    }

    /** Adds how the seat would stand if the game ended at the horizon. Money counts only as a tie-break. */
    private void addLeadIn(Forecasts.Horizon horizon) {
        FinalScore own = forecasts.score(seat, horizon);
        FinalScore best = FinalScore.LOWEST;
        for (int rival = 0; rival < state.seats(); rival++) {
            if (rival != seat) {
                best = best.max(forecasts.score(rival, horizon));
            }
        }
        if (horizon != Forecasts.Horizon.THIS_ROUND) {
            row.add(own.powered() - forecasts.thisRound(seat).powered(), 3);
        }
        row.add(own.powered() - best.powered(), 2);
        row.add(own.powered() == best.powered() ? own.money() - best.money() : 0, 20);
        row.add(own.beats(best));
        row.add(own.money(), 40);
    }

    private void addEndingThisRound() {
        EndForecast ending = forecasts.ending(seat);
        int rivalsSurplus = EndForecast.OUT_OF_REACH;
        for (int rival = 0; rival < state.seats(); rival++) {
            if (rival != seat) {
                rivalsSurplus = Math.max(rivalsSurplus, forecasts.ending(rival).surplus());
            }
        }
        row.add(Math.max(0, ending.surplus() + NEAR_MISS), 50);
        row.add(Math.max(0, rivalsSurplus + NEAR_MISS), 50);
        row.add(ending.isAffordable());
        row.add(rivalsSurplus >= 0);
        row.add(ending.isAffordable() ? ending.poweredLead() : 0, 1.5f);
        row.add(ending.wins());
        row.add(forecasts.firstToEndAndWin().orElse(-1) == seat);
    }

    private void addEndingLater() {
        NextRoundForecast own = forecasts.nextRound(seat);
        int rivalsSurplus = Integer.MIN_VALUE;
        int rivalsAfterPlants = Integer.MIN_VALUE;
        for (int rival = 0; rival < state.seats(); rival++) {
            if (rival != seat) {
                rivalsSurplus =
                        Math.max(rivalsSurplus, forecasts.nextRound(rival).surplus());
                rivalsAfterPlants =
                        Math.max(rivalsAfterPlants, forecasts.nextRound(rival).surplusAfterPlants());
            }
        }
        row.add(own.surplus(), 30);
        row.add(own.surplus(), 8 * forecasts.houseUnit());
        row.add(rivalsSurplus, 30);
        row.add(own.surplusAfterPlants(), 50);
        row.add(own.surplusAfterPlants(), 10 * forecasts.houseUnit());
        row.add(own.surplusAfterPlants() - rivalsAfterPlants, 30);
        row.add(own.surplusAfterPlants() - rivalsAfterPlants, 120);
    }
}

package lineardom.powergrid.computer.expert;

/**
 * What would happen if one player built enough houses to end the game in this round. The network is given this as
 * input, because the timing of the end decides most games.
 * @param surplus the money left after fuel and houses, which is negative if the player cannot pay
 * @param poweredLead how many more cities the player would power than the best rival
 * @param wins whether the player can pay, and would win or share the win
 */
record EndForecast(int surplus, int poweredLead, boolean wins) {
    /** The surplus of a player who has no turn left, or needs more houses than there are prices for. */
    static final int OUT_OF_REACH = -1000;

    private static final EndForecast IMPOSSIBLE = new EndForecast(OUT_OF_REACH, 0, false);

    static EndForecast of(AfterState state, int seat, RoundForecast[] rounds, int[] places) {
        PlayerAssets assets = state.assetsOf(seat);
        RoundForecast round = rounds[seat];
        int houses = Math.max(round.houses(), state.map().limits().endCities() - assets.cities());
        if (!state.mayBuild(seat) || houses >= assets.houseCosts().length) {
            return IMPOSSIBLE;
        }
        FinalScore own = new FinalScore(round.powered(), round.budget(assets) - assets.houseCosts()[houses]);
        FinalScore best = FinalScore.LOWEST;
        for (int rival = 0; rival < rounds.length; rival++) {
            // Under the house rules the game ends at once, so the players who build later lose their turn.
            boolean losesTurn = state.map().rules().endsOnTheLastHouse() && places[rival] < places[seat];
            if (rival != seat) {
                best = best.max(
                        losesTurn ? rounds[rival].scoreWithoutBuilding(state.assetsOf(rival)) : rounds[rival].score());
            }
        }
        return new EndForecast(own.money(), own.powered() - best.powered(), own.money() >= 0 && !best.beats(own));
    }

    boolean isAffordable() {
        return surplus >= 0;
    }
}

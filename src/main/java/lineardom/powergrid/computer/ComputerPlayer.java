package lineardom.powergrid.computer;

import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Refusal;
import lineardom.powergrid.rules.phase.AuctionPhase;
import lineardom.powergrid.rules.phase.Bidding;
import lineardom.powergrid.rules.phase.BuildingPhase;
import lineardom.powergrid.rules.phase.Phase;
import lineardom.powergrid.rules.phase.Referee;
import lineardom.powergrid.rules.phase.ResourcePhase;
import lineardom.powergrid.rules.phase.Scrapping;

/**
 * Chooses an action from what anybody at the table can see. It has no memory and no dice, so asking it changes nothing.
 */
public final class ComputerPlayer {
    private ComputerPlayer() {}

    /** The game must not be over. */
    public static Action choose(Referee game) {
        GameMap map = game.map();
        Phase phase = game.phase();
        if (phase instanceof AuctionPhase auctions) {
            return new PlantBuyer(map, phase.player()).open(auctions.mustBuy());
        }
        if (phase instanceof Bidding bidding) {
            return new PlantBuyer(map, phase.player()).bid(bidding);
        }
        if (phase instanceof Scrapping scrapping) {
            return new PlantBuyer(map, phase.player()).scrap(scrapping);
        }
        if (phase instanceof BuildingPhase building) {
            return new HouseBuilder(map, building).choose();
        }
        return phase instanceof ResourcePhase ? new FuelBuyer(map, phase.player()).choose() : Action.AUTO;
    }

    /** Plays for everybody, to the end of the game. */
    public static void playOut(Referee game) {
        while (!game.isOver()) {
            game.play(choose(game)).ifPresent(ComputerPlayer::fail);
        }
    }

    /** A computer's action is never refused; if one were, asking again would hang the game. */
    public static void fail(Refusal refusal) {
        throw new IllegalStateException("the computer was refused: " + refusal.reason());
    }
}

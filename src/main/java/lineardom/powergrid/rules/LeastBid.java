package lineardom.powergrid.rules;

/** Gives the least bid that opens the auction of a plant. It is the number printed on the plant's card. */
public final class LeastBid {
    private LeastBid() {}

    public static int of(PlantCard plant) {
        return forPlant(plant.number());
    }

    /** Returns the least bid for a plant that is known only by its number, as in a typed command. */
    public static int forPlant(int number) {
        return number;
    }

    /** The action that puts the plant up for auction at its least bid. */
    public static Action.Auction opening(PlantCard plant) {
        return new Action.Auction(plant.number(), of(plant));
    }
}

package lineardom.powergrid.rules;

/** The least bid that opens an auction, which is the plant's number. */
public final class LeastBid {
    private LeastBid() {}

    public static int of(PlantCard plant) {
        return forPlant(plant.number());
    }

    /** For a plant that is known only by its number, as in a typed command. */
    public static int forPlant(int number) {
        return number;
    }

    /** The action that puts the plant up for auction at its least bid. */
    public static Action.Auction opening(PlantCard plant) {
        return new Action.Auction(plant.number(), of(plant));
    }
}

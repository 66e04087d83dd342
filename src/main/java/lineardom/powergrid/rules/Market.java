package lineardom.powergrid.rules;

import java.util.List;
import java.util.Map;

/**
 * The resource market and the supply. Tokens sit on the dearest spaces, so the cheapest is bought first and the dearest
 * empty space is refilled first. They are finite: each is here or on a plant.
 */
public final class Market {
    /** What a token that is sold out counts as: dearer than any number of tokens that are not. */
    public static final int SOLD_OUT = 1_000_000;

    private final Map<Resource, List<Integer>> spaces;
    private final List<Tokens> resupply;
    private Tokens stock;
    private Tokens supply;

    /** Takes the price of each space, cheapest first, and the resupply of each Step. */
    public Market(Map<Resource, List<Integer>> spaces, List<Tokens> resupply, Tokens stock, Tokens supply) {
        this.spaces = spaces;
        this.resupply = resupply;
        this.stock = stock;
        this.supply = supply;
    }

    public Tokens stock() {
        return stock;
    }

    public Tokens supply() {
        return supply;
    }

    public List<Integer> spaces(Resource resource) {
        return spaces.get(resource);
    }

    public Tokens resupplyIn(int step) {
        return resupply.get(step - 1);
    }

    /** The prices of the tokens on sale, cheapest first. */
    public List<Integer> prices(Resource resource) {
        return spaces(resource)
                .subList(
                        spaces(resource).size() - stock.of(resource),
                        spaces(resource).size());
    }

    public int cost(Resource resource, int count) {
        List<Integer> prices = spaces(resource);
        int cheapest = prices.size() - stock.of(resource);
        int cost = 0;
        for (int space = cheapest; space < cheapest + count; space++) {
            cost += space < prices.size() ? prices.get(space) : SOLD_OUT;
        }
        return cost;
    }

    public int cost(Tokens tokens) {
        return cost(Resource.COAL, tokens.coal())
                + cost(Resource.OIL, tokens.oil())
                + cost(Resource.GARBAGE, tokens.garbage())
                + cost(Resource.URANIUM, tokens.uranium());
    }

    public void sell(Tokens tokens) {
        stock = stock.minus(tokens);
    }

    /** Burnt and scrapped fuel goes to the supply, never straight to the market. */
    public void takeBack(Tokens tokens) {
        supply = supply.plus(tokens);
    }

    /** Gives the tokens that were placed, which are fewer than the table says if the supply or the room is short. */
    public Tokens resupply(int step) {
        Tokens room = Tokens.NONE;
        for (Resource resource : Resource.ALL) {
            room = room.plus(Tokens.of(resource, spaces(resource).size() - stock.of(resource)));
        }
        Tokens placed = resupplyIn(step).atMost(supply).atMost(room);
        supply = supply.minus(placed);
        stock = stock.plus(placed);
        return placed;
    }
}

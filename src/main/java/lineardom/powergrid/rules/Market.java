package lineardom.powergrid.rules;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The market where players buy fuel. Each resource has a row of priced spaces, and its tokens sit on the dearest ones,
 * so the cheapest token is bought first and the dearest empty space is refilled first. The number of tokens is fixed:
 * each is on sale (the stock), on a plant, or waiting off the market to refill it (the supply).
 */
public final class Market {
    /** The cost counted for each token that is not on sale. It exceeds the cost of any real purchase. */
    public static final int SOLD_OUT = 1_000_000;

    /**
     * {@code totals[resource][n]} is the cost of the n dearest spaces, so the cost of any purchase is the difference of
     * two entries (prefix sums).
     */
    private final int[][] totals;

    private final List<Tokens> resupply;
    private Tokens stock;
    private Tokens supply;

    /** Takes the price of each space, cheapest first, and the tokens added after each round in Steps 1, 2 and 3. */
    public Market(Map<Resource, List<Integer>> spaces, List<Tokens> resupply, Tokens stock, Tokens supply) {
        this.totals = new int[Resource.ALL.size()][];
        for (Resource resource : Resource.ALL) {
            List<Integer> prices = spaces.get(resource);
            int[] total = new int[prices.size() + 1];
            for (int n = 1; n < total.length; n++) {
                total[n] = total[n - 1] + prices.get(prices.size() - n);
            }
            totals[resource.ordinal()] = total;
        }
        this.resupply = resupply;
        this.stock = stock;
        this.supply = supply;
    }

    Market(Market other) {
        this.totals = other.totals;
        this.resupply = other.resupply;
        this.stock = other.stock;
        this.supply = other.supply;
    }

    /** A copy with the given tokens on sale, as far as there are spaces for them. It is used to forecast prices. */
    public Market withStock(Tokens other) {
        Market copy = new Market(this);
        copy.stock = other.atMost(spaces());
        return copy;
    }

    public Tokens stock() {
        return stock;
    }

    public Tokens supply() {
        return supply;
    }

    public List<Integer> spaces(Resource resource) {
        return pricesOfDearest(resource, spaceCount(resource));
    }

    public Tokens resupplyIn(int step) {
        return resupply.get(step - 1);
    }

    /** The prices of the tokens on sale, cheapest first. */
    public List<Integer> prices(Resource resource) {
        return pricesOfDearest(resource, stock.of(resource));
    }

    /** The price of the cheapest token if the given number were on sale. The number is clamped to the market's size. */
    public int priceWithStock(Resource resource, int tokens) {
        int[] total = totals[resource.ordinal()];
        int n = Math.max(1, Math.min(tokens, total.length - 1));
        return total[n] - total[n - 1];
    }

    public int cost(Resource resource, int count) {
        int[] total = totals[resource.ordinal()];
        int left = stock.of(resource) - count;
        return total[stock.of(resource)] - total[Math.max(0, left)] + SOLD_OUT * Math.max(0, -left);
    }

    public int cost(Tokens tokens) {
        return cost(Resource.COAL, tokens.of(Resource.COAL))
                + cost(Resource.OIL, tokens.of(Resource.OIL))
                + cost(Resource.GARBAGE, tokens.of(Resource.GARBAGE))
                + cost(Resource.URANIUM, tokens.of(Resource.URANIUM));
    }

    public void sell(Tokens tokens) {
        stock = stock.minus(tokens);
    }

    /** Burnt and scrapped fuel goes to the supply, never straight to the market. */
    public void takeBack(Tokens tokens) {
        supply = supply.plus(tokens);
    }

    /** Refills the market and returns the tokens placed. They may be fewer than usual if supply or space runs short. */
    public Tokens resupply(int step) {
        Tokens placed = resupplyIn(step).atMost(supply).atMost(spaces().minus(stock));
        supply = supply.minus(placed);
        stock = stock.plus(placed);
        return placed;
    }

    private Tokens spaces() {
        return new Tokens(
                spaceCount(Resource.COAL),
                spaceCount(Resource.OIL),
                spaceCount(Resource.GARBAGE),
                spaceCount(Resource.URANIUM));
    }

    private int spaceCount(Resource resource) {
        return totals[resource.ordinal()].length - 1;
    }

    private List<Integer> pricesOfDearest(Resource resource, int count) {
        return IntStream.range(0, count)
                .mapToObj(sold -> priceWithStock(resource, count - sold))
                .toList();
    }
}

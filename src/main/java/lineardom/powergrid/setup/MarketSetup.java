package lineardom.powergrid.setup;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import lineardom.io.UserError;
import lineardom.io.Words;
import lineardom.powergrid.rules.Market;
import lineardom.powergrid.rules.Resource;
import lineardom.powergrid.rules.RuleSet;
import lineardom.powergrid.rules.Tokens;

/**
 * Reads and checks {@code market.txt}, or the same lines in a save. They give the Step (the stage of the game) to start
 * in, the price of each space of the fuel market, the tokens on sale and in the supply, and the tokens that are added
 * after each round for each number of players and each Step.
 */
final class MarketSetup {
    static final List<String> KEYWORDS = List.of("step", "prices", "tokens", "resupply");
    static final int MOST_TOKENS = 500;
    private static final int STEPS = 3;
    private static final int HIGHEST_PRICE = 1000;

    private final StatementFile file;
    private final int step;
    private final Map<Resource, List<Integer>> spaces = new EnumMap<>(Resource.class);
    private final Set<Resource> withTokensLine = EnumSet.noneOf(Resource.class);
    private final Map<PlayersAndStep, Tokens> resupply = new HashMap<>();
    private Tokens stock = Tokens.NONE;
    private Tokens supply = Tokens.NONE;

    private record PlayersAndStep(int players, int step) {}

    MarketSetup(StatementFile file) {
        this.file = file;
        file.each(this::readPrices, "prices");
        file.each(this::readTokens, "tokens");
        file.each(this::readResupply, "resupply");
        for (Resource resource : Resource.ALL) {
            if (!withTokensLine.contains(resource)) {
                file.reportAtEnd(new MissingEntry("the tokens line for " + resource + " is missing", "tokens"));
            }
        }
        this.step = file.number("step", 1, STEPS);
    }

    int step() {
        return step;
    }

    Market marketFor(int players) {
        List<Tokens> rows = new ArrayList<>();
        for (int each = 1; each <= STEPS; each++) {
            Tokens row = resupply.get(new PlayersAndStep(players, each));
            if (row == null) {
                file.reportAtEnd(
                        new UserError("the resupply line for " + players + " players in Step " + each + " is missing"));
            }
            rows.add(row);
        }
        file.requireNoErrors();
        return new Market(spaces, rows, stock, supply);
    }

    /** Reads four counts, in the order coal, oil, garbage and uranium. */
    static Tokens tokens(List<String> counts) {
        return new Tokens(count(counts.get(0)), count(counts.get(1)), count(counts.get(2)), count(counts.get(3)));
    }

    private void readPrices(Statement statement) {
        List<String> words = statement.words();
        if (words.size() < 2 || words.size() > MOST_TOKENS + 1) {
            throw new UserError(
                    "expected \"prices RESOURCE\" and the price of each space, of which there are 1 to " + MOST_TOKENS);
        }
        Resource resource = ActionText.resource(words.get(0));
        List<Integer> prices = words.stream()
                .skip(1)
                .map(price -> Words.number(price, "a price", 1, HIGHEST_PRICE))
                .sorted()
                .toList();
        if (spaces.putIfAbsent(resource, prices) != null) {
            throw new UserError("the prices of " + resource + " are repeated");
        }
    }

    private void readTokens(Statement statement) {
        List<String> words = statement.words("RESOURCE, ON THE MARKET, IN THE SUPPLY");
        Resource resource = ActionText.resource(words.get(0));
        int onMarket = count(words.get(1));
        int inSupply = count(words.get(2));
        if (!spaces.containsKey(resource)) {
            throw new MissingEntry("the prices line for " + resource + " is missing", "prices");
        }
        if (!withTokensLine.add(resource)) {
            throw new UserError("the tokens of " + resource + " are repeated");
        }
        if (onMarket + inSupply > spaces.get(resource).size()) {
            throw new UserError("more tokens than spaces: " + (onMarket + inSupply) + " " + resource
                    + ", market and supply together, for "
                    + spaces.get(resource).size() + " prices");
        }
        stock = stock.plus(Tokens.of(resource, onMarket));
        supply = supply.plus(Tokens.of(resource, inSupply));
    }

    private void readResupply(Statement statement) {
        List<String> words = statement.words("PLAYERS, STEP, COAL, OIL, GARBAGE, URANIUM");
        PlayersAndStep row = new PlayersAndStep(
                Words.number(words.get(0), "players", RuleSet.FEWEST_PLAYERS, RuleSet.MOST_PLAYERS),
                Words.number(words.get(1), "the Step", 1, STEPS));
        if (resupply.put(row, tokens(words.subList(2, words.size()))) != null) {
            throw new UserError(
                    "the resupply for " + row.players() + " players in Step " + row.step() + " is repeated");
        }
    }

    private static int count(String word) {
        return Words.number(word, "a count of tokens", 0, MOST_TOKENS);
    }
}

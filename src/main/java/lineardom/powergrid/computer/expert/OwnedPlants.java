package lineardom.powergrid.computer.expert;

import java.util.Arrays;
import java.util.List;
import lineardom.powergrid.rules.Market;
import lineardom.powergrid.rules.PlantCard;
import lineardom.powergrid.rules.Resource;
import lineardom.powergrid.rules.Storage;
import lineardom.powergrid.rules.Tokens;

/**
 * One player's plants, with what each subset of them powers and burns. A subset is a bit mask, with one bit for each
 * plant.
 */
final class OwnedPlants {
    private final List<PlantCard> cards;
    private final int highest;

    /** The cities that each plant powers, in rising order. */
    private final int[] powers;

    private final int[] outputs;

    /** For each subset, the tokens that its single-fuel plants burn. */
    private final Tokens[] plainLoads;

    /** For each subset, the number of tokens that its hybrids burn. */
    private final int[] hybridLoads;

    OwnedPlants(List<PlantCard> cards) {
        this.cards = cards;
        this.outputs = new int[1 << cards.size()];
        this.plainLoads = new Tokens[outputs.length];
        this.hybridLoads = new int[outputs.length];
        this.powers = new int[cards.size()];
        int number = 0;
        for (int i = 0; i < cards.size(); i++) {
            number = Math.max(number, cards.get(i).number());
            powers[i] = cards.get(i).powers();
        }
        Arrays.sort(powers);
        this.highest = number;
        plainLoads[0] = Tokens.NONE;
        for (int set = 1; set < outputs.length; set++) {
            int first = Integer.numberOfTrailingZeros(set);
            int rest = set - (1 << first);
            PlantCard card = cards.get(first);
            outputs[set] = outputs[rest] + card.powers();
            plainLoads[set] = plainLoads[rest].plus(card.fuel().tokens(card.burns()));
            hybridLoads[set] = hybridLoads[rest] + card.mostOil();
        }
    }

    List<PlantCard> cards() {
        return cards;
    }

    /** Returns the mask of all the plants. Every smaller number is the mask of a subset. */
    int all() {
        return outputs.length - 1;
    }

    int output(int set) {
        return outputs[set];
    }

    int capacity() {
        return outputs[all()];
    }

    int highestNumber() {
        return highest;
    }

    /** Returns the cities that the plant of this rank powers, where 0 is the strongest, or 0 if there is none. */
    int powerOfStrongest(int rank) {
        return rank < powers.length ? powers[powers.length - 1 - rank] : 0;
    }

    /** Returns the most of each resource that the plants can store. Hybrids count for both coal and oil. */
    Tokens mostStored() {
        Tokens load = plainLoads[all()].plus(new Tokens(hybridLoads[all()], hybridLoads[all()], 0, 0));
        return load.plus(load);
    }

    Storage storage() {
        return new Storage(plainLoads[all()].plus(plainLoads[all()]), 2 * hybridLoads[all()]);
    }

    /** Returns what is left of the fuel once the set has run on it. Hybrids burn coal first. */
    Tokens leftAfter(int set, Tokens held) {
        Tokens left = held.beyond(plainLoads[set]);
        int coal = Math.min(hybridLoads[set], left.of(Resource.COAL));
        return left.beyond(new Tokens(coal, hybridLoads[set] - coal, 0, 0));
    }

    /** Returns the cheapest tokens that must be added to those held for the set to run. */
    Tokens fuelToBuy(int set, Tokens held, Market market) {
        Tokens missing = plainLoads[set].beyond(held);
        Tokens spare = held.beyond(plainLoads[set]);
        for (int left = hybridLoads[set] - spare.of(Resource.COAL) - spare.of(Resource.OIL); left > 0; left--) {
            Tokens coal = missing.plus(Tokens.of(Resource.COAL, 1));
            Tokens oil = missing.plus(Tokens.of(Resource.OIL, 1));
            missing = market.cost(coal) <= market.cost(oil) ? coal : oil;
        }
        return missing;
    }
}

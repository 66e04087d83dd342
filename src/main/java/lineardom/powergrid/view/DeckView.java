package lineardom.powergrid.view;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import lineardom.io.Columns;
import lineardom.io.Words;
import lineardom.powergrid.rules.Deck;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.PlantCard;

/**
 * Describes the deck of plants as far as players of the board game could know it. It never shows the order of the
 * cards, or which plants were removed unseen at the start.
 */
public final class DeckView {
    private DeckView() {}

    /** The answer to {@code show deck}. */
    public static String whole(GameMap map) {
        Deck deck = map.plantMarket().deck();
        if (deck.size() == 0) {
            return "The deck is empty.";
        }
        List<PlantCard> unseen =
                Stream.concat(deck.top().stream(), deck.removed().stream()).toList();
        String removed = deck.removed().isEmpty() ? "" : ", " + deck.removed().size() + " of them out of the game";
        if (!deck.hasStep3Card()) {
            return summary(map) + ".\n" + listed("Still to come, in an unknown order" + removed, unseen);
        }
        // The first save format does not record the removed plants, so listing the rest would give them away.
        boolean canListUnseen = !deck.removed().isEmpty() || map.limits().removedPlants() == 0;
        return summary(map) + ".\n"
                + (canListUnseen
                        ? listed("Not yet seen" + removed, unseen)
                        : "The unseen plants are not listed: this game has no record of those removed.")
                + "\n" + listed("Under the deck, to be shuffled for Step 3", deck.under());
    }

    /** Returns a few words for the top line of the screen, such as "3 draws before Step 3". */
    static String summary(GameMap map) {
        Deck deck = map.plantMarket().deck();
        if (map.step() == 3) {
            return Words.count(deck.size(), "plant", "plants") + " in the deck";
        }
        if (!deck.hasStep3Card()) {
            return "Step 3 after this phase";
        }
        return deck.top().isEmpty()
                ? "Step 3 is the next draw"
                : Words.count(deck.top().size(), "draw", "draws") + " before Step 3";
    }

    private static String listed(String heading, List<PlantCard> plants) {
        List<String> sorted = plants.stream()
                .sorted(Comparator.comparingInt(PlantCard::number))
                .map(Text::compact)
                .toList();
        return heading + (sorted.isEmpty() ? ": none" : ":\n" + Columns.fitted("    ", sorted, " ", Columns.WIDTH));
    }
}

package lineardom.powergrid.rules;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * The draw pile of plant cards. From the top it holds the plants still to be drawn, then the Step 3 card, which starts
 * the last stage of the game, then the plants that were put under the deck during play. When the Step 3 card is drawn,
 * the plants under it are shuffled and become the deck.
 */
public final class Deck {
    private static final int USUAL_TOP_PLANT = 13;

    private final Deque<PlantCard> top;
    private final List<PlantCard> under;
    private final List<PlantCard> firstAfterShuffle;
    private boolean hasStep3Card;

    /** The plants that were removed unseen at the start. The players do not know which they are. */
    private List<PlantCard> removed = List.of();

    /**
     * When the Step 3 card is drawn, any plants of {@code firstAfterShuffle} that lie under it go on top, in that
     * order. This allows a known game to be replayed.
     */
    public Deck(List<PlantCard> top, boolean hasStep3Card, List<PlantCard> under, List<PlantCard> firstAfterShuffle) {
        this.top = new ArrayDeque<>(top);
        this.hasStep3Card = hasStep3Card;
        this.under = new ArrayList<>(under);
        this.firstAfterShuffle = firstAfterShuffle;
    }

    /** Returns a copy of this deck which records that the given plants were removed unseen at the start. */
    public Deck without(List<PlantCard> unseen) {
        Deck deck = new Deck(top(), hasStep3Card, under, firstAfterShuffle);
        deck.removed = List.copyOf(unseen);
        return deck;
    }

    public List<PlantCard> removed() {
        return removed;
    }

    Deck copy() {
        return without(removed);
    }

    /**
     * Returns a random deck that agrees with all that the players have seen, so that a computer player can look ahead
     * without cheating (determinization). Until the first draw, everybody knows that plant 13 is on top.
     */
    Deck imagined(Dice dice, boolean nothingDrawnYet) {
        List<PlantCard> unseen = new ArrayList<>(top);
        unseen.addAll(removed);
        unseen.sort(Comparator.comparingInt(PlantCard::number));
        dice.shuffle(unseen);
        if (nothingDrawnYet && !top.isEmpty() && top.getFirst().number() == USUAL_TOP_PLANT) {
            Collections.swap(unseen, 0, unseen.indexOf(top.getFirst()));
        }
        return new Deck(unseen.subList(0, top.size()), hasStep3Card, under, List.of())
                .without(unseen.subList(top.size(), unseen.size()));
    }

    public List<PlantCard> top() {
        return List.copyOf(top);
    }

    public boolean hasStep3Card() {
        return hasStep3Card;
    }

    public List<PlantCard> under() {
        return List.copyOf(under);
    }

    public List<PlantCard> firstAfterShuffle() {
        return firstAfterShuffle;
    }

    /** The number of cards, including the Step 3 card. */
    public int size() {
        return top.size() + under.size() + (hasStep3Card ? 1 : 0);
    }

    boolean isStep3CardNext() {
        return hasStep3Card && top.isEmpty();
    }

    Optional<PlantCard> drawPlant() {
        return Optional.ofNullable(top.poll());
    }

    void drawStep3Card(Dice dice) {
        hasStep3Card = false;
        // Every other card has now been seen, so the removed ones are known.
        removed = List.of();
        dice.shuffle(under);
        firstAfterShuffle.stream().filter(under::remove).forEach(top::add);
        top.addAll(under);
        under.clear();
    }

    void putUnder(PlantCard card) {
        under.add(card);
    }
}

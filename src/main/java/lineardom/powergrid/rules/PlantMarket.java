package lineardom.powergrid.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The power plants that are on show to be auctioned, sorted by number. There are eight, of which the lowest four are
 * for sale. Once the Step 3 card has been drawn from the deck, the game's last stage begins, with six plants that are
 * all for sale. A plant that leaves is normally replaced from the deck at once.
 */
public final class PlantMarket {
    public static final int SIZE = 8;
    public static final int SIZE_IN_STEP_3 = 6;
    private static final int FOR_SALE = 4;

    private final List<PlantCard> offer = new ArrayList<>();
    private final Deck deck;
    private boolean showsStep3Card;
    private int draws;

    /** Why a plant left the market unsold. */
    public enum Exit {
        TOO_SMALL,
        NOBODY_BOUGHT,
        NEW_STEP,
        END_OF_ROUND,
        UNDER_THE_DECK
    }

    public PlantMarket(List<PlantCard> offer, Deck deck) {
        offer.forEach(plant -> PlantCard.insert(plant, this.offer));
        this.deck = deck;
    }

    /** The same market, drawing from another deck. */
    PlantMarket copyWith(Deck other) {
        PlantMarket copy = new PlantMarket(offer, other);
        copy.showsStep3Card = showsStep3Card;
        copy.draws = draws;
        return copy;
    }

    public List<PlantCard> offer() {
        return Collections.unmodifiableList(offer);
    }

    List<PlantCard> forSale(int step) {
        return new ArrayList<>(step == 3 || offer.size() <= FOR_SALE ? offer : offer.subList(0, FOR_SALE));
    }

    public Deck deck() {
        return deck;
    }

    /** Tells whether the Step 3 card is on show. If an auction draws it, it stays until the round's auctions end. */
    public boolean showsStep3Card() {
        return showsStep3Card;
    }

    /** The number of cards drawn so far. Undo uses it to tell whether a card has been revealed. */
    public int draws() {
        return draws;
    }

    /** Removes a plant that was auctioned, and draws. A Step 3 card that comes up stays until {@link #settle}. */
    public void sell(PlantCard card, GameMap map) {
        offer.remove(card);
        draw(map);
        dropTooSmall(map);
    }

    /** Removes the lowest plant from the game, and draws another. */
    public void replaceLowest(Exit why, GameMap map) {
        if (!offer.isEmpty()) {
            remove(0, why, map);
            draw(map);
        }
    }

    /** Puts the highest plant under the deck and replaces it, as happens at the end of each round before Step 3. */
    public void putHighestUnder(GameMap map) {
        if (!offer.isEmpty()) {
            deck.putUnder(remove(offer.size() - 1, Exit.UNDER_THE_DECK, map));
        }
        draw(map);
    }

    /** Replaces each plant whose number is no more than some player's count of cities. */
    public void dropTooSmall(GameMap map) {
        while (isLowestTooSmall(map)) {
            replaceLowest(Exit.TOO_SMALL, map);
        }
    }

    /**
     * Does what {@link #dropTooSmall} does, for use outside the auctions. If the Step 3 card is showing or comes up, it
     * and the lowest plant leave at once and are not replaced.
     */
    public void settle(GameMap map) {
        while (showsStep3Card || isLowestTooSmall(map)) {
            if (!showsStep3Card) {
                replaceLowest(Exit.TOO_SMALL, map);
            } else {
                showsStep3Card = false;
                if (!offer.isEmpty()) {
                    remove(0, Exit.NEW_STEP, map);
                }
            }
        }
    }

    private boolean isLowestTooSmall(GameMap map) {
        return !offer.isEmpty() && offer.get(0).number() <= map.mostCities();
    }

    private void draw(GameMap map) {
        draws += deck.size() > 0 ? 1 : 0;
        if (deck.isStep3CardNext()) {
            deck.drawStep3Card(map.dice());
            showsStep3Card = true;
            map.tell(GameObserver::step3CardDrawn);
        } else {
            deck.drawPlant().ifPresent(plant -> PlantCard.insert(plant, offer));
        }
    }

    private PlantCard remove(int index, Exit why, GameMap map) {
        PlantCard card = offer.remove(index);
        map.tell(observer -> observer.plantLeft(card, why));
        return card;
    }
}

package lineardom.powergrid.rules;

/** A power plant that a player owns, with the fuel stored on it. It holds up to twice what it burns in one run. */
public final class Plant {
    private final PlantCard card;
    private Tokens held = Tokens.NONE;

    Plant(PlantCard card) {
        this.card = card;
    }

    public PlantCard card() {
        return card;
    }

    public Tokens held() {
        return held;
    }

    /** Empties the plant, fills it from the given tokens, and returns those that it cannot hold. */
    Tokens refill(Tokens tokens) {
        if (card.fuel() == Fuel.HYBRID) {
            int coal = Math.min(tokens.of(Resource.COAL), card.room());
            held = new Tokens(coal, Math.min(tokens.of(Resource.OIL), card.room() - coal), 0, 0);
        } else {
            held = tokens.atMost(card.fuel().tokens(card.room()));
        }
        return tokens.minus(held);
    }
}

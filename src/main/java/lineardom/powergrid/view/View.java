package lineardom.powergrid.view;

import java.util.Optional;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.GameObserver;

/**
 * Shows one part of the game as text. A view observes the game only to note that its part has changed, and is drawn
 * when asked. So it is printed once before a prompt, however many changes came since the last one.
 */
abstract sealed class View implements GameObserver permits MapView, PlayersView, MarketView, PlantsView {
    private boolean changed;

    abstract String whole(GameMap map);

    /** A view of something large overrides this to draw only what is new. */
    String changes(GameMap map) {
        return whole(map);
    }

    final void markChanged() {
        changed = true;
    }

    final Optional<String> takeChanges(GameMap map) {
        Optional<String> picture = changed ? Optional.of(changes(map)) : Optional.empty();
        changed = false;
        return picture;
    }
}

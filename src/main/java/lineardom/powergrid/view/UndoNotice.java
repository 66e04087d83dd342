package lineardom.powergrid.view;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import lineardom.io.Columns;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Player;

/**
 * Writes the notice that says what an undo took back, such as "Taken back: Ada bids 7". The history holds no words, so
 * the undone commands are played again, and this class collects what a {@link Narrator} says of them.
 */
public final class UndoNotice {
    private static final int MOST_NAMED = 4;

    private final Display display;
    private final List<Event> events = new ArrayList<>();
    private final List<String> commands = new ArrayList<>();
    private boolean othersMoved;

    /** The commands are to be played again on the given map, which the display must not be watching. */
    public UndoNotice(Display display, GameMap map) {
        this.display = display;
        map.attach(new Narrator(map, true, events::add));
    }

    /** Call this after each command. Only a command that a person typed is named in the notice. */
    public void notePlayed(boolean wasTyped) {
        othersMoved |= !wasTyped;
        if (wasTyped && !events.isEmpty()) {
            // The first event is the command itself. The rest are its results, unless the command was a list.
            Stream.concat(Stream.of(events.get(0)), events.stream().skip(1).filter(UndoNotice::isItemOfAList))
                    .forEach(event -> commands.add(event.report().strip()));
        }
        events.clear();
    }

    /** Shows the notice to the person who is now in turn. */
    public void announceTo(Player person) {
        List<String> named = new ArrayList<>(commands.subList(0, Math.min(MOST_NAMED, commands.size())));
        if (named.isEmpty()) {
            named.add("the last command");
        }
        if (othersMoved || commands.size() > MOST_NAMED) {
            named.add("and all that followed");
        }
        display.noteTurnOf(person);
        String text = Columns.fitted("Taken back: ", named, ";", Columns.WIDTH);
        display.report(Event.notice(text));
    }

    /** Only fuel and houses can be listed in one command, and each item makes an event of its own. */
    private static boolean isItemOfAList(Event event) {
        return event.brief()
                .filter(brief -> brief.topic() == Event.Topic.FUEL || brief.topic() == Event.Topic.BUILT)
                .isPresent();
    }
}

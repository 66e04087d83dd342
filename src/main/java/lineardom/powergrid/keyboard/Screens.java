package lineardom.powergrid.keyboard;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import lineardom.console.Keyboard;
import lineardom.console.Window;

/**
 * Keeps track of which full screen a terminal shows: the table (the main screen of the game), or a page of the map or
 * the rules. A command requests a screen, which is drawn with the next prompt. Enter then turns the pages.
 */
final class Screens {
    private final Keyboard keyboard;
    private final Function<Window, String> table;

    /** This is true while the table is in view. Only then may Enter stand for a move, as the table says it will. */
    private boolean tableInView;

    /** The screen to draw with the next prompt, if any. */
    private Optional<Supplier<String>> requested = Optional.empty();

    private Runnable onEnter = this::requestTable;

    Screens(Keyboard keyboard, Function<Window, String> table) {
        this.keyboard = keyboard;
        this.table = table;
    }

    boolean isTableInView() {
        return tableInView;
    }

    /** Call this after any line that is not empty. A long answer pushes the table out of view. */
    void noteCommand(boolean answersAtLength) {
        tableInView &= !answersAtLength;
        onEnter = this::requestTable;
    }

    /** Handles Enter, which goes to the next page or else back to the table. */
    void turnPage() {
        onEnter.run();
    }

    void requestTable() {
        requested = Optional.of(this::table);
    }

    /** Shows the first of the pages with the next prompt. */
    void requestPages(Function<Window, Stream<String>> pages) {
        requestPage(new PageCache(pages), 0);
    }

    void drawIfRequested() {
        requested.ifPresent(keyboard::fillScreen);
        requested = Optional.empty();
    }

    private void requestPage(PageCache pages, int page) {
        requested = Optional.of(() -> pages.page(page, keyboard.window()).orElseGet(this::table));
        onEnter = () -> requestPage(pages, page + 1);
    }

    private String table() {
        tableInView = true;
        return table.apply(keyboard.window());
    }
}

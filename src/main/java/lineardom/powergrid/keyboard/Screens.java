package lineardom.powergrid.keyboard;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import lineardom.console.Keyboard;
import lineardom.console.Window;

/** Which screen a terminal shows: the table, or a page of the map or the rules. */
final class Screens {
    private final Keyboard keyboard;
    private final Function<Window, String> table;

    /** Whether the table is in view, and so has said what Enter will do. */
    private boolean onTheTable;

    /** The screen to draw with the next prompt, if any. */
    private Optional<Supplier<String>> wanted = Optional.empty();

    private Runnable onEnter = this::wantTable;

    Screens(Keyboard keyboard, Function<Window, String> table) {
        this.keyboard = keyboard;
        this.table = table;
    }

    boolean isOnTheTable() {
        return onTheTable;
    }

    /** Call this after any line that is not empty. A long answer pushes the table out of view. */
    void noteCommand(boolean answersAtLength) {
        onTheTable &= !answersAtLength;
        onEnter = this::wantTable;
    }

    /** Handles Enter, which goes to the next page or else back to the table. */
    void turnPage() {
        onEnter.run();
    }

    void wantTable() {
        wanted = Optional.of(this::table);
    }

    /** Shows the first of the pages with the next prompt. */
    void wantPages(Function<Window, Stream<String>> pages) {
        wantPage(new PageCache(pages), 0);
    }

    void drawIfWanted() {
        wanted.ifPresent(keyboard::fillScreen);
        wanted = Optional.empty();
    }

    private void wantPage(PageCache pages, int page) {
        wanted = Optional.of(() -> pages.page(page, keyboard.window()).orElseGet(this::table));
        onEnter = () -> wantPage(pages, page + 1);
    }

    private String table() {
        onTheTable = true;
        return table.apply(keyboard.window());
    }
}

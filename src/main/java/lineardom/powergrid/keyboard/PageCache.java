package lineardom.powergrid.keyboard;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import lineardom.console.Window;

/** Keeps the pages of a long answer, since a page of the map is slow to make and depends on those before it. */
final class PageCache {
    private final Function<Window, Stream<String>> layOut;
    private final List<String> pages = new ArrayList<>();
    private Iterator<String> remaining;
    private Window laidOutFor;

    PageCache(Function<Window, Stream<String>> layOut) {
        this.layOut = layOut;
    }

    /** Pages count from 0, and the result is empty past the last. They are made afresh if the window is resized. */
    synchronized Optional<String> page(int number, Window window) {
        if (!window.equals(laidOutFor)) {
            laidOutFor = window;
            pages.clear();
            remaining = layOut.apply(window).iterator();
        }
        while (pages.size() <= number && remaining.hasNext()) {
            pages.add(remaining.next());
        }
        return number < pages.size() ? Optional.of(pages.get(number)) : Optional.empty();
    }
}

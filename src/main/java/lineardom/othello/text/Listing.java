package lineardom.othello.text;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import lineardom.io.TextLines;
import lineardom.io.UserError;
import lineardom.io.Words;

/**
 * Reads a file with one item on each line, such as the endgame problems of {@code othello solve}, and adds the line
 * number to any error. Blank lines and comments that start with {@code #} or {@code %} are skipped.
 */
public final class Listing {
    private static final int MOST_ITEMS = 100_000;

    private Listing() {}

    /** Parses all the lines at once, so that a bad one is refused early. Errors call the lines {@code items}. */
    public static <T> List<T> read(TextLines source, String items, Function<String, T> reader) {
        // The lines are counted before any is parsed, because parsing an item may be slow.
        SortedMap<Integer, String> lines = new TreeMap<>();
        for (String line = source.readLine(); line != null; line = source.readLine()) {
            String text = Words.trim(line.split("[#%]", 2)[0]);
            if (!text.isEmpty()) {
                lines.put(source.number(), text);
            }
            if (lines.size() > MOST_ITEMS) {
                throw source.locate(new UserError("more " + items + " than the limit of 100,000"));
            }
        }
        if (lines.isEmpty()) {
            throw source.locate(new UserError("the file has no " + items));
        }
        List<T> read = new ArrayList<>();
        lines.forEach((number, text) -> {
            try {
                read.add(reader.apply(text));
            } catch (UserError mistake) {
                throw mistake.at(source.name(), number);
            }
        });
        return read;
    }
}

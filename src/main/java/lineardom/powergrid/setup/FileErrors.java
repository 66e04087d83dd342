package lineardom.powergrid.setup;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import lineardom.io.UserError;
import lineardom.io.Words;

/** Collects the errors of one file, so that they are reported together and without those that follow from others. */
final class FileErrors {
    private static final int MOST_SHOWN = 20;

    /** A line whose keyword is unknown may have been meant to have any keyword. */
    private static final String ANY_KEYWORD = "";

    private final String file;
    private final boolean stopsAtTheFirst;
    private final List<Entry> entries = new ArrayList<>();

    /** Each refused line as its keyword and values. They are sorted so that they can be searched by prefix. */
    private final NavigableSet<String> refused = new TreeSet<>();

    private record Entry(int line, String message) {}

    FileErrors(String file, boolean stopsAtTheFirst) {
        this.file = file;
        this.stopsAtTheFirst = stopsAtTheFirst;
    }

    void add(int line, UserError error) {
        if (stopsAtTheFirst) {
            throw error.at(file, line);
        }
        if (!(error instanceof Missing missing && hasRefused(missing.keyword(), missing.subject()))) {
            entries.add(new Entry(line, error.at(file, line).getMessage()));
        }
    }

    void refuse(Statement statement, UserError error) {
        add(statement.line(), error);
        refused.add(keyOf(statement.keyword(), String.join("", statement.fields())));
    }

    /** The first word is either a misspelt keyword, or the first value of a line whose keyword was left out. */
    void refuseUnknown(Statement statement, UserError error) {
        add(statement.line(), error);
        String values = String.join("", statement.fields());
        refused.add(keyOf(ANY_KEYWORD, values));
        refused.add(keyOf(ANY_KEYWORD, statement.keyword() + values));
    }

    /** Whether a refused line may have been meant to have this keyword, and values that begin with the subject. */
    boolean hasRefused(String keyword, String subject) {
        return Stream.of(keyOf(keyword, subject), keyOf(ANY_KEYWORD, subject)).anyMatch(prefix -> {
            String next = refused.ceiling(prefix);
            return next != null && next.startsWith(prefix);
        });
    }

    boolean isEmpty() {
        return entries.isEmpty();
    }

    /** One error whose message has a line for each of those collected, in the order of the file's lines. */
    UserError all() {
        String shown = entries.stream()
                .sorted(Comparator.comparingInt(Entry::line))
                .limit(MOST_SHOWN)
                .map(Entry::message)
                .collect(joining("\n"));
        int more = entries.size() - MOST_SHOWN;
        UserError rest = new UserError(
                Words.count(more, "more error", "more errors") + "; only the first " + MOST_SHOWN + " are shown");
        return new UserError(more > 0 ? shown + "\n" + rest.in(file).getMessage() : shown);
    }

    private static String keyOf(String keyword, String values) {
        return keyword + " " + Names.keyOf(values);
    }
}

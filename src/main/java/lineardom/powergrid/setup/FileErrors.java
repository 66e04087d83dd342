package lineardom.powergrid.setup;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import lineardom.io.UserError;
import lineardom.io.Words;

/**
 * Collects the errors of one set-up file, so that they can be reported together. It leaves out an error that probably
 * follows from an earlier one: if a city's line was refused, a link to that city is not also reported as unknown. The
 * "subject" of a line is its first field, such as the city's name.
 */
final class FileErrors {
    private static final int MOST_SHOWN = 20;
    private static final int MOST_WORDS_IN_A_NAME = 12;

    /** A line whose keyword is unknown may have been meant to have any keyword. */
    private static final String ANY_KEYWORD = "";

    private final String file;
    private final boolean stopsAtTheFirst;
    private final List<Entry> entries = new ArrayList<>();

    /** The keyword and subject of each refused line. An empty subject stands for any line with the keyword. */
    private final Set<String> refused = new HashSet<>();

    private record Entry(int line, String message) {}

    FileErrors(String file, boolean stopsAtTheFirst) {
        this.file = file;
        this.stopsAtTheFirst = stopsAtTheFirst;
    }

    void add(int line, UserError error) {
        if (stopsAtTheFirst) {
            throw error.at(file, line);
        }
        boolean followsFromARefusal =
                error instanceof MissingEntry missing && hasRefused(missing.keyword(), missing.subject());
        if (!followsFromARefusal) {
            entries.add(new Entry(line, error.at(file, line).getMessage()));
        }
    }

    void refuse(Statement statement, UserError error) {
        add(statement.line(), error);
        noteRefused(statement.keyword(), firstFieldOf(statement));
    }

    /** The first word is either a misspelt keyword, or the first value of a line whose keyword was left out. */
    void refuseUnknown(Statement statement, UserError error) {
        add(statement.line(), error);
        noteRefused(ANY_KEYWORD, firstFieldOf(statement));
        noteRefused(ANY_KEYWORD, statement.keyword() + " " + firstFieldOf(statement));
    }

    /** Whether a refused line may have been meant to have this keyword, with the subject as its first field. */
    boolean hasRefused(String keyword, String subject) {
        return refused.contains(keyOf(keyword, subject)) || refused.contains(keyOf(ANY_KEYWORD, subject));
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

    /** The comma after the subject may be what is missing, so the subject may end after any word of the field. */
    private void noteRefused(String keyword, String firstField) {
        List<String> words = List.of(firstField.split(" "));
        for (int count = 0; count <= Math.min(words.size(), MOST_WORDS_IN_A_NAME); count++) {
            refused.add(keyOf(keyword, String.join(" ", words.subList(0, count))));
        }
    }

    private static String firstFieldOf(Statement statement) {
        return statement.fields().isEmpty() ? "" : statement.fields().get(0);
    }

    private static String keyOf(String keyword, String subject) {
        return keyword + " " + Names.keyOf(subject);
    }
}

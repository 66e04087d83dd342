package lineardom.powergrid.setup;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import lineardom.io.Echo;
import lineardom.io.TextLines;
import lineardom.io.UserError;
import lineardom.io.Words;

/**
 * A set-up file or a save, parsed into a {@link Statement} for each line. A reader asks for the lines with some
 * keyword, and an error that it throws is given the line number. In a set-up file the reading goes on past a bad line,
 * so that all the errors can be reported together. In a save it stops at the first.
 */
final class StatementFile {
    /** The limit on lines leaves room for a link between every two of 500 cities. */
    private static final int MOST_LINES = 130_000;

    private final String name;
    private final List<Statement> all = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private final FileErrors errors;
    private final Set<Integer> refusedLines = new HashSet<>();
    private final int lastLine;

    private StatementFile(
            TextLines source, List<String> keywords, FileErrors errors, UnaryOperator<String> messageForUnknown) {
        this.name = source.name();
        this.errors = errors;
        for (String text = nextLine(source); text != null; text = nextLine(source)) {
            Optional<Statement> statement = Statement.read(source.number(), text);
            if (statement.isEmpty()) {
                continue;
            }
            all.add(statement.get());
            if (!keywords.contains(statement.get().keyword())) {
                errors.refuseUnknown(
                        statement.get(),
                        new UserError(messageForUnknown.apply(
                                Echo.quoted(statement.get().keyword()))));
            } else if (text.contains("#")) {
                checkHashIn(text, statement.get());
            }
            if (all.size() > MOST_LINES) {
                throw stopAt(source.number(), new UserError("more lines than the limit of 130,000"));
            }
        }
        lastLine = Math.max(1, source.number());
    }

    /** The errors are collected until {@link #requireNoErrors} is called, or until one makes it pointless to go on. */
    static StatementFile ofSetupFile(TextLines source, List<String> keywords) {
        return new StatementFile(
                source,
                keywords,
                new FileErrors(source.name(), false),
                word -> word + " is unknown; a line begins with " + Words.either(keywords)
                        + ", or with # if it is a comment");
    }

    /** The first error is thrown at once, since a save is not meant to be corrected by hand. */
    static StatementFile ofSave(TextLines source, List<String> keywords) {
        return new StatementFile(
                source,
                keywords,
                new FileErrors(source.name(), true),
                word -> "the save is damaged or cut off: " + word + " is not one of its keywords");
    }

    /** A note for each comment that could have been meant as part of a name. */
    List<String> warnings() {
        return warnings;
    }

    List<Statement> all() {
        return all;
    }

    /** Reads, in the file's order, each statement that has one of the keywords and has not been refused. */
    void each(Consumer<Statement> reader, String... keywords) {
        for (Statement statement : all) {
            try {
                if (List.of(keywords).contains(statement.keyword()) && !refusedLines.contains(statement.line())) {
                    reader.accept(statement);
                }
            } catch (UserError mistake) {
                refuse(statement, mistake);
            }
        }
    }

    <T> Optional<T> optional(String keyword, Function<Statement, T> reader) {
        List<Statement> seen = new ArrayList<>();
        List<T> found = new ArrayList<>();
        each(
                statement -> {
                    seen.add(statement);
                    if (seen.size() > 1) {
                        throw new UserError("a second " + keyword + " line; there may be only one");
                    }
                    found.add(reader.apply(statement));
                },
                keyword);
        return found.stream().findFirst();
    }

    /** Reads the only line with this keyword. A missing line stops all reading, so call this last for a set-up file. */
    <T> T required(String keyword, Function<Statement, T> reader) {
        return optional(keyword, reader)
                .orElseThrow(() -> stopAtEnd(new MissingEntry("the " + keyword + " line is missing", keyword)));
    }

    /** Reads a required statement whose only value is a number. */
    int number(String keyword, int least, int most) {
        return required(
                keyword, statement -> Words.number(statement.words("NUMBER").get(0), keyword, least, most));
    }

    /** Whether a line that has this keyword, or may have been meant to have it, was refused. */
    boolean hasRefused(String keyword) {
        return errors.hasRefused(keyword, "");
    }

    /** Records an error that is not the fault of a single statement. The reading goes on. */
    void reportAt(int line, UserError error) {
        errors.add(line, error);
    }

    void reportAtEnd(UserError error) {
        reportAt(lastLine, error);
    }

    /** Records an error after which the reading cannot go on, and returns all the errors so far, to be thrown. */
    UserError stopAt(int line, UserError error) {
        reportAt(line, error);
        return errors.all();
    }

    UserError stopAtEnd(UserError error) {
        return stopAt(lastLine, error);
    }

    void requireNoErrors() {
        if (!errors.isEmpty()) {
            throw errors.all();
        }
    }

    private String nextLine(TextLines source) {
        try {
            return source.readLine();
        } catch (UserError notText) {
            throw stopAt(source.number(), notText);
        }
    }

    private void refuse(Statement statement, UserError error) {
        errors.refuse(statement, error);
        refusedLines.add(statement.line());
    }

    /** Refuses or warns of a # that may be meant as part of a name, as in {@code human Player #1}. */
    private void checkHashIn(String text, Statement statement) {
        int hash = text.indexOf('#');
        String before = text.substring(0, hash);
        String after = text.substring(hash + 1);
        boolean inQuotes = before.chars().filter(letter -> letter == '"').count() % 2 == 1;
        boolean isCity = "city".equals(statement.keyword());
        boolean hasName = isCity || List.of("human", "computer").contains(statement.keyword());
        boolean followsAWholeField = before.matches(".*[,;\"]\\h*") && !inQuotes;
        if (!hasName || followsAWholeField) {
            return;
        }
        boolean looksLikePartOfAName = inQuotes || !before.matches(".*\\h") || after.matches("\\d.*");
        boolean cutsOffTheRegion = isCity && statement.fields().size() < 2;
        if (looksLikePartOfAName || cutsOffTheRegion) {
            refuse(
                    statement,
                    new UserError("a name cannot have # in it, as " + Echo.quoted(Words.trim(text))
                            + " does; put a space on both sides of a # that begins a comment"));
        } else if (after.matches("\\H.*")) {
            warnings.add(new UserError(Echo.quoted("#" + after) + " is read as a comment, not as part of the name")
                    .at(name, statement.line())
                    .getMessage());
        }
    }
}

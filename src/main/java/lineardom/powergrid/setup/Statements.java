package lineardom.powergrid.setup;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import lineardom.io.Echo;
import lineardom.io.TextLines;
import lineardom.io.UserError;
import lineardom.io.Words;

/** A file of statements. Whatever goes wrong while one is being read is placed on its line. */
final class Statements {
    /** Room for a link between every two of 500 cities. */
    private static final int MOST = 130_000;

    private final String name;
    private final List<Statement> all = new ArrayList<>();
    private final List<String> doubts = new ArrayList<>();
    private final int lastLine;

    /** Refuses the first line that begins with anything but one of the keywords. */
    Statements(TextLines source, List<String> keywords) {
        this(
                source,
                keywords,
                word -> word + " is unknown; a line begins with " + Words.either(keywords)
                        + ", or with # if it is a comment");
    }

    Statements(TextLines source, List<String> keywords, UnaryOperator<String> causeOfUnknown) {
        name = source.name();
        for (String text = source.readLine(); text != null; text = source.readLine()) {
            Optional<Statement> statement = Statement.read(source.number(), text);
            if (statement.isPresent() && !keywords.contains(statement.get().keyword())) {
                throw source.locate(new UserError(
                        causeOfUnknown.apply(Echo.quoted(statement.get().keyword()))));
            }
            if (statement.isPresent() && text.contains("#")) {
                checkHashIn(text, statement.get());
            }
            statement.ifPresent(all::add);
            if (all.size() > MOST) {
                throw source.locate(new UserError("more lines than the limit of 130,000"));
            }
        }
        lastLine = Math.max(1, source.number());
    }

    /** A note for each comment that could have been meant as part of a name. */
    List<String> doubts() {
        return doubts;
    }

    List<Statement> all() {
        return all;
    }

    /** Reads, in the file's order, each statement that has one of the keywords. */
    void each(Consumer<Statement> reader, String... keywords) {
        for (Statement statement : all) {
            try {
                if (List.of(keywords).contains(statement.keyword())) {
                    reader.accept(statement);
                }
            } catch (UserError mistake) {
                throw mistake.at(name, statement.line());
            }
        }
    }

    <T> Optional<T> optional(String keyword, Function<Statement, T> reader) {
        List<T> found = new ArrayList<>();
        each(
                statement -> {
                    if (!found.isEmpty()) {
                        throw new UserError("a second " + keyword + " line; there may be only one");
                    }
                    found.add(reader.apply(statement));
                },
                keyword);
        return found.stream().findFirst();
    }

    <T> T required(String keyword, Function<Statement, T> reader) {
        return optional(keyword, reader).orElseThrow(() -> atEnd("the " + keyword + " line is missing"));
    }

    /** A statement that is one number. */
    int number(String keyword, int least, int most) {
        return required(
                keyword, statement -> Words.number(statement.words("NUMBER").get(0), keyword, least, most));
    }

    UserError at(int line, String cause) {
        return new UserError(cause).at(name, line);
    }

    /** For something that the file lacks. */
    UserError atEnd(String cause) {
        return at(lastLine, cause);
    }

    /** In {@code human Player #1} the # is part of a name, and taking it for a comment would cut that short. */
    private void checkHashIn(String text, Statement statement) {
        int hash = text.indexOf('#');
        String before = text.substring(0, hash);
        String after = text.substring(hash + 1);
        boolean inQuotes = before.chars().filter(letter -> letter == '"').count() % 2 == 1;
        boolean isCity = "city".equals(statement.keyword());
        if (!isCity && !List.of("human", "computer").contains(statement.keyword())
                || before.matches(".*[,;\"]\\h*") && !inQuotes) {
            return;
        }
        if (inQuotes
                || !before.matches(".*\\h")
                || after.matches("\\d.*")
                || isCity && statement.fields().size() < 2) {
            throw at(
                    statement.line(),
                    "a name cannot have # in it, as " + Echo.quoted(Words.trim(text))
                            + " does; put a space on both sides of a # that begins a comment");
        }
        if (after.matches("\\H.*")) {
            doubts.add(at(statement.line(), Echo.quoted("#" + after) + " is read as a comment, not as part of the name")
                    .getMessage());
        }
    }
}

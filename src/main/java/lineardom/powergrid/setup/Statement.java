package lineardom.powergrid.setup;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lineardom.io.UserError;
import lineardom.io.Words;

/** One line of a set-up file or a save, split into a keyword and fields, as in {@code link Essen, Duisburg, 0}. */
record Statement(int line, String keyword, List<String> fields) {
    private static final Pattern ONLY_SEPARATORS = Pattern.compile("[\\h,;]*");
    private static final Pattern KEYWORD = Pattern.compile("[\\h,;]*([^\\h,;:=]+)\\h*[,;:=]?(.*)", Pattern.DOTALL);

    /** Parses a line, unless it is blank or a comment. It accepts the semicolons, tabs and quotes of spreadsheets. */
    static Optional<Statement> read(int line, String text) {
        String content = Words.trim(Words.withoutComment(text).replace("\"", ""));
        if (content.isEmpty() || ONLY_SEPARATORS.matcher(content).matches()) {
            return Optional.empty();
        }
        Matcher parts = KEYWORD.matcher(content);
        if (!parts.matches()) {
            return Optional.of(new Statement(line, content, List.of()));
        }
        List<String> fields = Arrays.stream(parts.group(2).split("[,;\t]"))
                .map(Names::tidy)
                .filter(field -> !field.isEmpty())
                .toList();
        return Optional.of(new Statement(line, parts.group(1).toLowerCase(Locale.ROOT), fields));
    }

    /** Returns the fields. It is an error unless the form, such as {@code NAME, REGION}, has the same number. */
    List<String> fields(String form) {
        return counted(fields, form);
    }

    /** The values split at spaces as well as commas. This suits only a statement that holds no names. */
    List<String> words() {
        return fields.stream().flatMap(field -> Arrays.stream(field.split(" "))).toList();
    }

    List<String> words(String form) {
        return counted(words(), form);
    }

    private List<String> counted(List<String> values, String form) {
        if (values.size() != form.split(",").length) {
            throw new UserError("expected \"" + keyword + " " + form + "\", but found "
                    + Words.count(values.size(), "value", "values"));
        }
        return values;
    }
}

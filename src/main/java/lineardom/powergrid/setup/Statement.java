package lineardom.powergrid.setup;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lineardom.io.UserError;
import lineardom.io.Words;

/** One line of a set-up file or a save: a keyword, then fields with commas between them. */
record Statement(int line, String keyword, List<String> fields) {
    private static final Pattern ONLY_SEPARATORS = Pattern.compile("[\\h,;]*");
    private static final Pattern KEYWORD = Pattern.compile("[\\h,;]*([^\\h,;:=]+)\\h*[,;:=]?(.*)", Pattern.DOTALL);

    /** Empty for a blank line or a comment. Semicolons, tabs and quotes are read too, since spreadsheets write them. */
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

    /** The fields, which must be as many as in the form, such as {@code NAME, REGION}. */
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

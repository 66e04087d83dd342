package lineardom.console;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import lineardom.io.Echo;
import lineardom.io.FileNames;
import org.jline.reader.CompletingParsedLine;

/**
 * A partly typed line, parsed for JLine's Tab completion. A line is a command and then items separated by commas, and
 * an item may have spaces in it without quotes. In {@code build Boston, New Y} the verb is {@code build}, and the word
 * being completed is {@code New Y}. While the command itself is being typed, the verb is empty.
 */
record TypedSoFar(String line, int cursor, String verb, String word) implements CompletingParsedLine {
    private static final int MOST_FILES = 200;

    static TypedSoFar of(String line, int cursor) {
        String[] parts = line.substring(0, cursor).stripLeading().split(" +", 2);
        return parts.length == 1
                ? new TypedSoFar(line, cursor, "", parts[0])
                : new TypedSoFar(line, cursor, parts[0].toLowerCase(Locale.ROOT), parts[1].replaceFirst(".*, *", ""));
    }

    /** Returns the file names that begin with the word being completed. */
    List<String> files() {
        String folder = word.substring(0, word.lastIndexOf('/') + 1);
        try (Stream<Path> entries = Files.list(TypedPaths.of(folder.isEmpty() ? "." : folder))) {
            return entries.map(entry ->
                            folder + FileNames.show(entry.getFileName()) + (Files.isDirectory(entry) ? "/" : ""))
                    .filter(name -> name.startsWith(word) && Echo.isPlain(name))
                    .limit(MOST_FILES)
                    .toList();
        } catch (IOException noSuchFolder) {
            return List.of();
        }
    }

    @Override
    public int wordCursor() {
        return word.length();
    }

    @Override
    public int wordIndex() {
        return words().size() - 1;
    }

    @Override
    public List<String> words() {
        return verb.isEmpty() ? List.of(word) : List.of(verb, word);
    }

    @Override
    public CharSequence escape(CharSequence candidate, boolean complete) {
        return candidate;
    }

    @Override
    public int rawWordCursor() {
        return word.length();
    }

    @Override
    public int rawWordLength() {
        return word.length();
    }
}

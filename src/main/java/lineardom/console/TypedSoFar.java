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

/** A line as Tab sees it: a verb, then items with commas between, which may have spaces and need no quotes. */
record TypedSoFar(String line, int cursor, String verb, String word) implements CompletingParsedLine {
    private static final int MOST_FILES = 200;

    static TypedSoFar of(String line, int cursor) {
        String[] parts = line.substring(0, cursor).stripLeading().split(" +", 2);
        return parts.length == 1
                ? new TypedSoFar(line, cursor, "", parts[0])
                : new TypedSoFar(line, cursor, parts[0].toLowerCase(Locale.ROOT), parts[1].replaceFirst(".*, *", ""));
    }

    /** The names in the folder that the word has reached. */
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

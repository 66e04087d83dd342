package lineardom.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;

/** Opens text for reading, within the limits that every command shares: 64 MiB a file, 4,096 characters a line. */
public final class TextFiles {
    private TextFiles() {}

    public static TextLines open(Path file) {
        return open(file, TextLines.MAX_LINE);
    }

    /** The caller closes it. */
    public static TextLines open(Path file, int maxLine) {
        String name = FileNames.show(file);
        try {
            if (Files.size(file) > LimitedInput.MAX_BYTES) {
                throw LimitedInput.tooLarge(name);
            }
            return new TextLines(new LimitedInput(streamOf(file), name, false), name, maxLine);
        } catch (IOException failure) {
            throw UserError.failed("read", name, failure);
        }
    }

    /** @deprecated Use {@link #typed}, which gives the same lines. */
    @Deprecated
    public static TextLines readWhole(InputStream in, String name) {
        return typed(in, name);
    }

    public static TextLines of(String text, String name) {
        return typed(new ByteArrayInputStream(text.getBytes(UTF_8)), name);
    }

    /** Lines that are read as they arrive. */
    public static TextLines typed(InputStream in, String name) {
        return new TextLines(new LimitedInput(in, name, false), name, TextLines.MAX_LINE);
    }

    /** A file of any size, such as a transcript, which is never held in memory. The caller closes it. */
    public static TextLines stream(Path file, int maxLine) {
        String name = FileNames.show(file);
        try {
            return new TextLines(new LimitedInput(streamOf(file), name, true), name, maxLine);
        } catch (IOException failure) {
            throw UserError.failed("read", name, failure);
        }
    }

    /** A text that ships in the jar, beside the class. */
    public static String resource(Class<?> owner, String name) {
        try (InputStream in = owner.getResourceAsStream(name)) {
            return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
        } catch (IOException failure) {
            throw UserError.failed("read", name, failure);
        }
    }

    /** The folder's {@code *.txt} files, sorted by name. Hidden ones are left out, as a shell leaves them out. */
    public static List<Path> inFolder(Path folder) {
        SortedMap<String, Path> files = new TreeMap<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            for (Path entry : entries) {
                String name = FileNames.show(entry.getFileName());
                if (name.toLowerCase(Locale.ROOT).endsWith(".txt")
                        && !name.startsWith(".")
                        && !Files.isDirectory(entry)) {
                    files.put(name, entry);
                }
            }
        } catch (IOException failure) {
            throw UserError.failed("read", FileNames.show(folder), failure);
        }
        return List.copyOf(files.values());
    }

    private static InputStream streamOf(Path file) throws IOException {
        try {
            return new FileInputStream(file.toFile());
        } catch (FileNotFoundException noCauseGiven) {
            // Slower to start, but it says why it failed, and opens names that the locale cannot spell.
            return Files.newInputStream(file);
        }
    }
}

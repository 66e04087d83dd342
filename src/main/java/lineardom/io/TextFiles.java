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
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;

/** Opens text for reading, within the limits that every command shares: 64 MiB a file, 4,096 characters a line. */
public final class TextFiles {
    private static final int MAX_BYTES = 64 << 20;
    private static final int PIECE = 8192;

    private TextFiles() {}

    public static TextLines open(Path file) {
        String name = FileNames.show(file);
        if (file.toFile().length() > MAX_BYTES) {
            throw tooLarge(name);
        }
        try (InputStream in = streamOf(file)) {
            return readWhole(in, name);
        } catch (IOException failure) {
            throw UserError.failed("read", name, failure);
        }
    }

    /** Reads all the bytes first, so that a stream that is too long is refused before any of it is parsed. */
    public static TextLines readWhole(InputStream in, String name) {
        try {
            // Not readNBytes, which on some releases of Java seeks, and so fails on a pipe.
            byte[] all = new byte[Math.min(in.available(), MAX_BYTES) + 1];
            int size = 0;
            for (int count = 0; count >= 0; count = in.read(all, size, Math.min(PIECE, all.length - size))) {
                size += count;
                if (size > MAX_BYTES) {
                    throw tooLarge(name);
                }
                if (size == all.length) {
                    all = Arrays.copyOf(all, Math.min(2 * size + PIECE, MAX_BYTES + 1));
                }
            }
            return typed(new ByteArrayInputStream(all, 0, size), name);
        } catch (IOException failure) {
            throw UserError.failed("read", name, failure);
        }
    }

    public static TextLines of(String text, String name) {
        return typed(new ByteArrayInputStream(text.getBytes(UTF_8)), name);
    }

    /** Lines that are read as they arrive. */
    public static TextLines typed(InputStream in, String name) {
        return new TextLines(new ByteSource(in, name, MAX_BYTES), TextLines.MAX_LINE);
    }

    /** A file of any size, such as a transcript, which is never held in memory. The caller closes it. */
    public static TextLines stream(Path file, int maxLine) {
        String name = FileNames.show(file);
        try {
            return new TextLines(new ByteSource(streamOf(file), name, Long.MAX_VALUE), maxLine);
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

    static UserError tooLarge(String name) {
        return new UserError("the file is larger than the limit of 64 MiB").in(name);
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

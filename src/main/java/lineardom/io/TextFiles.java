package lineardom.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Opens files and streams as {@link TextLines}, within the usual limits: 64 MiB a file, 4,096 characters a line. */
public final class TextFiles {
    private TextFiles() {}

    public static TextLines open(Path file) {
        if (file.toFile().length() > TextLines.MAX_BYTES) {
            throw new UserError(TextLines.TOO_LARGE).in(FileNames.show(file));
        }
        return new TextLines(FileNames.open(file), FileNames.show(file), TextLines.MAX_LINE, false);
    }

    /** Opens a file of any size, such as the printed output of a long game. Only the length of its lines is limited. */
    public static TextLines stream(Path file, int maxLine) {
        return new TextLines(FileNames.open(file), FileNames.show(file), maxLine, true);
    }

    /** @deprecated Use {@link #typed}, which gives the same lines. */
    @Deprecated
    public static TextLines readWhole(InputStream in, String name) {
        return typed(in, name);
    }

    public static TextLines of(String text, String name) {
        return typed(new ByteArrayInputStream(text.getBytes(UTF_8)), name);
    }

    /** Opens a stream such as standard input. The name stands for it in error messages. */
    public static TextLines typed(InputStream in, String name) {
        return new TextLines(in, name, TextLines.MAX_LINE, false);
    }

    /** Reads a text resource that lies beside the given class in the jar. */
    public static String resource(Class<?> owner, String name) {
        try (InputStream in = owner.getResourceAsStream(name)) {
            return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
        } catch (IOException failure) {
            throw UserError.failed("read", name, failure);
        }
    }

    /** Lists a folder's {@code *.txt} files by name. It leaves out hidden files, and named pipes, which would hang. */
    public static List<Path> inFolder(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> entry.getFileName().toString().matches("(?is)(?!\\.).*\\.txt"))
                    .filter(entry -> Files.isRegularFile(entry) || !Files.exists(entry))
                    .sorted(Comparator.comparing(FileNames::show))
                    .toList();
        } catch (IOException failure) {
            throw UserError.failed("read", FileNames.show(folder), failure);
        }
    }
}

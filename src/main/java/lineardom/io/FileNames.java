package lineardom.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;

/**
 * Converts between file names and paths, so that a name such as {@code café.txt} works even in the C locale, which is
 * usual in containers. There Java can encode only ASCII names, so the others are converted through a file URI, which
 * can carry any bytes.
 */
public final class FileNames {
    /** Java puts this replacement character in place of a byte that the locale cannot decode. */
    private static final char UNDECODED = 0xFFFD;

    private FileNames() {}

    public static Path path(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException cannotBeEncoded) {
            if (!Echo.isPlain(name) || File.separatorChar != '/') {
                throw new UserError(Echo.quoted(name) + " is not a file name");
            }
            String bytes = HexFormat.of().withPrefix("%").formatHex(name.getBytes(UTF_8));
            // A file URI is always absolute, so the root is taken off again for a relative name.
            Path path = Path.of(URI.create(("file:/" + bytes.replace("%2f", "/")).replaceFirst("/+", "///")));
            return name.startsWith("/") ? path : path.subpath(0, path.getNameCount());
        }
    }

    /** Returns a path's name for a message, decoded as UTF-8 if the locale could not decode it. */
    public static String show(Path path) {
        if (path.toString().indexOf(UNDECODED) < 0) {
            return path.toString();
        }
        List<String> parts = List.of(path.toUri().getPath().split("/"));
        int first = parts.size() - path.getNameCount() - (path.isAbsolute() ? 1 : 0);
        return String.join("/", parts.subList(first, parts.size()));
    }

    /** Returns the program's arguments, read again from Linux as UTF-8 if the locale could not decode them. */
    public static String[] repaired(String[] arguments) {
        if (String.join("", arguments).indexOf(UNDECODED) < 0) {
            return arguments;
        }
        try {
            String[] all = new String(Files.readAllBytes(Path.of("/proc/self/cmdline")), UTF_8).split("\0", -1);
            int end = all.length - 1;
            return end > arguments.length ? Arrays.copyOfRange(all, end - arguments.length, end) : arguments;
        } catch (IOException notLinux) {
            return arguments;
        }
    }

    /**
     * Opens a file. {@code FileInputStream} is preferred, since it starts faster and can read a named pipe. NIO is used
     * where the name cannot be encoded or the file cannot be read, since it reports the reason.
     */
    public static InputStream open(Path path) {
        try {
            File file = path.toFile();
            return file.canRead() && !file.isDirectory() ? new FileInputStream(file) : Files.newInputStream(path);
        } catch (IOException failure) {
            throw UserError.failed("read", show(path), failure);
        }
    }
}

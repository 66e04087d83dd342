package lineardom.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/**
 * Turns names into paths and back. In the bare C locale of many containers Java can spell only ASCII names; a file URI
 * carries any bytes, so other names go through one, as UTF-8.
 */
public final class FileNames {
    private static final char UNDECODED = 0xFFFD;

    private FileNames() {}

    public static Path path(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException unspellable) {
            return pathByUri(name);
        }
    }

    public static String show(Path path) {
        String name = path.toString();
        if (name.indexOf(UNDECODED) < 0) {
            return name;
        }
        List<String> parts = List.of(path.toUri().getPath().split("/"));
        return (path.isAbsolute() ? "/" : "")
                + String.join("/", parts.subList(parts.size() - path.getNameCount(), parts.size()));
    }

    /**
     * The program's arguments, read again as UTF-8 if the locale could not decode them and the system still has them.
     */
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

    private static Path pathByUri(String name) {
        StringBuilder uri = new StringBuilder(name.startsWith("/") ? "file://" : "file:///");
        for (byte b : name.getBytes(UTF_8)) {
            uri.append(b == '/' ? "/" : "%%%02X".formatted(b));
        }
        try {
            Path path = Path.of(URI.create(uri.toString()));
            return name.startsWith("/") ? path : path.subpath(0, path.getNameCount());
        } catch (IllegalArgumentException invalid) {
            throw new UserError(Echo.quoted(name) + " is not a file name");
        }
    }
}

package lineardom.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.Locale;
import java.util.Map;

/**
 * Thrown for bad input, or a failed read or write. Its message is shown to the user as one line with no stack trace,
 * such as {@code game.txt:3: "x" is not a number}. A caller that knows the file and line adds them with {@link #at}.
 */
public class UserError extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private static final Map<Class<?>, String> DEFAULT_REASONS = Map.of(
            NoSuchFileException.class, "no such file or folder",
            AccessDeniedException.class, "permission denied",
            NotDirectoryException.class, "not a folder",
            FileAlreadyExistsException.class, "a file is in the way");

    private final boolean located;

    public UserError(String message) {
        this(message, false);
    }

    UserError(String message, boolean located) {
        super(message, null, false, false);
        this.located = located;
    }

    /** Returns an error such as {@code game.txt: cannot read: permission denied}, where the verb is {@code read}. */
    public static UserError failed(String verb, String file, IOException failure) {
        String reason = failure instanceof FileSystemException named ? named.getReason() : failure.getMessage();
        String cause = reason == null ? DEFAULT_REASONS.getOrDefault(failure.getClass(), "no reason given") : reason;
        return new UserError("cannot " + verb + ": " + Echo.escaped(cause.toLowerCase(Locale.ROOT))).in(file);
    }

    /** Returns the error with a file's name in front, unless it already names a place. */
    public UserError in(String file) {
        return located ? this : new UserError(Echo.name(file) + ": " + getMessage(), true);
    }

    public UserError at(String file, int line) {
        return in(file + ":" + line);
    }
}

package lineardom.io;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.List;
import java.util.Locale;

/** Bad input, or a failed read or write: something to tell the user in one line, never with a stack trace. */
public class UserError extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final boolean placed;

    public UserError(String message) {
        this(message, false);
    }

    UserError(String message, boolean placed) {
        super(message, null, false, false);
        this.placed = placed;
    }

    /** For example {@code failed("read", "1.txt", e)}. */
    public static UserError failed(String verb, String file, IOException failure) {
        return new UserError("cannot " + verb + ": " + causeOf(failure)).in(file);
    }

    /** Errors that each have their place, a line each. */
    public static UserError all(List<UserError> errors) {
        return new UserError(errors.stream().map(UserError::getMessage).collect(joining("\n")), true);
    }

    /** The same error, placed in a file. An error keeps the first place that it is given. */
    public UserError in(String file) {
        return placed(Echo.name(file));
    }

    /** The same error, placed on a line of a file. */
    public UserError at(String file, int line) {
        return placed(Echo.name(file) + ":" + line);
    }

    private UserError placed(String place) {
        return placed ? this : new UserError(place + ": " + getMessage(), true);
    }

    private static String causeOf(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (failure instanceof NotDirectoryException) {
            return "not a folder";
        }
        if (failure instanceof FileAlreadyExistsException) {
            return "a file is in the way";
        }
        String reason = failure instanceof FileSystemException named ? named.getReason() : failure.getMessage();
        return reason == null ? "the system gave no reason" : Echo.escaped(reason.toLowerCase(Locale.ROOT));
    }
}

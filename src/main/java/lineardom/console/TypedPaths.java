package lineardom.console;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import lineardom.io.FileNames;
import lineardom.io.UserError;
import lineardom.io.Words;

/** Reads and compares file names that a person types at a prompt. */
public final class TypedPaths {
    private TypedPaths() {}

    /** Reads a name as a shell would: quotes come off, and {@code ~} is the home folder. */
    static Path of(String typed) {
        String name = Words.trim(typed).replaceFirst("^([\"'])(.*)\\1$", "$2");
        if (name.isEmpty()) {
            throw new UserError("a file name is needed");
        }
        return FileNames.path(name.startsWith("~/") ? System.getProperty("user.home") + name.substring(1) : name);
    }

    /** Tells whether two paths lead to the same existing file, however they are spelt or linked. */
    public static boolean isSame(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException notBothThere) {
            return false;
        }
    }
}

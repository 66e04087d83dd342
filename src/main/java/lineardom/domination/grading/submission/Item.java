package lineardom.domination.grading.submission;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.regex.Pattern;

/** A file or a folder of what was handed in, on the disk or inside a zip. */
sealed interface Item permits OnDisk, Zipped {
    /** What tools leave behind. It is never a student's work, and may be vast. */
    Pattern LITTER = Pattern.compile("(?is)\\..*|~\\$.*|__MACOSX|Thumbs\\.db|desktop\\.ini"
            + "|node_modules|__pycache__|venv|site-packages|CMakeFiles");

    String name();

    boolean isFolder();

    /** A folder's entries, sorted by name, without the litter. */
    List<Item> entries() throws IOException;

    /** As the disk or the zip states it. */
    long size() throws IOException;

    InputStream open() throws IOException;

    /** How many zips it lies in. */
    int depth();

    default Kind kind() {
        return isFolder() ? Kind.FOLDER : Kind.of(name());
    }

    /** Whether it holds other items that can be listed. */
    default boolean opens() {
        return kind() == Kind.FOLDER || kind() == Kind.ZIP;
    }
}

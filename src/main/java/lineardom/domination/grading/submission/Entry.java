package lineardom.domination.grading.submission;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.regex.Pattern;

/** A file or a folder that students handed in. It lets grading treat the disk and the inside of a zip alike. */
sealed interface Entry permits DiskEntry, ZippedEntry {
    /** Hidden files and what tools leave behind are skipped, since they are no student's work and may be vast. */
    Pattern IGNORED_NAMES = Pattern.compile("(?is)\\..*|~\\$.*|__MACOSX|Thumbs\\.db|desktop\\.ini"
            + "|node_modules|__pycache__|venv|site-packages|CMakeFiles");

    String name();

    boolean isFolder();

    /** Lists a folder's entries by name, without those that match {@link #IGNORED_NAMES}. */
    List<Entry> entries() throws IOException;

    /** Returns the size in bytes that the disk or the zip states, which a damaged zip may state wrongly. */
    long size() throws IOException;

    InputStream open() throws IOException;

    /** Returns the number of zips that this entry lies inside. */
    int depth();

    default FileType type() {
        return isFolder() ? FileType.FOLDER : FileType.of(name());
    }

    default boolean isFolderOrZip() {
        return type() == FileType.FOLDER || type() == FileType.ZIP;
    }

    default boolean isLink() {
        return false;
    }
}

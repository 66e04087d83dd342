package lineardom.domination.grading.submission;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/**
 * Opens one student's zips and files, and limits their total size and nesting, so that a huge upload or a zip bomb
 * cannot stop the grading of a class. Closing it closes the zips.
 */
public final class Unpacker implements AutoCloseable {
    private static final long MOST_BYTES = 1L << 30;
    private static final int MOST_ZIPS_DEEP = 3;

    /** The entries of a zip are limited because their whole list is held in memory. */
    private static final int MOST_ENTRIES = 400_000;

    private final List<ZipFile> zips = new ArrayList<>();
    private final Map<Entry, Entry> roots = new HashMap<>();

    /** The largest size seen for each file is kept, so that a file that is read twice counts once. */
    private final Map<Entry, Long> counted = new HashMap<>();

    private long bytes;

    /** Thrown when a submission exceeds a size limit. None of that student's work is then graded. */
    public static final class LimitExceeded extends RuntimeException {
        private static final long serialVersionUID = 1L;

        LimitExceeded(String limit) {
            super(limit, null, false, false);
        }
    }

    /** Lists the entries of a folder or a zip. */
    List<Entry> entriesOf(Entry entry) throws IOException {
        if (entry.isFolder()) {
            return entry.entries();
        }
        if (entry.depth() >= MOST_ZIPS_DEEP) {
            throw new IOException("it is a zip more than three deep");
        }
        if (!roots.containsKey(entry)) {
            roots.put(entry, ZippedEntry.rootOf(zipOf(entry), entry.depth() + 1));
        }
        return roots.get(entry).entries();
    }

    /** Opens a file and counts the bytes that are really read, since a zip may state wrong sizes. */
    InputStream open(Entry file) throws IOException {
        return new FilterInputStream(file.open()) {
            private long taken;

            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                int read = super.read(into, offset, length);
                taken += Math.max(0, read);
                count(file, taken);
                return read;
            }
        };
    }

    /** Counts the file toward the limit on total size, and throws {@link LimitExceeded} once that is passed. */
    void count(Entry file, long size) {
        long before = counted.getOrDefault(file, 0L);
        if (size > before) {
            counted.put(file, size);
            bytes += Math.min(size - before, MOST_BYTES + 1);
        }
        if (bytes > MOST_BYTES) {
            throw new LimitExceeded("what was handed in unpacks to more than the limit of 1 GiB");
        }
    }

    /** A zip is read from its end, so one inside another is first copied to a temporary file. */
    ZipFile zipOf(Entry file) throws IOException {
        if (file instanceof DiskEntry disk && disk.path().toFile().isFile()) {
            return zipAt(disk.path(), ZipFile.OPEN_READ);
        }
        count(file, file.size());
        Path copy = Files.createTempFile("lineardom-", ".zip");
        copy.toFile().deleteOnExit();
        try {
            try (InputStream in = open(file);
                    OutputStream out = Files.newOutputStream(copy)) {
                in.transferTo(out);
            }
            return zipAt(copy, ZipFile.OPEN_READ | ZipFile.OPEN_DELETE);
        } finally {
            copy.toFile().delete();
        }
    }

    @Override
    public void close() {
        for (ZipFile zip : zips) {
            try {
                zip.close();
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }
    }

    private ZipFile zipAt(Path path, int mode) throws IOException {
        try {
            ZipFile zip = new ZipFile(path.toFile(), mode, ZippedEntry.CODE_PAGE_437);
            zips.add(zip);
            if (zip.size() > MOST_ENTRIES) {
                throw new IOException("the zip has more than 400,000 entries");
            }
            // Some versions of Java report a malformed name only when its entry is listed, so all are listed now.
            zip.stream().forEach(entry -> {});
            return zip;
        } catch (ZipException | IllegalArgumentException | OutOfMemoryError failure) {
            throw new IOException("it is cut off or damaged, has a password, or is no zip", failure);
        }
    }
}

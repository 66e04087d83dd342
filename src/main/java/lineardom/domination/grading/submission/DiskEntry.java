package lineardom.domination.grading.submission;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import lineardom.io.FileNames;

/** A file or a folder of students' work that lies on the disk, and not inside a zip. */
record DiskEntry(Path path, String name, boolean isFolder) implements Entry {
    static DiskEntry of(Path path) {
        Path name = path.toAbsolutePath().normalize().getFileName();
        return new DiskEntry(path, name == null ? "/" : FileNames.show(name), Files.isDirectory(path));
    }

    @Override
    public List<Entry> entries() throws IOException {
        try (Stream<Path> entries = Files.list(path)) {
            return entries.sorted()
                    .<Entry>map(DiskEntry::of)
                    .filter(entry -> !IGNORED_NAMES.matcher(entry.name()).matches())
                    .toList();
        } catch (UncheckedIOException failure) {
            throw failure.getCause();
        }
    }

    @Override
    public long size() throws IOException {
        if (isDangling()) {
            throw new IOException("it is a link to nothing");
        }
        return Files.size(path);
    }

    /** Only a regular file is opened, since opening a named pipe would wait for ever. */
    @Override
    public InputStream open() throws IOException {
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            throw new IOException("it is a pipe or a device");
        }
        return Files.newInputStream(path);
    }

    @Override
    public int depth() {
        return 0;
    }

    @Override
    public boolean isLink() {
        return Files.isSymbolicLink(path);
    }

    boolean isDangling() {
        return isLink() && !Files.exists(path);
    }
}

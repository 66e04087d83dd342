package lineardom.io;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Random;
import java.util.function.Consumer;

/** Writes to a temporary file and moves it into place, so that a failed write leaves the previous file whole. */
public final class AtomicFile {
    private AtomicFile() {}

    /** For a saved game, which cannot be made again: it reaches the disk before it replaces anything. */
    public static void save(Path file, String text) {
        write(file, out -> out.print(text), StandardOpenOption.DSYNC);
    }

    /** For output that can be made again, and may be too large to hold in memory. */
    public static void write(Path file, Consumer<Output> content) {
        write(file, content, StandardOpenOption.WRITE);
    }

    public static void createFolder(Path folder) {
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
        } catch (IOException failure) {
            throw UserError.failed("create the folder", FileNames.show(folder), failure);
        }
    }

    private static void write(Path file, Consumer<Output> content, StandardOpenOption durability) {
        String name = FileNames.show(file);
        try {
            Path target = targetOf(file);
            Path temporary = target.resolveSibling(".lineardom-" + Long.toHexString(new Random().nextLong()) + ".tmp");
            try {
                try (OutputStream stream =
                        Files.newOutputStream(temporary, StandardOpenOption.CREATE_NEW, durability)) {
                    keepPermissions(target, temporary);
                    Output out = new Output(stream, name);
                    content.accept(out);
                    out.flush();
                }
                Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(temporary);
            }
        } catch (IOException failure) {
            throw UserError.failed("write", name, failure);
        }
    }

    /**
     * Follows a link. A move would replace a device or a read-only file without complaint, so those are refused here.
     */
    private static Path targetOf(Path file) throws IOException {
        if (!Files.exists(file)) {
            return file;
        }
        if (!Files.isRegularFile(file)) {
            throw new IOException("it is a folder or a device, not a file");
        }
        if (!Files.isWritable(file)) {
            throw new AccessDeniedException(file.toString());
        }
        return file.toRealPath();
    }

    private static void keepPermissions(Path target, Path temporary) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(temporary, PosixFileAttributeView.class);
        if (view != null && Files.exists(target)) {
            view.setPermissions(Files.getPosixFilePermissions(target));
        }
    }
}

package lineardom.io;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Writes to a temporary file and moves it into place, so that a failed write leaves the previous file whole. */
public final class AtomicFile {
    private AtomicFile() {}

    /** Writes a saved game. It cannot be made again, so it is synced to the disk before it replaces anything. */
    public static void save(Path file, String text) {
        write(file, out -> out.print(text), (written, target) -> {}, StandardOpenOption.DSYNC);
    }

    /** Streams output that may be too large to hold in memory. It can be made again, so it is not synced. */
    public static void write(Path file, Consumer<Output> content) {
        write(file, content, (written, target) -> {}, StandardOpenOption.WRITE);
    }

    /**
     * Writes a file, keeping the permissions of any file that it replaces.
     *
     * @param beforeMove is called with the finished temporary file and its destination, just before the move
     * @param how is {@code DSYNC} to sync the content to the disk, or else {@code WRITE}
     */
    public static void write(Path file, Consumer<Output> content, BiConsumer<Path, Path> beforeMove, OpenOption how) {
        try {
            Path target = targetOf(file);
            Path temporary = target.resolveSibling(".lineardom-" + new Random().nextLong() + ".tmp");
            temporary.toFile().deleteOnExit();
            try (OutputStream stream = Files.newOutputStream(temporary, StandardOpenOption.CREATE_NEW, how)) {
                if (Files.exists(target) && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                    Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(target));
                }
                Output out = new Output(stream, FileNames.show(file));
                content.accept(out);
                out.flush();
                beforeMove.accept(temporary, target);
                Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(temporary);
            }
        } catch (IOException failure) {
            throw UserError.failed("write", FileNames.show(file), failure);
        }
    }

    public static void createFolder(Path folder) {
        try {
            Files.createDirectories(Files.isDirectory(folder) ? folder.toRealPath() : folder);
        } catch (IOException failure) {
            throw UserError.failed("create the folder", FileNames.show(folder), failure);
        }
    }

    /**
     * Returns the file to be replaced, following symbolic links, even dangling ones. It refuses a device or a read-only
     * file, which the move would otherwise replace without complaint.
     */
    private static Path targetOf(Path file) throws IOException {
        if (Files.notExists(file)) {
            return Files.isSymbolicLink(file) ? targetOf(file.resolveSibling(Files.readSymbolicLink(file))) : file;
        }
        if (!Files.isRegularFile(file.toRealPath()) || !Files.isWritable(file)) {
            throw new IOException(Files.isRegularFile(file) ? "permission denied" : "it is a folder or a device");
        }
        return file.toRealPath();
    }
}

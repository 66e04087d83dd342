package lineardom.console;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Iterator;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import lineardom.io.AtomicFile;
import lineardom.io.Echo;
import lineardom.io.FileNames;
import lineardom.io.Output;
import lineardom.io.UserError;

/** Writes files without losing an existing one: it keeps a backup, refuses to write, or picks a name not in use. */
public final class SafeFiles {
    private SafeFiles() {}

    /** Writes a file. If it exists with other content, that is kept as {@code NAME~}, and {@code note} is told so. */
    public static void replace(Path file, Consumer<Output> content, OpenOption how, Consumer<String> note) {
        AtomicFile.write(
                file,
                content,
                (written, old) -> {
                    try {
                        if (Files.exists(old) && Files.size(old) > 0 && Files.mismatch(written, old) >= 0) {
                            note.accept(Echo.name(FileNames.show(file)) + " held something else, which is kept as "
                                    + Echo.name(FileNames.show(setAside(old))));
                        }
                    } catch (IOException failure) {
                        throw UserError.failed("keep a copy", FileNames.show(file), failure);
                    }
                },
                how);
    }

    /**
     * Creates files, none of which may exist. All are written before any is moved into place, so a failed write leaves
     * none.
     */
    public static void createAll(Path folder, Map<Path, String> texts) {
        for (Path file : texts.keySet()) {
            if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                throw new UserError("already exists; nothing was written").in(FileNames.show(file));
            }
        }
        AtomicFile.createFolder(folder);
        createRest(texts.entrySet().iterator());
    }

    /** Creates an empty file with the first of the names that is free, so that no other running game can take it. */
    static Path claim(IntFunction<Path> names) {
        for (int number = 1; ; number++) {
            Path name = names.apply(number);
            try {
                return Files.createFile(name);
            } catch (FileAlreadyExistsException taken) {
                continue;
            } catch (IOException failure) {
                throw UserError.failed("write", name.toString(), failure);
            }
        }
    }

    /** Returns the first of the names numbered 1, 2, 3 and so on that no file has. */
    static Path firstFree(IntFunction<Path> names) {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(names)
                .filter(name -> !Files.exists(name, LinkOption.NOFOLLOW_LINKS))
                .findFirst()
                .orElseThrow();
    }

    /** Writes the next file, and recurses just before moving it into place, so that every write precedes every move. */
    private static void createRest(Iterator<Map.Entry<Path, String>> texts) {
        if (texts.hasNext()) {
            Map.Entry<Path, String> next = texts.next();
            AtomicFile.write(
                    next.getKey(),
                    out -> out.print(next.getValue()),
                    (written, target) -> createRest(texts),
                    StandardOpenOption.WRITE);
        }
    }

    /** Renames a file to {@code NAME~}. An earlier backup moves to {@code NAME~1}, or the next number that is free. */
    public static Path setAside(Path file) throws IOException {
        String name = FileNames.show(file.getFileName()) + "~";
        Path kept = file.resolveSibling(FileNames.path(name));
        if (Files.exists(kept, LinkOption.NOFOLLOW_LINKS)) {
            Files.move(kept, firstFree(number -> file.resolveSibling(FileNames.path(name + number))));
        }
        return Files.move(file, kept);
    }
}

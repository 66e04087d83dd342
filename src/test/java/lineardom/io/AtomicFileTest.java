package lineardom.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
    @TempDir
    Path folder;

    @Test
    void aWriteThatFailsHalfWayLeavesThePreviousFileAndNoLitter() throws IOException {
        Path file = Files.writeString(folder.resolve("game.txt"), "before");
        assertThrows(
                UserError.class,
                () -> AtomicFile.write(file, out -> {
                    out.print("half");
                    out.flush();
                    throw new UserError("the disk is full");
                }));
        assertEquals("before", Files.readString(file));
        try (Stream<Path> files = Files.list(folder)) {
            assertEquals(List.of(file), files.toList());
        }
    }

    @Test
    void aNameWithAccentsIsSavedListedAndRead() {
        AtomicFile.save(folder.resolve(FileNames.path("Zoë.txt")), "é\n");
        Path listed = TextFiles.inFolder(folder).get(0);
        assertEquals("Zoë.txt", FileNames.show(listed.getFileName()));
        assertEquals("é", TextFiles.open(listed).readLine());
    }

    @Test
    void aLinkIsFollowedEvenIfItDangles() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("game.txt"));

        AtomicFile.save(link, "saved");

        assertTrue(Files.isSymbolicLink(link));
        assertEquals("saved", Files.readString(folder.resolve("game.txt")));
    }
}

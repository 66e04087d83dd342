package lineardom.othello.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import lineardom.console.Terminal;
import lineardom.io.Echo;
import lineardom.othello.records.RecordFile;
import lineardom.othello.records.Snapshot;

/** Opens a command's FILE argument as a {@link RecordFile} of Othello games, and sends its warnings to the terminal. */
public final class RecordFiles {
    private RecordFiles() {}

    /**
     * Opens a file, {@code -} for standard input, or a move list or position that is written in place of a file name.
     *
     * @param start the starting position of any game that does not give its own
     */
    public static RecordFile open(Path argument, Snapshot start, Terminal terminal) {
        String text = argument.toString();
        if (RecordFile.isAGame(text) && !Files.exists(argument)) {
            InputStream game = new ByteArrayInputStream(text.getBytes(UTF_8));
            return new RecordFile(Echo.shortened(text.strip(), 20), game, Optional.empty(), start, terminal::report);
        }
        Optional<Path> regularFile =
                Optional.of(argument).filter(path -> !Terminal.isStandardInput(path) && Files.isRegularFile(path));
        return new RecordFile(
                Terminal.nameOf(argument), terminal.bytesOf(argument), regularFile, start, terminal::report);
    }
}

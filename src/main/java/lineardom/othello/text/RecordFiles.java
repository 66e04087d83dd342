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

/** Opens the games that a command-line argument stands for. */
public final class RecordFiles {
    private RecordFiles() {}

    /**
     * The argument is a file, {@code -} for standard input, or a move list or position written in place of a file.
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

package lineardom.othello;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import lineardom.bench.Processes;

/** Another program, run in a scratch folder with links to its data, so that it leaves nothing behind. */
final class Peer implements AutoCloseable {
    private final Path folder;
    private final Process process;
    private final BufferedReader answers;
    private final Writer commands;

    /** The data are files that lie beside the program. One that is {@code heard} must have its output read. */
    Peer(List<String> command, List<String> data, boolean heard) throws IOException {
        folder = Files.createTempDirectory(Path.of("target"), "peer");
        for (String file : data) {
            Files.createDirectories(folder.resolve(file).getParent());
            Files.createSymbolicLink(
                    folder.resolve(file), Path.of(command.get(0)).resolveSibling(file));
        }
        process = new ProcessBuilder(command)
                .directory(data.isEmpty() ? null : folder.toFile())
                .redirectOutput(heard ? ProcessBuilder.Redirect.PIPE : ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        answers = process.inputReader(UTF_8);
        commands = process.outputWriter(UTF_8);
    }

    void tell(String line) throws IOException {
        commands.write(line + "\n");
        commands.flush();
    }

    /** The next line that begins with one of these. */
    String hear(String... beginnings) throws IOException {
        return answers.lines()
                .filter(line -> Stream.of(beginnings).anyMatch(line::startsWith))
                .findFirst()
                .orElseThrow(() -> new IOException("the peer has ended"));
    }

    boolean isAlive() {
        return process.isAlive();
    }

    /** What it has written to a file so far. */
    String written(String file) throws IOException {
        return Files.exists(folder.resolve(file)) ? Files.readString(folder.resolve(file)) : "";
    }

    @Override
    public void close() throws IOException {
        process.destroyForcibly().onExit().join();
        Processes.deleteAll(folder);
    }
}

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

/**
 * Runs another Othello engine (a "peer") for the benchmark, and exchanges lines with it. An engine that needs data
 * files runs in a scratch folder with links to them, so that it leaves nothing behind in its own folder.
 */
final class PeerProcess implements AutoCloseable {
    private final Path folder;
    private final Process process;
    private final BufferedReader answers;
    private final Writer commands;

    /**
     * Starts the program. {@code data} names files that lie beside it. If {@code readsOutput} is true, the caller must
     * read the program's output, or the pipe will fill. Otherwise the output is discarded.
     */
    PeerProcess(List<String> command, List<String> data, boolean readsOutput) throws IOException {
        folder = Files.createTempDirectory(Path.of("target"), "peer");
        for (String file : data) {
            Files.createDirectories(folder.resolve(file).getParent());
            Files.createSymbolicLink(
                    folder.resolve(file), Path.of(command.get(0)).resolveSibling(file));
        }
        process = new ProcessBuilder(command)
                .directory(data.isEmpty() ? null : folder.toFile())
                .redirectOutput(readsOutput ? ProcessBuilder.Redirect.PIPE : ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        answers = process.inputReader(UTF_8);
        commands = process.outputWriter(UTF_8);
    }

    void send(String line) throws IOException {
        commands.write(line + "\n");
        commands.flush();
    }

    /** Waits for the next line of output that has one of the given beginnings, and returns it. */
    String awaitLine(String... beginnings) throws IOException {
        return answers.lines()
                .filter(line -> Stream.of(beginnings).anyMatch(line::startsWith))
                .findFirst()
                .orElseThrow(() -> new IOException("the peer has ended"));
    }

    boolean isAlive() {
        return process.isAlive();
    }

    /** Returns what the program has written to the file so far. */
    String written(String file) throws IOException {
        return Files.exists(folder.resolve(file)) ? Files.readString(folder.resolve(file)) : "";
    }

    @Override
    public void close() throws IOException {
        process.destroyForcibly().onExit().join();
        Processes.deleteAll(folder);
    }
}

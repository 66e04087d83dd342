package lineardom.othello;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;

/** Another engine, in a process of its own, driven over GTP. */
final class GtpOpponent implements AutoCloseable {
    private final Process process;
    private final BufferedReader answers;
    private final Writer commands;

    GtpOpponent(String command) {
        try {
            process = new ProcessBuilder(command.split(" +"))
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            answers = process.inputReader(UTF_8);
            commands = process.outputWriter(UTF_8);
            ask("boardsize 8");
            ask("clear_board");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    String ask(String command) throws IOException {
        commands.write(command + "\n");
        commands.flush();
        String answer = answers.lines().takeWhile(line -> !line.isBlank()).collect(joining("\n"));
        if (!answer.startsWith("=")) {
            throw new IOException("the opponent answered \"" + answer + "\" to " + command);
        }
        return answer.substring(1).strip();
    }

    @Override
    public void close() {
        process.destroy();
    }
}

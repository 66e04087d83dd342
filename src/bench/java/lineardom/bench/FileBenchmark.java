package lineardom.bench;

import static lineardom.bench.Processes.JAR;
import static lineardom.bench.Processes.compare;
import static lineardom.bench.Processes.java;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import lineardom.domination.rules.Line;

/**
 * Times the built jar on Linear Domination move files: start-up, a huge output, very long games, many files at once,
 * and how quickly input beyond the limits is refused. All but the last are printed beside a baseline.
 */
final class FileBenchmark {
    private static final Path SMALL = Path.of("testdata/1.txt");

    private final Path scratch;

    private FileBenchmark(Path scratch) {
        this.scratch = scratch;
    }

    static void run(Path scratch, Optional<Path> earlier) throws IOException {
        FileBenchmark benchmark = new FileBenchmark(scratch);
        benchmark.startUp();
        earlier.ifPresent(jar -> compare(
                "1.txt with an option",
                scoreOnly(SMALL),
                "the earlier jar",
                java("-Xmx256m", "-jar", jar, "--show", "score", SMALL),
                21));
        benchmark.hugeTranscript();
        benchmark.longGames();
        benchmark.manyFiles();
        benchmark.refusals();
    }

    private void startUp() throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, Hello.class.getName());
        Path hello = scratch.resolve("hello.jar");
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(hello), manifest);
                InputStream code = Hello.class.getResourceAsStream("Hello.class")) {
            jar.putNextEntry(new JarEntry("lineardom/bench/Hello.class"));
            code.transferTo(jar);
        }
        compare("1.txt", java("-jar", JAR, SMALL), "hello-world jar", java("-jar", hello), 61);
    }

    private void hugeTranscript() throws IOException {
        Path game = randomGame("huge.txt", "1000 0", 1000, 200);
        Path out = scratch.resolve("out");
        Processes.seconds(java("-jar", JAR, "--out", out, game), 0);
        Path transcript = out.resolve(game.getFileName());
        compare(
                "N=1000, 200 plays, " + Files.size(transcript) / 1_000_000 + " MB into a pipe",
                java("-jar", JAR, game),
                "cat",
                List.of("cat", transcript.toString()),
                9);
    }

    private void longGames() throws IOException {
        compare(
                "1,000,000 plays, N=2000, K=1,000,000",
                scoreOnly(randomGame("million.txt", "2000 1000000", 2000, 1_000_000)),
                "100,000 plays",
                scoreOnly(randomGame("tenth.txt", "2000 1000000", 2000, 100_000)),
                5);
    }

    private void manyFiles() throws IOException {
        Path folder = Files.createDirectory(scratch.resolve("class"));
        for (int i = 0; i < 1000; i++) {
            Files.copy(SMALL, folder.resolve(i + ".txt"));
        }
        compare("1,000 small files", java("-jar", JAR, folder), "one", java("-jar", JAR, SMALL), 15);
    }

    private void refusals() throws IOException {
        String padded = "1 1 2 2" + " ".repeat(56) + "\n";
        double slowest = 0;
        // These exceed the limits on N, on the length of a line, on the number of plays and on the size of a file.
        for (String text : List.of(
                "2001 0\n",
                "5 0\n" + "1".repeat(50 << 20),
                "5 0\n" + padded.repeat(1_000_001),
                "\n".repeat(65 << 20))) {
            slowest = Math.max(
                    slowest, Processes.seconds(scoreOnly(Files.writeString(scratch.resolve("refused.txt"), text)), 2));
        }
        System.out.printf("slowest refusal of input past a limit: %.3f s%n", slowest);
    }

    private static List<String> scoreOnly(Path game) {
        return java("-Xmx256m", "-jar", JAR, "--show", "score", game);
    }

    /**
     * Writes a move file of random plays. After the first thousand, every other play is off the board, since otherwise
     * two parallel plays in a row would end the game early.
     */
    private Path randomGame(String name, String header, int size, int plays) throws IOException {
        Random random = new Random(plays);
        StringBuilder text = new StringBuilder(header + "\n");
        for (int i = 0; i < plays; i++) {
            int[] ends = random.ints(4, 1, size + 1).toArray();
            text.append(new Line(ends[0], ends[1], ends[2], i > 1000 && i % 2 == 0 ? 0 : ends[3]))
                    .append('\n');
        }
        return Files.writeString(scratch.resolve(name), text);
    }
}

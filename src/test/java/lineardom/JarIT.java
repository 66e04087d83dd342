package lineardom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static lineardom.Run.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.jar.JarFile;
import java.util.stream.IntStream;
import lineardom.io.FileNames;
import lineardom.io.TextFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the built jar as a grader does: in a process of its own, from another folder. */
class JarIT {
    @TempDir
    Path folder;

    static List<Path> moveFiles() {
        return TextFiles.inFolder(Path.of("testdata").toAbsolutePath());
    }

    @ParameterizedTest
    @MethodSource("moveFiles")
    void aMoveFilePrintsItsTranscriptWhetherNamedOrTyped(Path moves) throws Exception {
        String expected = Files.readString(Path.of("expected-output").resolve(moves.getFileName()));
        assertEquals(expected, outputOf(jar(moves.toString())));
        assertEquals(expected, Run.piping(Files.readAllBytes(moves)).out());
    }

    @Test
    void aMoveFileMayBeRedirectedToStandardInput() throws Exception {
        assertEquals(
                Files.readString(Path.of("expected-output/1.txt")),
                outputOf(jar().redirectInput(new File("testdata/1.txt"))));
    }

    @Test
    void aNameThatBeginsWithAnAtSignIsAMoveFile() throws Exception {
        Run.write(folder.resolve("@my game.txt"), "2 0\n1 1 2 2\n");
        assertEquals(
                "Game over: no more plays\nFinal score: X 2, O 0\nWinner: X\n",
                outputOf(jar("--show", "score", "@my game.txt")));
    }

    @Test
    void aTypedLineIsAnsweredBeforeTheNextIsSent() throws Exception {
        Process game = jar().start();
        try (BufferedReader out = game.inputReader(UTF_8);
                Writer in = game.outputWriter(UTF_8)) {
            in.write("2 0\n1 1 2 2\n");
            in.flush();
            CompletableFuture<Boolean> scored =
                    CompletableFuture.supplyAsync(() -> out.lines().anyMatch("Score: X 2, O 0"::equals));
            assertTrue(scored.get(1, TimeUnit.MINUTES));
        } finally {
            game.destroy();
        }
    }

    @Test
    void aReaderThatLeavesEarlyIsNoError() throws Exception {
        Run.write(folder.resolve("big.txt"), "2000 0\n" + "0 0 0 2000\n".repeat(100_000));
        Process game =
                jar("big.txt").redirectError(ProcessBuilder.Redirect.PIPE).start();
        game.getInputStream().close();
        assertEquals("", new String(game.getErrorStream().readAllBytes(), UTF_8));
        assertEquals(0, game.waitFor());
    }

    @Test
    void aLargeBoardPrintsWholeAndAligned() throws Exception {
        Run.write(folder.resolve("wide.txt"), "300 0\n300 299 300 300\n");
        List<String> lines = outputOf(jar("wide.txt")).lines().toList();
        assertEquals(
                "   " + IntStream.rangeClosed(1, 300).mapToObj("%4d"::formatted).collect(joining()), lines.get(2));
        assertEquals("  1" + "   .".repeat(300), lines.get(3));
        assertEquals(List.of("300" + "   .".repeat(298) + "   X   X", "Score: X 2, O 0"), lines.subList(605, 607));
    }

    @Test
    void theLargestGameFitsInAQuarterOfAGigabyte() throws Exception {
        Run.write(folder.resolve("big.txt"), "2000 1000000\n" + "1 1 2000 2000\n" + "1 2 2000 1000\n".repeat(999_999));
        assertEquals(
                "Game over: no more plays\nFinal score: X 2000, O 0\nWinner: X\n",
                outputOf(jar("--show", "score", "big.txt")));
    }

    @Test
    void aPlayOnTheLargestBoardIsExplainedInAnEighthOfAGigabyte() throws Exception {
        Run.write(folder.resolve("big.txt"), "2000 0\n1 1 2000 1500\n");
        ProcessBuilder explain = jar("explain", "big.txt", "1").redirectOutput(ProcessBuilder.Redirect.DISCARD);
        explain.command().replaceAll(word -> word.replace("-Xmx256m", "-Xmx128m"));

        assertEquals(0, explain.start().waitFor());
    }

    /** Rows of five cells make boards, which are wrong. Other rows of marks are no evidence for any verdict. */
    @ParameterizedTest
    @CsvSource({"x, has rows of marks", "'X.O.X\n', 'FAIL 1.txt: '", "'é1 XO.\n', has rows of marks"})
    void sixtyFourMebibytesOfJunkAreJudgedInAQuarterOfAGigabyte(String junk, String result) throws Exception {
        Run.write(folder.resolve("junk"), junk.repeat((64 << 20) / junk.getBytes(UTF_8).length));

        Process grade = jar("grade", Path.of("testdata/1.txt").toAbsolutePath().toString(), "junk")
                .start();

        Run.assertContains(result, new String(grade.getInputStream().readAllBytes(), UTF_8));
        assertEquals(1, grade.waitFor());
    }

    @Test
    void powerGridSavesItselfUnderTheFirstFreeName() throws Exception {
        Run.write(folder.resolve("powergrid-1.save"), "mine");
        Path commands = Run.write(folder.resolve("commands.txt"), "auction 3\n");
        outputOf(jar("powergrid", "--players", "Ada,Bo").redirectInput(commands.toFile()));
        assertEquals("mine", Files.readString(folder.resolve("powergrid-1.save")));
        Run.assertContains("command auction 3 3", Files.readString(folder.resolve("powergrid-2.save")));
    }

    @Test
    void powerGridSavesItselfWhenItIsStopped() throws Exception {
        Process game = jar("powergrid", "--players", "Ada,Bo").start();
        try (BufferedReader out = game.inputReader(UTF_8);
                Writer in = game.outputWriter(UTF_8)) {
            in.write("auction 3\n");
            in.flush();
            assertTrue(out.lines().anyMatch(line -> line.contains("auctions plant 3")));
            // Not the process's own destroy, which would also end its input.
            game.toHandle().destroy();
            game.waitFor();
        }

        assertContains("command auction 3 3", Files.readString(folder.resolve("powergrid-1.save")));
    }

    @Test
    void anInterruptedWriteLeavesNoFile() throws Exception {
        Run.write(folder.resolve("big.txt"), "1000 0\n" + "0 0 0 1000\n".repeat(400));
        File out = folder.resolve("out").toFile();
        Process run = jar("--out", "out", "big.txt").start();
        while (run.isAlive() && (!out.exists() || out.list().length == 0)) {
            Thread.onSpinWait();
        }

        run.destroy();
        run.waitFor();

        assertEquals(List.of(), List.of(out.list()));
    }

    @Test
    void inTheCLocaleANameWithAccentsIsReadAndNotTakenForEmpty() throws Exception {
        Run.write(folder.resolve(FileNames.path("Zoë.txt")), "2 0\n1 1 2 2\n");

        assertContains("Winner: X", outputOf(inTheCLocale(jar())));
        assertEquals(
                2,
                inTheCLocale(jar("powergrid", "--computers", "2", "--autosave"))
                        .start()
                        .waitFor());
        assertEquals("2 0\n1 1 2 2\n", Files.readString(folder.resolve(FileNames.path("Zoë.txt"))));
    }

    @Test
    void theJarCarriesTheLicenceOfEachLibrary() throws IOException {
        try (JarFile jar = new JarFile("target/lineardom.jar")) {
            assertNotNull(jar.getEntry("META-INF/licenses/picocli.txt"));
            assertNotNull(jar.getEntry("META-INF/licenses/jline.txt"));
            assertNotNull(jar.getEntry("META-INF/licenses/fastcsv.txt"));
        }
    }

    /** A shell adds the name as the last argument, since this JVM's own locale may be unable to spell it. */
    private static ProcessBuilder inTheCLocale(ProcessBuilder jar) {
        jar.environment().put("LC_ALL", "C");
        jar.command().addAll(0, List.of("sh", "-c", "exec \"$@\" *.txt", "sh"));
        return jar;
    }

    private ProcessBuilder jar(String... args) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = new ArrayList<>(List.of(
                java,
                "-Xmx256m",
                "-jar",
                Path.of("target/lineardom.jar").toAbsolutePath().toString()));
        command.addAll(List.of(args));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectError(ProcessBuilder.Redirect.DISCARD);
        // Java would announce these on standard error.
        builder.environment().keySet().removeAll(Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        return builder;
    }

    private static String outputOf(ProcessBuilder jar) throws IOException, InterruptedException {
        Process process = jar.start();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertEquals(0, process.waitFor());
        return out;
    }
}

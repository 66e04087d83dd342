package lineardom.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Runs and times commands for the benchmark. It times whole processes, start-up included, as a user would. */
public final class Processes {
    public static final String JAR = "target/lineardom.jar";

    private Processes() {}

    /** What a run printed, and how long it took. */
    public record Timed(List<String> lines, double seconds) {}

    /** Runs the built jar once. */
    public static Timed lineardom(Object... args) {
        return run(
                java(Stream.concat(Stream.of("-jar", JAR), Arrays.stream(args)).toArray()));
    }

    /** Times another engine's command, in the folder of its executable, where such engines look for their data. */
    public static double inItsOwnFolder(String command) {
        return seconds(List.of("sh", "-c", "cd \"$(dirname \"$0\")\" && exec " + command, command.split(" ")[0]), 0);
    }

    public static Timed run(List<String> command) {
        try {
            long start = System.nanoTime();
            Process process = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            List<String> lines = process.inputReader(UTF_8).lines().toList();
            if (process.waitFor() != 0) {
                throw new IllegalStateException("failed: " + command);
            }
            return new Timed(lines, secondsSince(start));
        } catch (IOException | InterruptedException failure) {
            throw new IllegalStateException(failure);
        }
    }

    /** Returns the command line that starts the current Java runtime with these arguments. */
    public static List<String> java(Object... args) {
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        return Stream.concat(Stream.of(java), Arrays.stream(args))
                .map(String::valueOf)
                .toList();
    }

    /** Runs the command and the baseline in turn, so that both meet the same load, and prints their median times. */
    public static void compare(
            String what, List<String> command, String baselineName, List<String> baseline, int runs) {
        compare(what, command, baselineName, baseline, runs, 0);
    }

    static void compare(
            String what, List<String> command, String baselineName, List<String> baseline, int runs, int exitCode) {
        double[] ours = new double[runs];
        double[] theirs = new double[runs];
        for (int i = 0; i < runs; i++) {
            ours[i] = seconds(command, exitCode);
            theirs[i] = seconds(baseline, exitCode);
        }
        System.out.printf(
                "%s: %.3f s; %s: %.3f s; ratio %.2f%n",
                what, median(ours), baselineName, median(theirs), median(ours) / median(theirs));
    }

    /**
     * Times a command, whose output is read through a pipe and dropped. Any exit code but the given one is an error.
     */
    static double seconds(List<String> command, int exitCode) {
        try {
            long start = System.nanoTime();
            List<Process> pipeline = ProcessBuilder.startPipeline(List.of(
                    new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD),
                    new ProcessBuilder("cat").redirectOutput(ProcessBuilder.Redirect.DISCARD)));
            pipeline.get(1).waitFor();
            if (pipeline.get(0).waitFor() != exitCode) {
                throw new IllegalStateException("failed: " + command);
            }
            return secondsSince(start);
        } catch (IOException | InterruptedException failure) {
            throw new IllegalStateException(failure);
        }
    }

    public static void deleteAll(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }

    public static double secondsSince(long nanoTime) {
        return (System.nanoTime() - nanoTime) / 1e9;
    }

    private static double median(double[] times) {
        return Arrays.stream(times).sorted().toArray()[times.length / 2];
    }
}

package lineardom.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import lineardom.console.Palette;
import lineardom.console.Show;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Reading;
import lineardom.domination.rules.Referee;
import lineardom.domination.rules.Rules;
import lineardom.domination.text.MoveFile;
import lineardom.domination.text.Transcript;
import lineardom.io.Output;

/**
 * Times the {@code grade} command on a whole class and on one output. Each made-up student follows a random {@link
 * Reading} (one choice for every rule setting), so the grader has to search for the settings that explain their output.
 */
final class GradeBenchmark {
    private static final int FILES = 5;
    private static final int READINGS = 60;

    private GradeBenchmark() {}

    static void run(Path scratch, Path earlier) throws IOException {
        Path moves = Files.createDirectory(scratch.resolve("moves"));
        List<List<String>> outputs = writeMoves(moves);
        Path classZip = writeClassZip(scratch, 300, outputs);
        List<String> few = grade(Processes.JAR, moves, classZip);
        List<String> many = grade(Processes.JAR, moves, writeClassZip(scratch, 3000, outputs));
        // The last two arguments are the number of runs and the exit code, which is 1 because students fail.
        Processes.compare("a zipped download of 300", few, "the earlier jar", grade(earlier, moves, classZip), 5, 1);
        Processes.compare("a zipped download of 3,000", many, "300", few, 3, 1);
        Processes.compare(
                "one passing output",
                Processes.java("-jar", Processes.JAR, "grade", "testdata/1.txt", "expected-output/1.txt"),
                "--show final 1.txt",
                Processes.java("-jar", Processes.JAR, "--show", "final", "testdata/1.txt"),
                31);
        LargeOutputBenchmark.run(scratch);
    }

    static List<String> grade(Object jar, Path moves, Path output) {
        return Processes.java("-Xmx256m", "-jar", jar, "grade", moves, output);
    }

    /** Writes the move files, and returns the output of each under each of several interpretations of the rules. */
    static List<List<String>> writeMoves(Path moves) throws IOException {
        Random random = new Random(1);
        List<Reading> all = Reading.all();
        List<Reading> readings =
                random.ints(READINGS, 0, all.size()).mapToObj(all::get).toList();
        List<List<String>> outputs = new ArrayList<>();
        for (int file = 1; file <= FILES; file++) {
            int size = 3 + 2 * file;
            int window = file % 3;
            List<Play> plays = randomPlays(size, 5 + 5 * file, random);
            Files.writeString(moves.resolve(file + ".txt"), MoveFile.write(Rules.of(size, window), plays));
            outputs.add(readings.stream()
                    .map(reading -> outputOf(new Rules(size, window, reading), plays))
                    .toList());
        }
        return outputs;
    }

    static List<Play> randomPlays(int size, int count, Random random) {
        return Stream.generate(() -> random.ints(4, 1, size + 1).toArray())
                .limit(count)
                .<Play>map(ends -> new Line(ends[0], ends[1], ends[2], ends[3]))
                .toList();
    }

    /** Writes a class's submissions as Canvas exports them: one zip that holds each student's zip. */
    private static Path writeClassZip(Path scratch, int students, List<List<String>> outputs) throws IOException {
        Path classZip = scratch.resolve(students + ".zip");
        try (ZipOutputStream all = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(classZip)))) {
            for (int student = 0; student < students; student++) {
                all.putNextEntry(
                        new ZipEntry("student%d_%d_%d_program2.zip".formatted(student, student, 9000 + student)));
                ZipOutputStream own = new ZipOutputStream(all);
                for (int file = 0; file < FILES; file++) {
                    own.putNextEntry(new ZipEntry(nameOf(file)));
                    own.write(outputs.get(file).get(student % READINGS).getBytes(UTF_8));
                }
                own.finish();
            }
        }
        return classZip;
    }

    private static String nameOf(int file) {
        return "output" + (file + 1) + ".txt";
    }

    /** Returns what a program that follows these rules would print for the plays. */
    static String outputOf(Rules rules, List<Play> plays) {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        Output out = new Output(text, "output");
        Transcript transcript = new Transcript(out, Show.ALL, rules, Palette.PLAIN);
        Referee referee = new Referee(rules);
        transcript.open();
        plays.stream()
                .takeWhile(play -> !referee.isOver())
                .forEach(play -> transcript.add(referee.play(play), referee.scorer()));
        out.flush();
        return text.toString(UTF_8);
    }
}

package lineardom.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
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

/** A class beside one student. Every student follows some other reading, so the search for one is always made. */
final class GradeBenchmark {
    private static final int FILES = 5;
    private static final int READINGS = 60;

    private GradeBenchmark() {}

    static void run(Path scratch) throws IOException {
        Random random = new Random(1);
        Path moves = Files.createDirectory(scratch.resolve("moves"));
        List<Reading> all = Reading.all();
        List<Reading> readings =
                random.ints(READINGS, 0, all.size()).mapToObj(all::get).toList();
        for (int file = 1; file <= FILES; file++) {
            int size = 3 + 2 * file;
            List<Play> plays = Stream.generate(() -> random.ints(4, 1, size + 1).toArray())
                    .limit(5 + 5 * file)
                    .<Play>map(ends -> new Line(ends[0], ends[1], ends[2], ends[3]))
                    .toList();
            Files.writeString(moves.resolve(file + ".txt"), MoveFile.write(Rules.of(size, file % 3), plays));
            int window = file % 3;
            List<String> outputs = readings.stream()
                    .map(reading -> outputOf(new Rules(size, window, reading), plays))
                    .toList();
            for (int students : new int[] {1, 300, 3000}) {
                for (int student = 0; student < students; student++) {
                    Path folder = Files.createDirectories(scratch.resolve("class" + students + "/" + student));
                    Files.writeString(folder.resolve("output" + file + ".txt"), outputs.get(student % READINGS));
                }
            }
        }
        Function<String, List<String>> grade =
                name -> Processes.java("-Xmx256m", "-jar", Processes.JAR, "grade", moves, scratch.resolve(name));
        Processes.compare("grade 300 students", grade.apply("class300"), "one", grade.apply("class1/0"), 5, 1);
        Processes.compare("grade 3,000 students", grade.apply("class3000"), "300", grade.apply("class300"), 3, 1);
    }

    private static String outputOf(Rules rules, List<Play> plays) {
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

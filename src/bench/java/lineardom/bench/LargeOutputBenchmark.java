package lineardom.bench;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Reading;
import lineardom.domination.rules.Referee;
import lineardom.domination.rules.Rules;
import lineardom.domination.text.MoveFile;

/**
 * Times the {@code grade} command on one student's very large output, to show that the time grows at most linearly
 * whatever the output holds. It compares many games in one file with a tenth as many, and binary junk with plain text.
 */
final class LargeOutputBenchmark {
    private static final int RUNS = 3;
    private static final int COURSE_FILES = 5;
    private static final int COURSE_FILES_HANDED_IN = 3;
    private static final int OUTPUT_BYTES = 20_000_000;
    private static final int TEXT_BYTES_BEFORE_JUNK = 1024;

    private LargeOutputBenchmark() {}

    private record Game(Rules rules, List<Play> plays) {
        static Game random(Random random) {
            int size = 6 + 2 * random.nextInt(3);
            Rules rules = Rules.of(size, random.nextInt(3));
            Referee referee = new Referee(rules);
            List<Play> plays = new ArrayList<>();
            // Plays after the end are dropped, since the program would warn of them.
            for (Play play : GradeBenchmark.randomPlays(size, 10, random)) {
                if (!referee.isOver()) {
                    referee.play(play);
                    plays.add(play);
                }
            }
            return new Game(rules, plays);
        }

        String output(Reading reading) {
            return GradeBenchmark.outputOf(new Rules(rules.size(), rules.window(), reading), plays);
        }
    }

    static void run(Path scratch) throws IOException {
        List<Game> course = randomGames(COURSE_FILES, new Random(1));
        Path moves = writeMoves(scratch.resolve("course"), course);
        Processes.compare(
                "2,000 games in one file",
                grade(moves, manyGames(scratch, course, 2000)),
                "200",
                grade(moves, manyGames(scratch, course, 200)),
                RUNS,
                1);
        byte[] text = ordinaryText();
        Processes.compare(
                "20 MB of binary junk",
                grade(moves, writeOutput(scratch.resolve("junk"), junkAfterStartOf(text))),
                "20 MB of text",
                grade(moves, writeOutput(scratch.resolve("text"), text)),
                RUNS,
                1);
        Processes.compare(
                "800 move files with their transcripts in one file",
                gradeTranscripts(scratch, 800),
                "80",
                gradeTranscripts(scratch, 80),
                RUNS);
    }

    /**
     * Writes one output with some of the course's games among many others. A third of the games follow a random
     * interpretation of the rules.
     */
    private static Path manyGames(Path scratch, List<Game> course, int count) throws IOException {
        Random random = new Random(2);
        List<Reading> readings = Reading.all();
        List<Game> games = new ArrayList<>(course.subList(0, COURSE_FILES_HANDED_IN));
        games.addAll(randomGames(count - games.size(), random));
        List<String> outputs = new ArrayList<>();
        for (Game game : games) {
            boolean followsAnother = outputs.size() % 3 == 0;
            outputs.add(game.output(followsAnother ? readings.get(random.nextInt(readings.size())) : Reading.DEFAULT));
        }
        Collections.shuffle(outputs, random);
        return Files.writeString(scratch.resolve("games" + count + ".txt"), String.join("\n", outputs));
    }

    /** Returns the command that grades this program's own output for the given number of move files. */
    private static List<String> gradeTranscripts(Path scratch, int count) throws IOException {
        Path moves = writeMoves(scratch.resolve("moves" + count), randomGames(count, new Random(3)));
        return grade(
                moves,
                Files.write(
                        scratch.resolve("all" + count + ".txt"),
                        Processes.lineardom(moves).lines()));
    }

    private static byte[] ordinaryText() {
        Random random = new Random(4);
        StringBuilder text = new StringBuilder();
        while (text.length() < OUTPUT_BYTES) {
            text.append("Checking the line from row %d to row %d against the earlier plays\n"
                    .formatted(random.nextInt(100), random.nextInt(100)));
        }
        return text.substring(0, OUTPUT_BYTES).getBytes(US_ASCII);
    }

    /** The junk starts as text does, so that it is parsed and not set aside as a binary file. */
    private static byte[] junkAfterStartOf(byte[] text) {
        byte[] junk = new byte[text.length];
        new Random(5).nextBytes(junk);
        System.arraycopy(text, 0, junk, 0, TEXT_BYTES_BEFORE_JUNK);
        return junk;
    }

    private static List<Game> randomGames(int count, Random random) {
        return Stream.generate(() -> Game.random(random)).limit(count).toList();
    }

    private static Path writeMoves(Path folder, List<Game> games) throws IOException {
        Files.createDirectory(folder);
        for (int at = 0; at < games.size(); at++) {
            Game game = games.get(at);
            Files.writeString(folder.resolve(at + 1 + ".txt"), MoveFile.write(game.rules(), game.plays()));
        }
        return folder;
    }

    private static Path writeOutput(Path student, byte[] content) throws IOException {
        Files.write(Files.createDirectory(student).resolve("output1.txt"), content);
        return student;
    }

    private static List<String> grade(Path moves, Path output) {
        return GradeBenchmark.grade(Processes.JAR, moves, output);
    }
}

package lineardom.domination.grading;

import static java.util.stream.Collectors.joining;
import static lineardom.domination.grading.OutputStyle.pick;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import lineardom.Run;
import lineardom.domination.grading.MadeUpStudent.Game;
import lineardom.domination.rules.Reading;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A damaged output may be left to the grader, but must never get a wrong mark. For a longer run, give
 * {@code -Doutputs=20000} and another {@code -Dseed}.
 */
class DamagedOutputsTest {
    private static final long SEED = Long.getLong("seed", 1);
    private static final int OUTPUTS = Integer.getInteger("outputs", 600);
    private static final List<Reading> READINGS = Reading.all();

    private final Random random = new Random(SEED);

    @TempDir
    Path folder;

    private enum Result {
        RIGHT_PASSED,
        WRONG_FAILED,
        LEFT,
        WRONG_MARK
    }

    private record Output(Damage damage, boolean isRight, Game game, String text) {}

    private record Graded(Output output, String verdict) {
        /** MISSING is a wrong mark for a wrong output too, since the game is there. */
        Result result() {
            return switch (verdict) {
                case "AMBIGUOUS", "UNREAD" -> Result.LEFT;
                case "PASS" -> output.isRight() ? Result.RIGHT_PASSED : Result.WRONG_MARK;
                case "FAIL" -> output.isRight() ? Result.WRONG_MARK : Result.WRONG_FAILED;
                default -> Result.WRONG_MARK;
            };
        }

        @Override
        public String toString() {
            return "%n=== %s: a %s output is %s. Its move file:%n%s--- and the output:%n%s"
                    .formatted(
                            output.damage(),
                            output.isRight() ? "right" : "wrong",
                            verdict,
                            output.game().text(),
                            output.text());
        }
    }

    @Test
    void aDamagedOutputNeverGetsAWrongMark() throws IOException {
        List<Graded> graded = new ArrayList<>();

        while (graded.size() < OUTPUTS) {
            Game game = Game.random("1", 3 + random.nextInt(10), random);
            graded.addAll(gradeAsClass(game, outputsOf(game), folder.resolve("course" + graded.size())));
        }

        printCounts(graded);
        List<Graded> wrongMarks =
                graded.stream().filter(one -> one.result() == Result.WRONG_MARK).toList();
        assertTrue(
                wrongMarks.isEmpty(),
                () -> wrongMarks.size() + " wrong marks with seed " + SEED + firstFew(wrongMarks));
        // Without this, a grader that leaves every output to a person would pass the test.
        List<Graded> plainButLeft = graded.stream()
                .filter(one -> one.output().damage() == Damage.NONE && one.result() == Result.LEFT)
                .toList();
        assertTrue(plainButLeft.isEmpty(), () -> "undamaged outputs got no mark" + firstFew(plainButLeft));
    }

    @Test
    void gamesOfManySizesInOneFileNeverGetAWrongMark() throws IOException {
        Map<String, Output> outputs = new HashMap<>();
        List<String> texts = new ArrayList<>();
        for (int size = 3; size <= 20; size++) {
            Game game = Game.random("size" + size, size, random);
            boolean isRight = random.nextBoolean();
            List<String> boards = isRight ? game.distinct(Program.RIGHT) : wrongRun(game, false);
            String text = boards.stream()
                    .map(board -> OutputStyle.PLAIN.print(board) + "\n")
                    .collect(joining());
            Run.write(folder.resolve("moves/" + game.stem() + ".txt"), game.text());
            outputs.put(game.stem() + ".txt", new Output(Damage.AMONG_OTHER_SIZES, isRight, game, text));
            texts.add(text);
        }
        Collections.shuffle(texts, random);
        Run.write(folder.resolve("student/all.txt"), String.join("", texts));

        List<Course.Row> rows = grade(folder.resolve("moves"), folder.resolve("student"));

        assertEquals(outputs.size(), rows.size());
        for (Course.Row row : rows) {
            Graded graded = new Graded(outputs.get(row.get("file")), row.get("verdict"));
            assertTrue(graded.result() != Result.WRONG_MARK, graded::toString);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {9, 1, 3})
    void theRefereesTranscriptsPassWhenTheyShareAFile(int seed) throws IOException {
        Path moves = folder.resolve("t");
        assertEquals(0, Run.of("generate", moves, "--seed", seed).exit());

        List<Course.Row> rows =
                grade(moves, Run.write(folder.resolve("all.txt"), Run.of(moves).out()));

        try (Stream<Path> files = Files.list(moves)) {
            assertEquals(
                    files.map(file -> file.getFileName() + " PASS").sorted().toList(),
                    rows.stream()
                            .map(row -> row.get("file") + " " + row.get("verdict"))
                            .sorted()
                            .toList());
        }
    }

    /** Gives a right and a wrong program's output under each kind of damage. */
    private List<Output> outputsOf(Game game) {
        List<Output> outputs = new ArrayList<>();
        for (Damage damage : Damage.values()) {
            outputs.add(new Output(damage, false, game, damage.print(sample(game, false))));
            if (damage.effect() != Damage.Effect.DEBATABLE) {
                boolean staysRight = damage.effect() == Damage.Effect.HARMLESS;
                outputs.add(new Output(damage, staysRight, game, damage.print(sample(game, true))));
            }
        }
        return outputs;
    }

    private Damage.Sample sample(Game game, boolean isRight) {
        boolean bottomUp = random.nextInt(6) == 0;
        boolean oFirst = random.nextInt(6) == 0;
        boolean finalOnly = random.nextInt(4) == 0;
        List<String> right = varied(game.distinct(Program.RIGHT), bottomUp, oFirst);
        List<String> wrong = varied(wrongRun(game, finalOnly), bottomUp, oFirst);
        List<String> own = isRight ? right : wrong;
        String heading = pick(List.of("\n", "Board:\n", "\n----- Next turn -----\n"), random);
        return new Damage.Sample(game.size(), finalOnly ? lastOf(own) : own, right, wrong, bottomUp, heading, random);
    }

    /** Gives boards that are wrong alone, and still wrong when they come before or after the right ones. */
    private List<String> wrongRun(Game game, boolean finalBoardMustDiffer) {
        List<String> right = game.distinct(Program.RIGHT);
        return Stream.generate(() -> game.distinct(randomProgram()))
                .filter(boards -> !boards.isEmpty() && isWrong(boards, right))
                .filter(boards -> !finalBoardMustDiffer || isWrong(lastOf(boards), right))
                .filter(boards -> isWrong(joined(boards, right), right) && isWrong(joined(right, boards), right))
                .findFirst()
                .orElseThrow();
    }

    private Program randomProgram() {
        return random.nextInt(3) == 0
                ? new Program(pick(READINGS, random), Program.Bug.NONE, 0)
                : new Program(Reading.DEFAULT, pick(List.of(Program.Bug.values()), random), 1 + random.nextInt(6));
    }

    /** Row 1 at the bottom, O moving first, repeated boards and only the final board are no errors. */
    private static boolean isWrong(List<String> boards, List<String> right) {
        return Stream.of(false, true)
                .flatMap(bottomUp ->
                        Stream.of(false, true).map(oFirst -> varied(Program.withoutRepeats(boards), bottomUp, oFirst)))
                .noneMatch(read -> read.equals(right) || read.equals(lastOf(right)));
    }

    private static List<String> varied(List<String> boards, boolean bottomUp, boolean oFirst) {
        return boards.stream()
                .map(board -> bottomUp ? upsideDown(board) : board)
                .map(board -> oFirst ? board.replace('X', 'x').replace('O', 'X').replace('x', 'O') : board)
                .toList();
    }

    private static String upsideDown(String board) {
        int size = (int) Math.sqrt(board.length());
        StringBuilder rows = new StringBuilder();
        for (int end = board.length(); end > 0; end -= size) {
            rows.append(board, end - size, end);
        }
        return rows.toString();
    }

    private static List<String> lastOf(List<String> boards) {
        return boards.subList(boards.size() - 1, boards.size());
    }

    private static List<String> joined(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    private static List<Graded> gradeAsClass(Game game, List<Output> outputs, Path course) throws IOException {
        Map<String, Output> byStudent = new HashMap<>();
        for (Output output : outputs) {
            String student = "student" + (1000 + byStudent.size());
            byStudent.put(student, output);
            Run.write(course.resolve("class/" + student + "/output1.txt"), output.text());
        }
        List<Course.Row> rows = grade(Run.write(course.resolve("moves/1.txt"), game.text()), course.resolve("class"));
        assertEquals(
                byStudent.keySet().stream().sorted().toList(),
                rows.stream().map(row -> row.get("student")).sorted().toList());
        return rows.stream()
                .map(row -> new Graded(byStudent.get(row.get("student")), row.get("verdict")))
                .toList();
    }

    private static List<Course.Row> grade(Path moves, Path output) throws IOException {
        Path csv = output.resolveSibling("grades.csv");
        Run run = Run.of("grade", moves, output, "--csv", csv);
        assertTrue(Files.exists(csv), run::err);
        return Course.rowsOf(csv);
    }

    private static void printCounts(List<Graded> graded) {
        String format = "%-28s %12s %12s %6s %11s%n";
        System.out.printf(format, "damage, with seed " + SEED, "right passed", "wrong failed", "left", "wrong marks");
        for (Damage damage : Damage.values()) {
            List<Result> results = graded.stream()
                    .filter(one -> one.output().damage() == damage)
                    .map(Graded::result)
                    .toList();
            Stream<Integer> counts = Stream.of(Result.values()).map(result -> Collections.frequency(results, result));
            System.out.printf(format, Stream.concat(Stream.of(damage), counts).toArray());
        }
    }

    private static String firstFew(List<Graded> graded) {
        return graded.stream().limit(4).map(Graded::toString).collect(joining());
    }
}

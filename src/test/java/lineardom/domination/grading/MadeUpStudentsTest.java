package lineardom.domination.grading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lineardom.Run;
import lineardom.domination.Readings;
import lineardom.domination.generating.TestFile;
import lineardom.domination.grading.expected.Grid;
import lineardom.domination.grading.expected.KnownGames;
import lineardom.domination.grading.expected.TestCase;
import lineardom.domination.grading.match.GameMatcher;
import lineardom.domination.grading.source.Outputs;
import lineardom.domination.grading.source.SavedFiles;
import lineardom.domination.grading.verdict.Acceptance;
import lineardom.domination.grading.verdict.Cause;
import lineardom.domination.grading.verdict.TestEvaluator;
import lineardom.domination.grading.verdict.TestResult;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Reading;
import lineardom.domination.rules.Referee;
import lineardom.domination.rules.Rules;
import lineardom.domination.rules.Setting;
import lineardom.domination.text.MoveFile;
import lineardom.io.TextFiles;
import lineardom.io.TextLines;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MadeUpStudentsTest {
    @TempDir
    Path folder;

    @Test
    void aReadingOrABugInAnyLayoutIsTracedToItsFirstWrongPlay() {
        Random random = new Random(1);
        Map<String, Integer> causes = new TreeMap<>();

        for (int round = 0; round < 1500; round++) {
            int size = 6 + random.nextInt(6);
            int window = random.nextInt(3);
            List<Play> plays = randomPlays(size, random);
            Program student = random.nextBoolean()
                    ? new Program(Readings.numbered(round, size, window).reading(), Program.Bug.NONE, 0)
                    : new Program(Reading.DEFAULT, Program.Bug.values()[random.nextInt(6)], 2 + random.nextInt(6));
            List<String> boards = student.boards(size, window, plays);
            if (Program.withoutRepeats(boards).size() < 2) {
                continue;
            }
            List<String> printed = new ArrayList<>(random.nextBoolean() ? boards : Program.withoutRepeats(boards));
            printed.addAll(0, Collections.nCopies(random.nextInt(2), ".".repeat(size * size)));
            printed.addAll(Collections.nCopies(random.nextInt(2), boards.get(boards.size() - 1)));
            OutputStyle outputStyle = OutputStyle.random(size, random);
            String between = OutputStyle.pick(
                    List.of("", "\n", "Board:\n", "\nPlayer X plays...\n", "----- Next turn -----\n", "X: 3  O: 4\n\n"),
                    random);
            String text = outputStyle.finished(printed.stream()
                    .map(board -> between + outputStyle.print(board))
                    .collect(joining()));

            TestCase test = new TestCase("game", Rules.of(size, window), plays);
            Outputs outputs = SavedFiles.ofStream(
                    new ByteArrayInputStream(text.getBytes(UTF_8)), "output", new KnownGames(List.of(test)));
            TestResult testResult = new TestEvaluator(outputs, GameMatcher.match(outputs), Acceptance.NONE)
                    .testResults()
                    .get(0);
            String found = testResult.passed()
                    ? "right"
                    : testResult.play() + " "
                            + testResult
                                    .cause()
                                    .map(Cause::words)
                                    .orElse(testResult.detail().get(0));
            String expected = firstMistake(Program.RIGHT.boards(size, window, plays), boards);
            assertTrue(
                    found.matches(expected), () -> found + " for " + expected + ": " + student + plays + outputStyle);
            causes.merge(found.replaceFirst("\\d+ ", ""), 1, Integer::sum);
        }

        assertEquals(6, causes.size(), causes::toString);
    }

    @Test
    void studentsGradedOnGeneratedFilesAreEachGivenAReadingThatReproducesThem() throws IOException {
        Path tests = folder.resolve("tests");
        Run.of("generate", tests, "--seed", 5);
        Random random = new Random(2);
        for (int student = 0; student < 40; student++) {
            for (Path test : TextFiles.inFolder(tests)) {
                List<String> boards =
                        boardsOf(test, Readings.numbered(student, 1, 0).reading());
                Run.write(
                        folder.resolve("class/" + student + "/" + test.getFileName() + ".out"),
                        boards.stream()
                                .skip(random.nextBoolean() ? 0 : boards.size() - 1)
                                .map(OutputStyle.PLAIN::print)
                                .collect(joining("Next\n")));
            }
        }

        Run.of("grade", tests, folder.resolve("class"), "--csv", folder.resolve("grades.csv"));

        List<String[]> failed = Files.readAllLines(folder.resolve("grades.csv")).stream()
                .map(row -> row.split(",", -1))
                .filter(row -> "FAIL".equals(row[2]))
                .toList();
        assertEquals(39, failed.stream().map(row -> row[0]).distinct().count());
        for (String[] row : failed) {
            Reading named = MoveFile.read(TextFiles.of("1 0 " + row[6], "reading"))
                    .rules()
                    .reading();
            List<String> own = boardsOf(
                    tests.resolve(row[1]),
                    Readings.numbered(Integer.parseInt(row[0]), 1, 0).reading());
            List<String> reproduced = boardsOf(tests.resolve(row[1]), named);
            assertEquals(own.get(own.size() - 1), reproduced.get(reproduced.size() - 1));
            assertTrue(row[3].isEmpty() || Program.withoutRepeats(own).equals(Program.withoutRepeats(reproduced)));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = 1)
    void generatedFilesHaveEveryReasonAndEndingAndShowEachChangeOnAFinalBoard(int number) {
        Rules course = Readings.numbered(number, 1, 0);
        List<MoveFile> files = TestFile.setFor(course.reading(), new Random(number), () -> {}).stream()
                .map(file -> MoveFile.read(TextFiles.of(file.text(), "test")))
                .toList();
        Set<Object> seen = new HashSet<>();
        for (MoveFile file : files) {
            Referee referee =
                    new Referee(new Rules(file.rules().size(), file.rules().window(), course.reading()));
            file.plays().stream()
                    .takeWhile(play -> !referee.isOver())
                    .forEach(play -> seen.add(referee.play(play).outcome().getClass()));
            seen.add(referee.ending());
        }

        int reasons = 3
                + (course.ban() == Rules.Ban.ROWS_AND_COLUMNS ? 1 : 0)
                + (course.needsEmptyEnds() ? 1 : 0)
                + (course.barsMidpoints() ? 1 : 0);
        assertEquals(1 + reasons + (course.endsOnAFullBoard() ? 3 : 1), seen.size(), seen::toString);
        assertTrue(files.size() <= 12);
        for (Setting setting : Setting.values()) {
            boolean canMatter = switch (setting) {
                case TIES -> course.stroke() == Rules.Stroke.NEAREST;
                case ORDER -> course.endOn() == Rules.EndOn.ANGLE || course.endOn() == Rules.EndOn.EACH_ANGLE;
                default -> true;
            };
            for (Enum<?> choice : setting.choices()) {
                Reading changed = course.reading().with(choice);
                assertEquals(
                        canMatter && !changed.equals(course.reading()),
                        !finalBoards(files, changed).equals(finalBoards(files, course.reading())),
                        choice::toString);
            }
        }
    }

    private static List<Grid> finalBoards(List<MoveFile> files, Reading reading) {
        return files.stream()
                .map(file -> Grid.of(Referee.after(
                                new Rules(file.rules().size(), file.rules().window(), reading), file.plays())
                        .board()))
                .toList();
    }

    private static List<String> boardsOf(Path test, Reading reading) {
        try (TextLines lines = TextFiles.open(test)) {
            MoveFile file = MoveFile.read(lines);
            return new Program(reading, Program.Bug.NONE, 0)
                    .boards(file.rules().size(), file.rules().window(), file.plays());
        }
    }

    /** From the boards after every play, which no output gives away. A pattern, since silence can mean two things. */
    private static String firstMistake(List<String> right, List<String> own) {
        for (int i = 0; i < Math.max(right.size(), own.size()); i++) {
            String board = own.get(Math.min(i, own.size() - 1));
            if (board.equals(right.get(Math.min(i, right.size() - 1)))) {
                continue;
            }
            String cause = "drew other cells";
            if (i >= right.size()) {
                cause = "played on";
            } else if (i > 0 && right.get(i).equals(right.get(i - 1))) {
                cause = "accepted an invalid play";
            } else if (i > 0 && board.equals(right.get(i - 1))) {
                cause = board.equals(own.get(own.size() - 1))
                        ? "(rejected a valid play|stopped early)"
                        : "rejected a valid play";
            }
            return i + 1 + " " + cause;
        }
        return "right";
    }

    private static boolean areNearlyOneLine(Line one, Line other) {
        return Stream.of(other, other.reversed())
                .anyMatch(line -> IntStream.of(
                                line.startRow() - one.startRow(),
                                line.startColumn() - one.startColumn(),
                                line.endRow() - one.endRow(),
                                line.endColumn() - one.endColumn())
                        .allMatch(apart -> Math.abs(apart) <= 1));
    }

    /** Many are level, and so parallel. None nearly repeats another, since no board can tell such plays apart. */
    private static List<Play> randomPlays(int size, Random random) {
        List<Play> plays = new ArrayList<>();
        while (plays.size() < 10) {
            int[] ends = random.ints(4, 1, size + 1).toArray();
            Line line = new Line(ends[0], ends[1], random.nextInt(5) == 0 ? ends[0] : ends[2], ends[3]);
            if (Math.abs(line.endRow() - ends[0]) + Math.abs(ends[3] - ends[1]) > 3
                    && plays.stream().noneMatch(play -> areNearlyOneLine(line, (Line) play))) {
                plays.add(line);
            }
        }
        return plays;
    }
}

package lineardom.domination.grading;

import static lineardom.domination.grading.OutputStyle.pick;
import static lineardom.domination.grading.Packing.bytes;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lineardom.Run;
import lineardom.domination.Readings;
import lineardom.domination.grading.expected.TestCase;
import lineardom.domination.grading.verdict.Verdict;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Reading;
import lineardom.domination.rules.Rules;
import lineardom.domination.text.MoveFile;

/** A student with a program, a way of printing and habits of naming, and the verdicts that they deserve. */
final class MadeUpStudent {
    private static final String CRASH =
            "Exception in thread \"main\" java.lang.NullPointerException\n\tat A.b(A.java:7)\n";

    /** Each takes the move file's stem, its number, and a word that says nothing. */
    private static final List<String> NAMES = List.of(
            "output%2$d.txt",
            "%1$s_output.txt",
            "%1$s.out",
            "results/%1$s.txt",
            "test%2$d/output.txt",
            "Game %2$d Output.docx",
            "output%2$d-1.txt",
            "out%2$d (1).txt",
            "p2_output%2$d_v2.txt",
            "%3$s.txt",
            "program2_%3$s.txt");

    private static final List<String> WORDS = List.of("alpha", "beta", "gamma", "delta", "epsilon", "zeta", "eta");

    private final Random random;
    private final Program program;
    private final OutputStyle outputStyle;
    private final String heading;
    private final String score;
    private final boolean finalOnly;
    private final boolean printsRepeats;
    private final Map<String, byte[]> files = new LinkedHashMap<>();
    private final Map<String, Verdict> verdicts = new HashMap<>();

    /** A move file. */
    record Game(String stem, int size, int window, List<Play> plays) {
        static Game random(String stem, int size, Random random) {
            List<Play> plays =
                    new ArrayList<>(random.nextInt(3) == 0 ? List.of(new Line(1, 1, size, size)) : List.of());
            Stream.generate(() -> random.ints(4, 1, size + 1).toArray())
                    .limit(4 + random.nextInt(8))
                    .forEach(ends -> plays.add(new Line(ends[0], ends[1], ends[2], ends[3])));
            Game game = new Game(stem, size, random.nextInt(3), plays);
            return game.distinct(Program.RIGHT).size() > 1 ? game : random(stem, size, random);
        }

        TestCase test() {
            return new TestCase(stem + ".txt", Rules.of(size, window), plays);
        }

        String text() {
            return MoveFile.write(Rules.of(size, window), plays);
        }

        List<String> distinct(Program program) {
            return Program.withoutRepeats(program.boards(size, window, plays)).stream()
                    .filter(board -> !board.matches("\\.+"))
                    .toList();
        }
    }

    MadeUpStudent(List<Game> course, Random random) {
        this.random = random;
        this.program = switch (random.nextInt(4)) {
            case 0 -> new Program(Readings.numbered(random.nextInt(), 1, 0).reading(), Program.Bug.NONE, 0);
            case 1 -> new Program(Reading.DEFAULT, pick(List.of(Program.Bug.values()), random), 1 + random.nextInt(5));
            default -> Program.RIGHT;
        };
        this.outputStyle = OutputStyle.random(course.get(0).size(), random);
        this.heading = pick(
                List.of("", "\n", "Board:\n", "Turn %d\n", "----- Play %d: %s -----\n", "\nMove %d is %s\n"), random);
        this.score = pick(List.of("", "X: %d  O: %d\n", "Player 1 has %d, player 2 has %d\n\n"), random);
        this.finalOnly = random.nextInt(4) == 0;
        this.printsRepeats = random.nextBoolean();
        handIn(course);
    }

    Map<String, byte[]> files() {
        return files;
    }

    /** With a copy of the handout beside a wrong output it is FAIL, and the best that can be done is AMBIGUOUS. */
    Verdict deserves(String moveFile) {
        return verdicts.get(moveFile);
    }

    @Override
    public String toString() {
        return program.bug() + (finalOnly ? " final only " : " ") + outputStyle + " " + files.keySet();
    }

    private void handIn(List<Game> course) {
        String naming = pick(NAMES, random);
        boolean allInOne = random.nextInt(6) == 0;
        boolean handout = random.nextInt(40) == 0;
        Map<String, String> outputs = new LinkedHashMap<>();
        for (int at = 0; at < course.size(); at++) {
            Game game = course.get(at);
            boolean missing = !handout && random.nextInt(25) == 0;
            // A crash before any board, under a name that says nothing, is no game's output.
            boolean nameless = allInOne ? titleOf(game, naming).isBlank() : naming.contains("%3$s");
            boolean untold = nameless && !handout && outputOf(game).equals(CRASH);
            verdicts.put(
                    game.stem() + ".txt",
                    missing || untold ? Verdict.MISSING : isRight(game) ? Verdict.PASS : Verdict.FAIL);
            if (!missing) {
                String title = allInOne ? titleOf(game, naming) : "";
                outputs.put(naming.formatted(game.stem(), at + 1, WORDS.get(at)), title + outputOf(game));
            }
            if (handout) {
                files.put(
                        "handout/" + game.stem() + ".txt",
                        bytes(Run.typing(game.text(), "-").out()));
            }
            if (naming.hashCode() % 2 == 0) {
                files.put("inputs/" + game.stem() + ".txt", bytes(game.text()));
            }
        }
        String ownName = pick(List.of("mytest%d", "test%d", "custom_%d", "my tests/%d", "input%d"), random);
        boolean withMoves = random.nextInt(8) > 0 || !ownName.contains("test") && !ownName.contains("custom");
        for (int number = 1; number <= 2 && ownName.hashCode() % 7 != course.size(); number++) {
            String stem = ownName.formatted(ownName.startsWith("input") ? number + course.size() : number);
            int size = random.nextBoolean() ? pick(course, random).size() : 3 + random.nextInt(8);
            Game game = Game.random(stem.replace("my tests/", "mine"), size, random);
            if (course.stream().noneMatch(one -> one.stem().equals(stem))) {
                files.putAll(withMoves ? Map.of(stem + ".txt", bytes(game.text())) : Map.of());
                outputs.put(stem + "_output.txt", (allInOne ? titleOf(game, naming) : "") + outputOf(game));
            }
        }
        if (allInOne) {
            files.put("program2_output.txt", encoded("", String.join("", outputs.values())));
        } else {
            outputs.forEach((name, text) -> files.put(name, encoded(name, text)));
        }
        files.put("src/Main.java", bytes("/*\nX . .\n. X .\n. . X\n*/ class Main {}"));
        files.put(
                "Design Document.txt",
                bytes("For example:\n"
                        + OutputStyle.PLAIN.print(
                                course.get(0).distinct(Program.RIGHT).get(0))));
    }

    private static String titleOf(Game game, String naming) {
        return naming.length() % 2 == 0 ? "=== " + game.stem() + ".txt ===\n" : "\n";
    }

    /** By the rule that a grader is promised: the referee's boards, or its last alone, in any of the four ways. */
    private boolean isRight(Game game) {
        List<String> right = game.distinct(Program.RIGHT);
        List<String> own = game.distinct(program);
        if (own.isEmpty() || finalOnly && crashes(game)) {
            return false;
        }
        boolean one = finalOnly || own.size() == 1;
        return IntStream.range(0, 4)
                .mapToObj(way -> own.stream()
                        .map(board -> turned(board, game.size(), way))
                        .toList())
                .anyMatch(read ->
                        one ? read.get(read.size() - 1).equals(right.get(right.size() - 1)) : read.equals(right));
    }

    private static String turned(String board, int size, int way) {
        List<String> rows = new ArrayList<>(List.of(board.split("(?<=\\G.{" + size + "})")));
        Collections.reverse(way % 2 == 1 ? rows : new ArrayList<>());
        String cells = String.join("", rows);
        return way < 2 ? cells : cells.replace('X', 'x').replace('O', 'X').replace('x', 'O');
    }

    private boolean crashes(Game game) {
        return program.boards(game.size(), game.window(), game.plays()).size()
                        < Program.RIGHT
                                .boards(game.size(), game.window(), game.plays())
                                .size()
                && program.bug() == Program.Bug.CRASHES;
    }

    private String outputOf(Game game) {
        List<String> boards = program.boards(game.size(), game.window(), game.plays());
        StringBuilder text = new StringBuilder();
        for (int at = 0; at < boards.size(); at++) {
            String board = boards.get(at);
            boolean isNew = at == 0 || !board.equals(boards.get(at - 1));
            if (finalOnly ? at == boards.size() - 1 && !crashes(game) : isNew || printsRepeats) {
                text.append(heading.formatted(at + 1, game.plays().get(at)))
                        .append(outputStyle.print(board))
                        .append(score.formatted(count(board, 'X'), count(board, 'O')));
            }
        }
        return text + (crashes(game) ? CRASH : score.length() % 2 == 0 ? "" : "Game over\n");
    }

    private static long count(String board, char mark) {
        return board.chars().filter(cell -> cell == mark).count();
    }

    private byte[] encoded(String name, String text) {
        String finished = outputStyle.finished(text);
        if (name.endsWith(".docx")) {
            return Packing.docx(finished.replace('\0', '.').replaceAll("\033\\(B|[\033\017]|\\[m", ""));
        }
        return random.nextInt(8) == 0 ? finished.getBytes(StandardCharsets.UTF_16) : bytes(finished);
    }
}

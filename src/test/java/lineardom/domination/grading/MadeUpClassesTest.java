package lineardom.domination.grading;

import static lineardom.domination.grading.OutputStyle.pick;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import lineardom.Run;
import lineardom.domination.grading.verdict.Verdict;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whole classes, from the download to the gradebook. A long run takes {@code -Dclasses} and {@code -Dseed}. */
class MadeUpClassesTest {
    private static final int STUDENTS = 60;

    private final List<String> falsePasses = new ArrayList<>();
    private final List<String> falseFailures = new ArrayList<>();
    private final List<String> left = new ArrayList<>();
    private int rows;

    @TempDir
    Path folder;

    /** How a class comes to its grader. */
    private enum Site {
        CANVAS,
        MOODLE,
        FOLDERS
    }

    @Test
    void noWrongProgramPassesFewRightOnesFailAndLittleIsLeftToTheGrader() throws IOException {
        Random random = new Random(Integer.getInteger("seed", 1));
        int classes = Integer.getInteger("classes", 3);
        for (int number = 0; number < classes; number++) {
            grade(folder.resolve("course" + number), Site.values()[number % 3], random);
        }

        System.out.printf(
                "%d rows: %d false passes, %d false failures or MISSING, %d left to the grader%n",
                rows, falsePasses.size(), falseFailures.size(), left.size());
        assertEquals(List.of(), falsePasses);
        assertTrue(falseFailures.size() <= 0.005 * rows, () -> String.join("\n", falseFailures));
        assertTrue(left.size() <= 0.02 * rows, () -> String.join("\n", left));
    }

    private void grade(Path place, Site site, Random random) throws IOException {
        String stem = pick(List.of("", "game", "p2-", "moves_"), random);
        int size = 4 + random.nextInt(5);
        List<MadeUpStudent.Game> course = IntStream.rangeClosed(1, 3 + random.nextInt(2))
                .mapToObj(number -> MadeUpStudent.Game.random(stem + number, number < 4 ? size : 11, random))
                .toList();
        for (MadeUpStudent.Game game : course) {
            Run.write(place.resolve("moves/" + game.stem() + ".txt"), game.text());
        }
        Map<String, MadeUpStudent> students = new HashMap<>();
        Map<String, byte[]> download = new HashMap<>();
        for (int number = 0; number < STUDENTS; number++) {
            MadeUpStudent student = new MadeUpStudent(course, random);
            students.put("student" + number, student);
            pack(student.files(), site, number, random, download);
        }

        Run run = Run.of(
                "grade", place.resolve("moves"), lay(download, place, random), "--csv", place.resolve("all.csv"));

        assertEquals(1, run.exit(), run.err());
        List<String> table = Files.readAllLines(place.resolve("all.csv"));
        assertEquals(1 + STUDENTS * course.size(), table.size());
        for (String line : table.subList(1, table.size())) {
            String[] row = line.split(",");
            tally(
                    Verdict.valueOf(row[2]),
                    students.get(row[0]).deserves(row[1]),
                    place.getFileName() + " " + line + " " + students.get(row[0]));
        }
    }

    private void tally(Verdict given, Verdict deserved, String story) {
        rows++;
        if (given != deserved) {
            (given.isOpen() ? left : given == Verdict.PASS ? falsePasses : falseFailures).add(deserved + ": " + story);
        }
    }

    private static void pack(
            Map<String, byte[]> files, Site site, int number, Random random, Map<String, byte[]> download) {
        String name = "student" + number;
        Map<String, byte[]> handed = files;
        if (site == Site.CANVAS || random.nextInt(3) == 0) {
            Map<String, byte[]> wrapped = new HashMap<>();
            String wrapper = pick(List.of("", "Program2/"), random);
            files.forEach((path, content) -> wrapped.put(wrapper + path, content));
            handed = Map.of("program2.zip", Packing.zip(wrapped));
        }
        String start = switch (site) {
            case CANVAS -> name + (number % 9 == 0 ? "_LATE_" : "_") + (500 + number) + "_" + (9000 + number) + "_";
            case MOODLE -> name + "_" + (500 + number) + "_assignsubmission_file_/";
            case FOLDERS -> name + "/";
        };
        handed.forEach((path, content) -> download.put(
                site == Site.FOLDERS && "program2.zip".equals(path) ? name + ".zip" : start + path, content));
    }

    private static Path lay(Map<String, byte[]> download, Path place, Random random) throws IOException {
        if (random.nextBoolean()) {
            return Packing.write(place.resolve("submissions.zip"), Packing.zip(download));
        }
        for (Map.Entry<String, byte[]> file : download.entrySet()) {
            Packing.write(place.resolve("download/submissions/" + file.getKey()), file.getValue());
        }
        return place.resolve("download");
    }
}

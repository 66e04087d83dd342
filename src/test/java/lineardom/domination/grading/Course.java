package lineardom.domination.grading;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import lineardom.Run;

/** A course with two move files of one size, in a scratch folder, and what is handed in for it. */
final class Course {
    static final String MOVES_1 = "4 0\n1 1 4 4\n1 4 3 4\n4 1 4 3\n";
    static final String MOVES_2 = "4 0\n1 2 4 2\n2 1 2 4\n";

    static final String RIGHT_1 = """
            X . . .
            . X . .
            . . X .
            . . . X

            X . . O
            . X . O
            . . X O
            . . . X

            X . . O
            . X . O
            . . X O
            X X X X
            """;
    static final String RIGHT_2 = """
            . X . .
            . X . .
            . X . .
            . X . .

            . X . .
            O O O O
            . X . .
            . X . .
            """;

    /** It does not flip. */
    static final String WRONG_2 = RIGHT_2.replace("O O O O", "O X O O");

    static final String CRASH = "Exception in thread \"main\" java.lang.NullPointerException\n";

    private final Path folder;

    Course(Path folder) throws IOException {
        this.folder = folder;
        Run.write(moves().resolve("1.txt"), MOVES_1);
        Run.write(moves().resolve("2.txt"), MOVES_2);
    }

    Path moves() {
        return folder.resolve("moves");
    }

    Path handedIn() {
        return folder.resolve("in");
    }

    Course with(String path, String text) throws IOException {
        return with(path, Packing.bytes(text));
    }

    Course with(String path, byte[] content) throws IOException {
        Packing.write(handedIn().resolve(path), content);
        return this;
    }

    /** Both outputs, right, with their names after this. */
    Course withRight(String start) throws IOException {
        return with(start + "output1.txt", RIGHT_1).with(start + "output2.txt", RIGHT_2);
    }

    Run grade(Object... options) {
        return Run.of(Stream.concat(Stream.of("grade", moves(), handedIn()), Arrays.stream(options))
                .toArray());
    }

    /** These columns of the gradebook: a row's with a space between, and a comma between rows. */
    String rows(String... columns) throws IOException {
        Path csv = folder.resolve("all.csv");
        Files.deleteIfExists(csv);
        grade("--csv", csv);
        return rowsOf(csv).stream()
                .map(row -> Arrays.stream(columns)
                        .map(row::get)
                        .collect(joining(" "))
                        .strip())
                .collect(joining(", "));
    }

    /** A row of a CSV file, by its headings. */
    record Row(List<String> headings, List<String> cells) {
        String get(String heading) {
            return cells.get(headings.indexOf(heading));
        }
    }

    static List<Row> rowsOf(Path csv) throws IOException {
        List<List<String>> lines = Files.readString(csv)
                .replace("\uFEFF", "")
                .lines()
                .map(line -> Stream.of(line.split(",(?=([^\"]*\"[^\"]*\")*[^\"]*$)", -1))
                        .map(cell -> cell.replaceAll("^\"|\"$", ""))
                        .toList())
                .toList();
        return lines.stream().skip(1).map(cells -> new Row(lines.get(0), cells)).toList();
    }
}

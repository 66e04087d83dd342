package lineardom.powergrid;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import lineardom.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SetupErrorsTest {
    @TempDir
    Path folder;

    @Test
    void everyErrorOfAFileIsReportedInLineOrder() throws IOException {
        Run.write(folder.resolve("cities.txt"), """
                link Ayr, Atlantis, 4
                city Ayr, west
                city Oban, west, 1, far
                link Ayr, Oban, 3
                link Oban, Wick, free
                city Wick, north
                road Ayr, Wick, 9
                city Ayr, north
                """);

        assertEquals(
                List.of(
                        "cities.txt:1: unknown city \"Atlantis\"; a link joins two cities that have city lines",
                        "cities.txt:3: \"far\" is not a number",
                        "cities.txt:5: \"free\" is not a number",
                        "cities.txt:7: \"road\" is unknown; a line begins with city or link,"
                                + " or with # if it is a comment",
                        "cities.txt:8: the city Ayr is repeated"),
                errors());
    }

    @Test
    void theErrorsOfAllTheFilesAreReportedTogether() throws IOException {
        Run.write(folder.resolve("rules.txt"), "plants 7\nend 0\n");
        Run.write(folder.resolve("cities.txt"), "city Ayr\n");
        Run.write(folder.resolve("players.txt"), "computer Volt, hard, fast\nhuman Ada\n");

        assertEquals(
                List.of(
                        "players.txt:1: expected \"computer NAME, LEVEL\", but found 3 values",
                        "players.txt:2: the money line is missing",
                        "cities.txt:1: expected \"city NAME, REGION\", but found 1 value",
                        "rules.txt:1: plants must be from 1 to 6, not 7",
                        "rules.txt:2: end must be from 1 to 500, not 0"),
                errors());
    }

    @Test
    void eachPartThatIsCutOffFromTheLargestIsReported() throws IOException {
        Run.write(folder.resolve("cities.txt"), "city A, r\ncity B, r\ncity C, r\ncity D, r\nlink B, C, 1\n");

        assertEquals(
                List.of(
                        "cities.txt:1: the map is disconnected: no links lead from A to B",
                        "cities.txt:4: the map is disconnected: no links lead from D to B"),
                errors());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cities.txt  | city Chicago, midwest, | city Chicago midwest, | expected "city NAME, REGION, EAST, SOUTH"
            cities.txt  | city St. Louis         | citty St. Louis       | "citty" is unknown
            cities.txt  | city Chicago           | Chicago               | "chicago" is unknown
            plants.txt  | plant 13, none         | plant 13, wind        | the fuel must be
            market.txt  | prices oil             | prices oyl            | oyl
            market.txt  | tokens oil             | token oil             | "token" is unknown
            market.txt  | step 1                 | step 4                | step must be from 1 to 3
            players.txt | money 50               | mony 50               | "mony" is unknown
            """)
    void oneBadLineIsOneErrorHoweverManyLinesDependOnIt(String name, String good, String bad, String cause)
            throws IOException {
        Run.of("powergrid", "init", folder);
        Path file = folder.resolve(name);
        Files.writeString(file, Files.readString(file).replace(good, bad));

        Run.of("powergrid", "simulate", "--setup", folder).assertRefused(cause);
    }

    @Test
    void aRefusedPlantDoesNotHideAnUnknownOneWhoseNumberBeginsTheSame() throws IOException {
        Run.write(folder.resolve("plants.txt"), "plant 30, wind, 0, 1\ntop 3\nmarket 30\n");

        List<String> errors = errors();

        assertEquals(2, errors.size(), errors.toString());
        assertEquals("plants.txt:2: plant 3 is unknown", errors.get(1));
    }

    @Test
    void aFloodOfErrorsIsCutOffAfterTwenty() throws IOException {
        Run.write(folder.resolve("rules.txt"), "nonsense\n".repeat(50));

        List<String> errors = errors();

        assertEquals(21, errors.size());
        Run.assertContains("rules.txt:20: \"nonsense\" is unknown", errors.get(19));
        assertEquals("rules.txt: 30 more errors; only the first 20 are shown", errors.get(20));
    }

    /** The lines on standard error, each from its file's name on. */
    private List<String> errors() {
        Run run = Run.of("powergrid", "simulate", "--setup", folder);
        assertEquals(2, run.exit());
        assertEquals("", run.out());
        return run.err()
                .replace("lineardom: " + folder + File.separator, "")
                .lines()
                .toList();
    }
}

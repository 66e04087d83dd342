package lineardom.domination.generating;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import lineardom.Run;
import lineardom.domination.grading.expected.Grid;
import lineardom.domination.rules.Cell;
import lineardom.domination.rules.Reading;
import lineardom.domination.rules.Referee;
import lineardom.domination.rules.Rules;
import lineardom.domination.rules.Setting;
import lineardom.domination.text.Settings;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A long run takes {@code -Dseeds}, and {@code -Dseed} for the first. */
class GenerateTest {
    /** The slips that a file must catch if its list has these words. */
    private static final Map<String, Slip> CLAIMS = Map.of(
            "only because a row", Slip.NO_ROW_TEST,
            "only because a column", Slip.NO_COLUMN_TEST,
            "only because its angle", Slip.NO_ANGLE_TEST,
            "only because both ends", Slip.ALLOWS_ONE_CELL,
            "a flip", Slip.NEVER_FLIPS,
            "a play after the end", Slip.NEVER_ENDS);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "angle=perpendicular ban=cells end-on=invalid",
                "angle=perpendicular ban=cells ends=any against=tried window=last-k midpoint=barred"
            })
    void everySlipThatCanMatterChangesAFinalBoard(String words) {
        Set<String> settings = Set.of(words.split(" "));
        Reading course = Settings.read(Rules.of(1, 0), words).reading();
        List<String> anyGames = randomGames();
        List<Slip> slips = Arrays.stream(Slip.values())
                .filter(slip -> anyGames.stream().anyMatch(game -> catches(game, settings, slip)))
                .toList();
        List<String> missed = new ArrayList<>();

        for (int seed = 0; seed < Integer.getInteger("seeds", 2); seed++) {
            List<TestFile> files =
                    TestFile.setFor(course, new Random(7919L * (seed + Integer.getInteger("seed", 1))), () -> {});

            assertTrue(files.size() <= 12);
            files.forEach(file -> assertPlainAndTrue(file, settings));
            for (Slip slip : slips) {
                if (files.stream().noneMatch(file -> catches(file.text(), settings, slip))) {
                    missed.add(seed + " " + slip);
                }
            }
            assertEachSettingShows(files, settings);
        }

        assertEquals(List.of(), missed);
        assertTrue(slips.size() >= 60, slips::toString);
    }

    @ParameterizedTest
    @CsvSource({
        "seed-1.txt, --seed 1",
        "seed-2-later-term.txt, --seed 2 --angle perpendicular --ban cells --end-on invalid"
    })
    void theFilesThatASeedGaveInAReleaseStayTheSame(String sample, String options, @TempDir Path folder)
            throws IOException {
        Run.of(Stream.concat(Stream.of("generate", folder), Stream.of(options.split(" ")))
                .toArray());

        String[] files = Files.readString(Path.of("src/test/resources/generated", sample))
                .split("\n?==> ");
        assertTrue(files.length > 3);
        for (String file : Arrays.copyOfRange(files, 1, files.length)) {
            String[] parts = file.split(" <==\n");
            assertEquals(parts[1], Files.readString(folder.resolve(parts[0])));
        }
    }

    private static void assertPlainAndTrue(TestFile file, Set<String> settings) {
        assertTrue(file.text().matches("\\d+ \\d\n([1-9]\\d?( [1-9]\\d?){3}\n){1,40}"), file.text());
        List<String> plain = PlainReferee.finalBoard(file.text(), settings, Slip.NONE);
        Grid ours = finalBoard(file, file.rules());
        for (int cell = 0; cell < plain.size() * plain.size(); cell++) {
            int row = cell / plain.size();
            int column = cell % plain.size();
            assertEquals(plain.get(row).charAt(column), ours.at(new Cell(row + 1, column + 1)), file::text);
        }
        String list = String.join("\n", file.tests());
        CLAIMS.forEach((claim, slip) -> assertTrue(
                !list.contains(claim) || !plain.equals(PlainReferee.finalBoard(file.text(), settings, slip)),
                () -> claim + "\n" + file.text()));
    }

    private static void assertEachSettingShows(List<TestFile> files, Set<String> settings) {
        for (Setting setting : Setting.values()) {
            for (Enum<?> choice : setting.choices()) {
                // If every invalid play counts toward the end, the order of the tests changes no board.
                boolean idle = setting == Setting.ORDER && settings.contains("end-on=invalid");
                assertEquals(
                        idle || files.get(0).rules().reading().choiceOf(setting) == choice,
                        files.stream()
                                .allMatch(file -> finalBoard(file, file.rules())
                                        .equals(finalBoard(file, file.rules().with(choice)))),
                        choice::toString);
            }
        }
    }

    private static Grid finalBoard(TestFile file, Rules rules) {
        return Grid.of(Referee.after(rules, file.plays()).board());
    }

    /** A board that is only upside down, or has X and O exchanged, would pass. */
    private static boolean catches(String moveFile, Set<String> settings, Slip slip) {
        List<String> own = new ArrayList<>(PlainReferee.finalBoard(moveFile, settings, slip));
        String right = String.join("", PlainReferee.finalBoard(moveFile, settings, Slip.NONE));
        String exchanged = right.replace('X', 'x').replace('O', 'X').replace('x', 'O');
        String upright = String.join("", own);
        Collections.reverse(own);
        return Collections.disjoint(List.of(right, exchanged), List.of(upright, String.join("", own)));
    }

    /** A slip can matter if it shows in any of these. */
    private static List<String> randomGames() {
        Random random = new Random(0);
        return Stream.generate(() -> {
                    int size = 4 + random.nextInt(8);
                    return size + " " + random.nextInt(5) + "\n"
                            + Stream.generate(() -> random.ints(4, 1, size + 1)
                                            .mapToObj(String::valueOf)
                                            .collect(joining(" ")))
                                    .limit(25)
                                    .collect(joining("\n"));
                })
                .limit(600)
                .toList();
    }
}

package lineardom.powergrid;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static lineardom.Run.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Locale;
import java.util.stream.IntStream;
import lineardom.Run;
import lineardom.io.TextFiles;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SetupTest {
    @TempDir
    Path folder;

    private Path setup;

    @BeforeEach
    void initWritesTheBuiltInFiles() {
        setup = folder.resolve("mine");
        assertEquals(0, Run.of("powergrid", "init", setup, "--map", "germany").exit());
    }

    @Test
    void theWrittenFilesPlayAsTheBuiltInGameHoweverAnEditorSavesThem() throws IOException {
        String builtIn = Run.of("powergrid", "simulate", "--games", 20, "--seed", 1, "--map", "germany")
                .out();
        assertContains("20 games, 4 computer players, house rules\nSeat 1: ", builtIn);
        for (Path file : TextFiles.inFolder(setup)) {
            Files.writeString(
                    file,
                    Files.readString(file)
                            .toUpperCase(Locale.ROOT)
                            .replace(", ", ";")
                            .replace("\n", ";;\r\n\r\n"),
                    ISO_8859_1);
        }
        assertEquals(
                builtIn,
                Run.of("powergrid", "simulate", "--games", 20, "--seed", 1, "--setup", setup)
                        .out());
    }

    @Test
    void initOverwritesNothing() throws IOException {
        Files.delete(setup.resolve("players.txt"));
        Run.of("powergrid", "init", setup).assertRefused("plants.txt: already exists");
        assertFalse(Files.exists(setup.resolve("players.txt")));
    }

    @Test
    void theFilesSetThePlayersTheMoneyTheOpeningMarketAndTheStep() throws IOException {
        Files.writeString(setup.resolve("players.txt"), "money 75\nhuman Zoë\nhuman Jo Ann\n");
        edit("plants.txt", "# market 3 4 5 6 7 8 9 10", "market 20 21 22 23 24 25 26 27");
        edit("market.txt", "step 1", "step 3");
        Run run = play();
        assertContains("round 1, Step 3", run.out());
        assertContains("Jo Ann: money 75", run.out());
        assertContains("25: 2 coal -> 5 cities\nType auction", run.err());
    }

    @Test
    void aTinyMapIsUsedWholeAndItsGamesEnd() throws IOException {
        Files.writeString(setup.resolve("cities.txt"), "city A, isle\ncity B, isle\nlink A, B, 0");
        assertContains(
                "Rounds: ",
                Run.of("powergrid", "simulate", "--games", 5, "--computers", 6, "--setup", setup)
                        .out());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cities.txt  | link Kiel, Atlantis, 4  | unknown city "Atlantis"
            cities.txt  | city Helgoland, west    | the map is disconnected
            cities.txt  | city KOLN, west         | the cities Köln and KOLN cannot be told apart
            cities.txt  | link Kiel, Passau, -1   | a link's cost must be from 0 to 1000
            cities.txt  | link Kiel Passau 4      | expected "link CITY, CITY, COST"
            plants.txt  | plant 13, oil, 1, 1     | plant 13 is repeated
            plants.txt  | plant 60, wind, 0, 1    | the fuel must be coal, oil
            plants.txt  | market 3 4 5            | the opening market has 8 plants
            plants.txt  | factory 3               | "factory" is unknown
            players.txt | human PLAYER 1          | two players are named
            players.txt | money 60                | a second money line
            market.txt  | resupply 2, 1, 1 1 1 1  | the resupply for 2 players in Step 1 is repeated
            """)
    void aLineThatCannotBePlayedIsRefusedWithItsNumberAndCause(String name, String line, String cause)
            throws IOException {
        Files.writeString(setup.resolve(name), line, StandardOpenOption.APPEND);
        play().assertRefused(
                        name + ":" + Files.readAllLines(setup.resolve(name)).size() + ": " + cause);
    }

    @Test
    void tooManyTokensTooFewPlantsAndTooManyCitiesAreRefused() throws IOException {
        Files.writeString(
                setup.resolve("cities.txt"),
                IntStream.range(0, 501).mapToObj(i -> "city C" + i + ", r\n").collect(joining()));
        play().assertRefused("cities.txt:501: more cities than the limit of 500");
        Files.delete(setup.resolve("cities.txt"));
        edit("market.txt", "tokens oil, 18, 6", "tokens oil, 25, 0");
        play().assertRefused("more tokens than spaces");
        Files.delete(setup.resolve("market.txt"));
        Files.writeString(setup.resolve("plants.txt"), "plant 3, oil, 2, 1");
        play().assertRefused("plants.txt:1: too few plants");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --players Ada                                         | 2 to 6 players, not 1
            --players Ada --computers 6                           | would be the seventh
            --players Ada,ada                                     | two players are named
            --players A:da,Bo                                     | a player's name must be
            --computers 2 --regions northwest,southeast,northeast | --regions: the regions must adjoin
            --computers 4 --regions south,southeast,midwest       | use 4 regions, not 3
            --computers 2 --deck 13,41                            | --deck: plant 41 is unknown
            --computers 2 --deck 13,5                             | plant 5 is in the opening market
            --load game.save --map usa                            | --map does not apply with --load
            --players Ada simulate                                | --players does not apply
            """)
    void optionsThatCannotBePlayedAreRefused(String options, String cause) {
        Run.of((Object[]) ("powergrid " + options).split(" ")).assertRefused(cause);
    }

    private Run play() {
        return Run.of("powergrid", "--setup", setup, "--autosave", folder.resolve("auto.save"));
    }

    private void edit(String name, String old, String replacement) throws IOException {
        Files.writeString(
                setup.resolve(name), Files.readString(setup.resolve(name)).replace(old, replacement));
    }

    @ParameterizedTest
    @ValueSource(strings = {"human Player #1", "human C#", "computer \"Team #one\""})
    void aNameWithAHashInItIsRefusedAndNeverCutShort(String line) throws IOException {
        Run.write(setup.resolve("players.txt"), "money 50\nhuman Ada # the host\n" + line + "\n");

        Run.of("powergrid", "--setup", setup).assertRefused("players.txt:3: a name cannot have # in it");
    }

    @Test
    void aNearMissIsNotedAndAFolderWithNoneOfTheFilesIsRefused() throws IOException {
        Files.move(setup.resolve("cities.txt"), setup.resolve("cities.txt.txt"));
        Path other = Run.write(folder.resolve("other/Plants.csv"), "").getParent();

        Run.assertContains(
                "cities.txt.txt: not read, since its name is not cities.txt",
                Run.of("powergrid", "simulate", "--games", 1, "--setup", setup).err());
        Run refused = Run.of("powergrid", "--setup", other);
        Run.assertContains("Plants.csv: not read", refused.err());
        assertEquals(2, refused.exit());
    }

    @Test
    void windowsLettersThatLatinOneLacksAreRead() throws IOException {
        Files.writeString(
                setup.resolve("players.txt"),
                "money 50\nhuman Šárka\nhuman O’Brien\n",
                Charset.forName("windows-1252"));

        Run.assertContains(
                "Šárka, O’Brien",
                Run.of("powergrid", "--setup", setup, "--first-order", "seats").out());
    }
}

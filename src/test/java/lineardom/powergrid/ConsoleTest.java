package lineardom.powergrid;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static lineardom.Run.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import lineardom.Run;
import lineardom.io.TextFiles;
import lineardom.io.UserError;
import lineardom.powergrid.rules.RuleSet;
import lineardom.powergrid.setup.RecordedGame;
import lineardom.powergrid.setup.SaveFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ConsoleTest {
    private static final Path FIRST_FORMAT = Path.of("src/test/resources/saves/powergrid-1.save");
    private static final String AUCTIONS = "Ada: auction 4  # coal\n\npass\nbo : auction 3\n";
    private static final String ROUND =
            AUCTIONS + "buy oil 2\ndone\nbuy coal 2\ndone\nbuild Miami\ndone\nbuild Duluth\ndone\n";

    @TempDir
    Path folder;

    @Test
    void aRoundIsReportedAndSaved() {
        Run run = play(ROUND);
        assertContains("Ada powers 1 city with 2 coal, and earns 22", run.out());
        assertContains("Ada has 56 Elektro and 1 city", run.err());
        assertContains(
                "Bo: money 53, 1 city",
                Run.of("powergrid", "--load", autosave()).out());
    }

    @Test
    void refusalsQuestionsAndUndoneCommandsLeaveNoTraceInTheSave() throws IOException {
        play(ROUND);
        String clean = Files.readString(autosave());
        String noise = "buy oil 1\nbuy oil 3\nundo\nundo\nundo\n" + "Ada: done\nhint\nhelp\nshow map\nshow all\nbuy"
                + " coal\nfly\nbuy oil 2\n";
        Run run = play(ROUND.replace("buy oil 2\n", noise));
        assertEquals(clean, Files.readString(autosave()));
        for (String said : List.of(
                "nothing to undo", "it is Bo's turn", "Hint: ", "room for no more coal", "\"fly\" is not a command")) {
            assertContains(said, run.err());
        }
    }

    @Test
    void undoingARunGivesTheFuelBackExactlyOnce() {
        Run run = play(ROUND + "run 4\nundo\nundo\nshow players\nauto\nundo\n", "--rules", "published");
        assertContains(
                "4: 2 coal -> 1 city (holds 2 coal)",
                run.out().substring(run.out().indexOf("takes the last command back")));
        assertEquals(2, run.err().split("nothing to undo").length - 1);
    }

    @Test
    void aViewIsDrawnOnceForManyChangesAndNotAtAllForNone() {
        String out = play(AUCTIONS + "hint\nhint\n").out();
        assertEquals(3, out.split("Plant market \\(").length - 1);
        assertEquals(1, out.split("Resource market").length - 1);
    }

    @Test
    void quittingInMidRoundResumesAtTheSamePromptAndNeverWritesTheLoadedFile() throws IOException {
        play("auction 4 9\nquit\n");
        String saved = Files.readString(autosave());
        Run run = Run.typing("bid 10\n", "powergrid", "--load", autosave(), "--autosave", folder.resolve("other.save"));
        assertContains("Plant 4: 2 coal -> 1 city. Ada bids 9.", run.err());
        assertEquals(saved, Files.readString(autosave()));
        assertContains("command bid 10", Files.readString(folder.resolve("other.save")));
    }

    @Test
    void aGameInWhichNothingHappenedIsNotSaved() {
        play("help\nquit\n");
        assertFalse(Files.exists(autosave()));
    }

    @Test
    void aFailedSaveIsReportedAndTheGameGoesOn() {
        Run run = play("save " + folder.resolve("no/such") + "\n" + AUCTIONS);
        assertContains("cannot write: no such file or folder", run.err());
        assertContains("Bo buys plant 3", run.out());
    }

    @Test
    void aGameThatCannotSaveItselfOnQuitOffersAnotherFile() {
        Object[] args = {"powergrid", "--players", "Ada,Bo", "--autosave", folder.resolve("no/such")};
        assertEquals(2, Run.typing("auction 4\n", args).exit());
        assertEquals(
                0, Run.typing("auction 4\nquit\ny\n" + autosave() + "\n", args).exit());
        assertTrue(SaveFile.isSave(autosave()));
    }

    @Test
    void autosaveNeverReplacesAnUnrelatedFile() throws IOException {
        Run.write(autosave(), "an essay");
        play(ROUND).assertRefused("not a Power Grid save");
    }

    @Test
    void theFirstSaveFormatStillOpensAlsoAfterWindowsHasSavedIt() throws IOException {
        Path windows = Files.writeString(
                folder.resolve("windows.save"),
                "\uFEFF" + Files.readString(FIRST_FORMAT).replace("\n", "\r\n"),
                UTF_16LE);
        for (Path save : List.of(FIRST_FORMAT, windows)) {
            assertEquals(
                    Files.readString(FIRST_FORMAT),
                    RecordedGame.load(TextFiles.open(save)).save());
            assertContains(
                    "Round 2, Step 1, buying fuel. Zoë has 44 Elektro and 2 cities.",
                    Run.of("powergrid", "--load", save, "--autosave", autosave())
                            .err());
        }
    }

    @Test
    void aSaveThatIsCutOffOrChangedAnywhereIsRefused() throws IOException {
        String save = Files.readString(FIRST_FORMAT);
        for (int at = 0; at < save.length() - 1; at += 23) {
            for (String damaged : List.of(save.substring(0, at), save.substring(0, at) + "7" + save.substring(at))) {
                String message = assertThrows(UserError.class, () -> RecordedGame.load(TextFiles.of(damaged, "save")))
                        .getMessage();
                assertTrue(message.matches("save:\\d+: .*"), message);
            }
        }
    }

    @Test
    void theMenuAsksForPlayersMapAndRegions() {
        Run run = Run.typing(
                "2\nmissing\n1\nAda, Ada\nAda, Bo\n\n2\nwest\nwest, east, southwest\n",
                "powergrid",
                "--autosave",
                autosave());
        assertContains("use 3 regions, not 1", run.err());
        assertContains("\n west\n  Dortmund: ", run.out());
    }

    @ParameterizedTest
    @EnumSource(RuleSet.class)
    void aWholeGameKeepsWithinEightyColumnsEvenWithTheLongestNames(RuleSet rules) {
        String names = "Wilhelmina Oberhausen II,Bartholomew Featherstone";
        Run run = Run.typing(
                "help\n"
                        + "auction 6\nauction 5\nauction 4\nauction 3\nbuy coal 9\nbuild b\nbuild Essen\npass\n"
                                .repeat(400),
                "powergrid",
                "--players",
                names,
                "--computers",
                4,
                "--map",
                "germany",
                "--rules",
                rules,
                "--seed",
                2,
                "--autosave",
                autosave());
        String standing = "\\d\\. [^\n]+: powers \\d+, cities \\d+, money \\d+\n";
        assertTrue(run.out().matches("(?s).*\nGame over after round \\d+\n(" + standing + "){6}Winners?: [^\n]+\n"));
        assertEquals(
                List.of(),
                (run.out() + run.err())
                        .lines()
                        .filter(line -> line.length() > 80 && !line.startsWith("Saved to"))
                        .toList());
    }

    @Test
    void severalPurchasesOrHousesAreAllOrNothingAndCanBePricedFirst() {
        Run run = play("auction 5\npass\nauction 3\ndone\nbuy coal 2, oil 3\nbuy 2 coal, oil\ndone\n"
                + "cost Miami, Tampa\nbuild Miami, Tampa, Duluth\nbuild miami, tam\nshow Tampa\n");

        assertContains(
                "3 oil (after 2 coal): Ada's plants have room for 2 more oil",
                run.err().replaceAll("\n +", " "));
        assertContains("Miami 10, Tampa 14: 24 in all, and Bo has 47", run.err());
        assertEquals(
                List.of(
                        "Ada buys 2 coal for 2",
                        "Ada buys 1 oil for 3",
                        "Bo builds in Miami for 10",
                        "Bo builds in Tampa for 14"),
                run.out()
                        .lines()
                        .filter(line -> line.matches("\\w+ (buys \\d|builds).*"))
                        .toList());
        assertContains("Tampa [Bo], southeast\n  Links: Jacksonville 4, Miami 4", run.out());
    }

    @Test
    void aCountOfCoalToKeepLeavesTheRestOfTheRoomToOil() throws IOException {
        Run run = Run.piping(
                Files.readAllBytes(Path.of("src/test/resources/keep-three-each.txt")),
                "powergrid",
                "--players",
                "Ada,Bo",
                "--first-order",
                "seats",
                "--deck",
                "12,20,13,21,22,23,24,25,26,27,28,29,30,31,32,33,34,35",
                "--seed",
                1,
                "--autosave",
                autosave());

        assertFalse(run.err().contains("lineardom: "), run.err());
        assertContains("Ada returns 1 coal, 1 oil to the supply", run.out());
        assertEquals(0, Run.of("powergrid", "--load", autosave()).exit());
    }

    private Run play(String commands, Object... more) {
        Stream<Object> args = Stream.of(
                "powergrid",
                "--players",
                "Ada,Bo",
                "--first-order",
                "seats",
                "--regions",
                "south,southeast,midwest",
                "--seed",
                1,
                "--autosave",
                autosave());
        return Run.typing(commands, Stream.concat(args, Stream.of(more)).toArray());
    }

    private Path autosave() {
        return folder.resolve("auto.save");
    }
}

package lineardom.powergrid;

import static lineardom.Run.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import lineardom.Run;
import lineardom.io.TextFiles;
import lineardom.powergrid.rules.RuleSet;
import lineardom.powergrid.setup.RecordedGame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RulesFileTest {
    private static final Path THIRD_FORMAT = Path.of("src/test/resources/saves/powergrid-3.save");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            end 10; step2 5; plants 4            | Ada,Bo       | 3 | rules house; end 10; step2 5; plants 4
            end 12 11 10 9 8                     | Ada,Bo       | 3 | rules house; end 12
            end 12, 11, 10, 9, 8                 | A,B,C,D,E,F  | 3 | rules house; end 8
            Based-On PUBLISHED; plants 3         | Ada,Bo       | 3 | rules published; plants 3
            based-on published; plants 3; end 17 | Ada,Bo,Cy    | 2 | rules published
            end 17; step2 7; plants 3            | Ada,Bo       | 2 | rules house
            """)
    void aSaveHasTheFiguresThatDifferAndIsInFormatThreeOnlyThen(String rules, String players, int format, String lines)
            throws IOException {
        writeRules(rules);

        play("save " + save() + "\n", "--players", players);

        String expected = "lineardom-powergrid-save " + format + "\n" + lines.replace("; ", "\n") + "\ndice ";
        assertContains(expected, Files.readString(save()));
    }

    @Test
    void theOptionWinsOverBasedOnAndTheFiguresStillApply() throws IOException {
        writeRules("based-on published; end 1");

        assertContains("published rules\n", simulate().out());
        String house = simulate("--rules", "house").out();
        assertContains("house rules\n", house);
        assertContains("shortest 1,", house);
    }

    @Test
    void theMenuDoesNotAskForRulesThatTheFileNames() throws IOException {
        writeRules("based-on published; end 9");

        Run run = Run.atTerminal(
                folder, "1\nAda,Bo\n0\n1\n\nsave " + save() + "\n", "powergrid", "--setup", folder.resolve("mine"));

        assertFalse(run.err().contains("1 House"), run.err());
        assertContains("rules published\nend 9\n", Files.readString(save()));
    }

    @Test
    void initWritesTheFileWithEveryLineCommentedOut() throws IOException {
        Run.of("powergrid", "init", folder);

        List<String> lines = Files.readAllLines(folder.resolve("rules.txt"));
        assertTrue(lines.stream().allMatch(line -> line.isEmpty() || line.startsWith("#")));
        assertTrue(lines.containsAll(List.of("# based-on house", "# end 17", "# step2 7", "# plants 3")));
    }

    @Test
    void aNearMissIsNoted() throws IOException {
        writeRules("end 3");
        Run.write(folder.resolve("mine/Rules.txt.txt"), "end 9");

        assertEquals(0, simulate().exit());
        assertContains(
                "Rules.txt.txt: not read, since its name is not rules.txt",
                simulate().err());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            based-on chess | rules.txt:1: based-on must be house or published, not "chess"
            end 10 12      | rules.txt:1: end takes one figure, or five for 2 to 6 players, not 2
            step2          | rules.txt:1: step2 takes one figure, or five for 2 to 6 players, not 0
            plants 0       | rules.txt:1: plants must be from 1 to 6, not 0
            end 9; end 10  | rules.txt:2: a second end line
            """)
    void aLineThatCannotBePlayedIsRefused(String rules, String cause) throws IOException {
        writeRules(rules);

        simulate().assertRefused(cause);
    }

    @Test
    void aMapWithTooFewCitiesForTheEndIsNotedOnceUntilTheEndIsLowered() throws IOException {
        Run.write(folder.resolve("mine/cities.txt"), "city A, isle\ncity B, isle\nlink A, B, 0");
        String note = "lineardom: the map in play has 2 cities, too few to reach the end at 17;"
                + " set a lower end in rules.txt\n";

        assertEquals(note, simulate().err());
        assertContains(
                "too few to reach the end at 17",
                play("", "--players", "Ada,Bo").err());
        writeRules("end 2");
        assertEquals("", simulate().err());
    }

    @Test
    void onATerminalANoteCanBeReadBeforeTheTableIsDrawn() throws IOException {
        writeRules("end 30");

        Run run = Run.atTerminal(
                folder, "save " + save() + "\n", "powergrid", "--players", "Ada,Bo", "--setup", folder.resolve("mine"));

        assertContains("rules.txt\nPress Enter to start. ", run.err());
        assertTrue(Files.exists(save()));
    }

    @Test
    void aSaveInFormatThreeKeepsItsFiguresThroughALoadAndAnUndo() throws IOException {
        RecordedGame game = RecordedGame.load(TextFiles.of(Files.readString(THIRD_FORMAT), "save"));
        assertEquals(new RuleSet.Limits(3, 8, 5, 4, 12), game.map().limits());

        Run run = Run.typing("buy coal 1\nundo\nsave " + save() + "\n", "powergrid", "--load", THIRD_FORMAT);

        assertFalse(run.err().contains("lineardom:"), run.err());
        assertEquals(Files.readString(THIRD_FORMAT), Files.readString(save()));
    }

    private void writeRules(String lines) throws IOException {
        Run.write(folder.resolve("mine/rules.txt"), lines.replace("; ", "\n"));
    }

    private Path save() {
        return folder.resolve("game.save");
    }

    private Run play(String input, String... options) {
        return Run.typing(input, withSetup(Stream.of("powergrid"), options));
    }

    private Run simulate(String... options) {
        return Run.of(withSetup(Stream.of("powergrid", "simulate", "--games", "3"), options));
    }

    private Object[] withSetup(Stream<String> command, String... options) {
        Stream<Object> setup = Stream.of("--seed", 1, "--setup", folder.resolve("mine"));
        return Stream.concat(command, Stream.concat(setup, Stream.of(options))).toArray();
    }
}

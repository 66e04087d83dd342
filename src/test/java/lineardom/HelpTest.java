package lineardom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static lineardom.Run.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import lineardom.domination.rules.Setting;
import lineardom.io.Words;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HelpTest {
    private static final String GAME = "testdata/1.txt";

    @Test
    void theHelpCommandPrintsWhatTheHelpOptionDoes() {
        assertEquals(Run.of("--help"), Run.of("help"));
        for (String name : Launcher.SUBCOMMANDS) {
            assertEquals(Run.of(name, "--help"), Run.of("help", name));
        }
        assertEquals(Run.of("othello", "solve", "--help"), Run.of("help", "othello", "solve"));
    }

    @Test
    void theTopLevelHelpExplainsAMoveFileAndHasAnExampleForEachUserInFortyLines() {
        String help = Run.of("help").out();
        assertTrue(help.lines().count() <= 40, help);
        assertContains("5 2      N K: the board is 5 x 5", help);
        assertContains("1 2 4 5  sr sc er ec: ", help);
        List.of("Student: lineardom ", "Grader:  lineardom ", "Player:  lineardom ", "help rules")
                .forEach(part -> assertContains(part, help));
    }

    @Test
    void helpRulesDescribesEveryChoiceOfEverySettingAndMarksTheDefault() {
        String page = Run.of("help", "rules").out();
        for (Setting setting : Setting.values()) {
            String entry = page.split("--" + Words.of(setting) + "=WORD")[1].split("=WORD")[0];
            for (Enum<?> choice : setting.choices()) {
                boolean isDefault = choice == setting.choices().get(0);
                assertContains("  " + Words.of(choice) + (isDefault ? " (default): " : ": "), entry);
            }
        }
    }

    @Test
    void eachCommandAcceptsTheRuleSettingsButLeavesThemToHelpRules() {
        for (String name : List.of("grade", "explain", "generate", "check", "review", "solve")) {
            String help = Run.of("help", name).out();
            assertContains("lineardom help rules", help);
            assertFalse(help.contains("--midpoint"), help);
            Run.of(name, "--midpoint", "sometimes").assertRefused("must be free or barred");
        }
    }

    @Test
    void helpForAnUnknownCommandIsRefused() {
        Run.of("help", "chess").assertRefused("there is no command \"chess\" (see lineardom --help)");
        Run.of("help", "othello", "grade")
                .assertRefused("there is no command \"grade\" (see lineardom othello --help)");
    }

    @Test
    void aMoveFileNamedHelpIsPlayed(@TempDir Path folder) throws Exception {
        Files.copy(Path.of(GAME), folder.resolve("help"));
        assertEquals(Files.readString(Path.of("expected-output/1.txt")), outputIn(folder, "help"));
        assertEquals(Run.of(GAME, "--show", "score").out(), outputIn(folder, "help", "--show", "score"));
    }

    @Test
    void helpIsAnOrdinaryWordAfterTheFirstArgument() {
        Run.of("--out", "help").assertRefused("--out needs at least one move file");
        Run.of("--show", "score", "help").assertRefused("help: cannot read: no such file");
    }

    /** A JVM cannot change its working folder, so this starts another one. */
    private static String outputIn(Path folder, String... args) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command =
                new ArrayList<>(List.of(java, "-cp", System.getProperty("java.class.path"), "lineardom.Launcher"));
        command.addAll(List.of(args));
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertEquals(0, process.waitFor());
        return output;
    }
}

package lineardom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the {@code $ lineardom} examples of the README and the docs, and compares the output that they show. */
class DocumentedExamplesTest {
    /** A line that starts with a prompt, and the lines up to the next prompt or the end of the code block. */
    private static final Pattern EXAMPLE = Pattern.compile("(?ms)^\\$ (?<command>[^\n]*)\n(?<shown>.*?)(?=^\\$ |^```)");

    private static final Pattern COMMAND = Pattern.compile("(?:echo (?<input>[^|]*) \\| )?lineardom (?<args>[^|]*)");

    /** The project's own files are all in folders, so a bare name such as WTH_2025.wtb is a file of the reader's. */
    private static final Pattern OUTSIDE_FILE = Pattern.compile(" [\\w-]+\\.[a-z]+( |$)");

    private static final String LINES_LEFT_OUT = "...";
    private static final int FEWEST_EXAMPLES = 10;

    /** Stands in for target/, so that no example finds the files of an earlier run. */
    @TempDir
    Path target;

    record Example(Path page, String command, String shown) {
        @Override
        public String toString() {
            return page + ": " + command;
        }
    }

    static List<Example> examples() throws IOException {
        List<Path> pages = new ArrayList<>(List.of(Path.of("README.md")));
        try (Stream<Path> docs = Files.list(Path.of("docs"))) {
            docs.filter(file -> file.toString().endsWith(".md")).sorted().forEach(pages::add);
        }
        List<Example> examples = new ArrayList<>();
        for (Path page : pages) {
            Matcher example = EXAMPLE.matcher(Files.readString(page).replace("\r\n", "\n"));
            while (example.find()) {
                if (!OUTSIDE_FILE.matcher(example.group("command")).find()) {
                    examples.add(new Example(page, example.group("command"), example.group("shown")));
                }
            }
        }
        return examples;
    }

    @ParameterizedTest
    @MethodSource("examples")
    void anExamplePrintsWhatItsPageShows(Example example) {
        String printed = printedBy(example.command());

        assertTrue(fits(example.shown(), printed), example + "\nshows:\n" + example.shown() + "prints:\n" + printed);
    }

    @Test
    void theExamplesAreFound() throws IOException {
        List<Example> examples = examples();

        assertTrue(examples.size() >= FEWEST_EXAMPLES, "found only " + examples);
    }

    @Test
    void onlyALineOfDotsStandsForLinesLeftOut() {
        assertTrue(fits("a\n...\nd\n", "a\nb\nc\nd\n"));
        assertFalse(fits("a\nd\n", "a\nb\nc\nd\n"));
        assertFalse(fits("a\n", "a\nb\n"));
        assertFalse(fits("...\nb\n", "a\nab\n"));
        assertFalse(fits("...\nb\n...\na\n", "a\nb\n"));
    }

    /** Returns standard output and standard error together, in the order in which a reader would see them. */
    private String printedBy(String commandLine) {
        Matcher command = COMMAND.matcher(commandLine);
        assertTrue(command.matches(), "expected \"[echo TEXT |] lineardom ARGUMENTS\", but found: " + commandLine);
        String folder = target + File.separator;
        String[] args = Stream.of(command.group("args").split(" +"))
                .map(arg -> arg.replace("target/", folder))
                .toArray(String[]::new);
        String input = command.group("input") == null ? "" : command.group("input") + "\n";
        InputStream in = new ByteArrayInputStream(input.getBytes(UTF_8));
        ByteArrayOutputStream both = new ByteArrayOutputStream();

        Launcher.run(Run.terminal(in, both, both, false), args);

        return both.toString(UTF_8).replace(folder, "target/").replace(File.separatorChar, '/');
    }

    private static boolean fits(String shown, String printed) {
        return printed.matches(shown.lines()
                .map(line -> LINES_LEFT_OUT.equals(line) ? "(?s:.*\n)?" : Pattern.quote(line + "\n"))
                .collect(joining()));
    }
}

package lineardom.domination.grading.run;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lineardom.domination.grading.expected.Grid;
import lineardom.domination.grading.expected.TestCase;
import lineardom.domination.grading.parse.ParsedOutput;
import lineardom.domination.grading.parse.PrintedBoard;
import lineardom.domination.grading.parse.PrintedGame;
import lineardom.domination.grading.parse.UnparsedBlock;
import lineardom.io.Echo;

/**
 * The result of running a student's program once on one move file: its parsed output, its errors and how it ended.
 *
 * @param outputs the stream or the files that have its boards; if there are none, its standard output
 * @param unusable the reason, if the run cannot support any verdict
 * @param errors the lines of its standard error
 * @param firstLines the first lines of its standard output, where a program may have put its error message
 * @param kept what it printed and wrote, for the report, by file name suffix: "" for standard output, ".stderr" and so
 *     on
 */
public record RunResult(
        List<Printed> outputs,
        Ending ending,
        Optional<String> unusable,
        List<String> errors,
        List<String> firstLines,
        Map<String, byte[]> kept) {
    public static final String OUTPUT = "the program's output";

    private static final Pattern ERROR = Pattern.compile(
            "(?i)^(?!\\s|Traceback).*(error|exception|not found|no such|cannot|could not|denied|undefined ref)");

    /** Python and .NET say these when a program asks for more than was typed. */
    private static final Pattern OUT_OF_INPUT = Pattern.compile("EOFError|Cannot read keys");

    /** These come from an answer that is missing or is no number, though also from a bug in reading a file. */
    private static final Pattern BAD_ANSWER =
            Pattern.compile("No line found|InputMismatchException|FormatException|invalid literal for int");

    /** How the run ended. */
    public enum Ending {
        FINISHED,
        CRASHED,
        TIMED_OUT
    }

    /** One stream or file, and what to call it. */
    public record Printed(String name, ParsedOutput parsed) {}

    public boolean hasBoards() {
        return games().anyMatch(game -> game.size() > 0);
    }

    /** Says where it has rows of marks that could not be read as a board, if it has any. */
    Optional<String> unreadRows() {
        return outputs.stream()
                .flatMap(output -> output.parsed().unparsed().stream())
                .filter(block -> block.kind() == UnparsedBlock.Kind.ROWS_OF_MARKS)
                .map(UnparsedBlock::describe)
                .findFirst();
    }

    /** Returns the first line that says what went wrong. */
    public String firstError() {
        return unreadRows().or(() -> unusable).orElseGet(() -> switch (ending) {
            case TIMED_OUT -> "it timed out";
            case CRASHED -> firstErrorIn(errors).orElse("it crashed");
            case FINISHED -> firstErrorIn(messages()).orElse("it printed nothing");
        });
    }

    static Optional<String> firstErrorIn(List<String> lines) {
        return Stream.concat(lines.stream().filter(ERROR.asPredicate()), lines.stream())
                .filter(line -> !line.isBlank())
                .findFirst()
                .map(line -> Echo.shortened(line.strip(), 200));
    }

    List<String> messages() {
        return Stream.concat(errors.stream(), firstLines.stream()).toList();
    }

    RunResult asUnusable(String why) {
        return new RunResult(List.of(), ending, Optional.of(why), errors, firstLines, kept);
    }

    RunResult asFinished() {
        return new RunResult(outputs, Ending.FINISHED, unusable, errors, firstLines, kept);
    }

    Stream<PrintedGame> games() {
        return outputs.stream().flatMap(output -> output.parsed().games().stream());
    }

    boolean shows(TestCase test) {
        return games().anyMatch(game -> game.shows(test));
    }

    /** Returns the number of boards with marks in its longest game. */
    int mostBoards() {
        return games().mapToInt(game -> game.played().size()).max().orElse(0);
    }

    /** Returns the different boards that it showed. */
    Set<Grid> boards() {
        return games().flatMap(game -> game.boards().stream())
                .map(PrintedBoard::grid)
                .collect(toSet());
    }

    boolean mayHaveCrashedOnAnAnswer() {
        return ending == Ending.CRASHED && (ranOutOfInput() || errors.stream().anyMatch(BAD_ANSWER.asPredicate()));
    }

    boolean ranOutOfInput() {
        return errors.stream().anyMatch(OUT_OF_INPUT.asPredicate());
    }
}

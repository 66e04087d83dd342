package lineardom.domination.grading.export;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import lineardom.domination.grading.expected.Replay;
import lineardom.domination.grading.expected.TestCase;
import lineardom.domination.grading.verdict.SmallFailure;
import lineardom.domination.grading.verdict.TestResult;
import lineardom.domination.rules.Fault;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Reading;
import lineardom.domination.rules.Turn;
import lineardom.domination.text.Settings;
import lineardom.io.Echo;
import lineardom.io.Words;

/**
 * Writes the part of a student's feedback that shows a move file of a few plays on which their program fails, and the
 * {@code explain} command that shows the correct working. It also names any interpretation of the rules (a {@link
 * Reading}) under which their output would be correct.
 *
 * @param launcher the command that starts this program, such as {@code java -jar lineardom.jar}
 * @param savedAs where a report has saved the small file
 */
public record SmallFileText(String launcher, Optional<String> savedAs) {
    /** This is for feedback that is read on another machine, where the grader's paths mean nothing. */
    static final SmallFileText ELSEWHERE = new SmallFileText("java -jar lineardom.jar", Optional.empty());

    private static final int MOST_PLAYS_SHOWN = 12;

    /** Returns the lines to show. Each play's outcome is a comment, so the plays can be pasted as a move file. */
    List<String> of(SmallFailure small) {
        TestResult testResult = small.testResult();
        TestCase test = testResult.test();
        String original = Echo.name(small.original().name());
        List<String> lines = new ArrayList<>(List.of(
                "",
                test == small.original()
                        ? original + " goes wrong, and was not cut down:"
                        : "This move file, cut down from " + original + ", still goes wrong:"));
        lines.add(test.size() + " " + test.rules().window());
        int first = Math.max(0, playToExplain(testResult) - MOST_PLAYS_SHOWN);
        int end = Math.min(test.plays().size(), first + MOST_PLAYS_SHOWN + 1);
        Replay game = testResult.comparedWith().replay().upTo(first);
        if (first > 0) {
            lines.add("# " + Words.count(first, "play", "plays") + " not shown");
        }
        for (Play play : test.plays().subList(first, end)) {
            lines.add("%-12s # %s".formatted(play, game.goesOn() ? verdictOn(game.play()) : "the game is over"));
        }
        if (end < test.plays().size()) {
            lines.add("# and " + (test.plays().size() - end) + " more");
        }
        lines.add("On it: " + testResult.fault());
        testResult.detail().forEach(line -> lines.add("  " + line));
        small.reading()
                .ifPresent(reading -> lines.add(
                        "On this file, " + ReadingWords.of(reading, test.rules().reading()) + "."));
        if (!test.plays().isEmpty()) {
            lines.add(savedAs.map(file -> "It is saved as " + Echo.name(file) + ". ")
                            .orElse("") + "For the referee's working, type:");
            lines.add("  " + explainCommand(small));
        }
        return lines;
    }

    private static String verdictOn(Turn turn) {
        return "play " + turn.number() + ", " + turn.player() + ": "
                + (turn.outcome() instanceof Fault fault
                        ? "invalid: " + fault.reason()
                        : turn.play() instanceof Line ? "valid" : "a pass");
    }

    /** Returns the wrong play or, if that comes after the game's end, the play that ended the game. */
    private static int playToExplain(TestResult testResult) {
        int played = testResult
                .test()
                .replay()
                .upTo(testResult.test().plays().size())
                .playsMade();
        return testResult.play() > 0 ? Math.min(testResult.play(), played) : played;
    }

    /** Builds the {@code explain} command. If the file is not saved, the command pipes in its plays with printf. */
    private String explainCommand(SmallFailure small) {
        int play = playToExplain(small.testResult());
        String rest = (play + " "
                        + Settings.asOptions(small.testResult().test().rules().reading(), Reading.DEFAULT))
                .strip();
        String text = small.text().lines().limit(play + 1L).collect(joining("\\n", "'", "\\n'"));
        return savedAs.map(file -> launcher + " explain " + Echo.forTheShell(file) + " " + rest)
                .orElse("printf " + text + " | " + launcher + " explain - " + rest);
    }
}

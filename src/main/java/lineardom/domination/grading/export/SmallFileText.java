package lineardom.domination.grading.export;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import lineardom.domination.grading.expected.TestCase;
import lineardom.domination.grading.verdict.Mark;
import lineardom.domination.grading.verdict.SmallFailure;
import lineardom.domination.rules.Fault;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Reading;
import lineardom.domination.rules.Referee;
import lineardom.domination.rules.Turn;
import lineardom.domination.text.Settings;
import lineardom.io.Echo;

/**
 * Shows a student the small move file on which their program goes wrong.
 *
 * @param launcher the command that starts this program, such as {@code java -jar lineardom.jar}
 * @param savedAs where a report has saved the small file
 */
public record SmallFileText(String launcher, Optional<String> savedAs) {
    /** For a text that is read on another machine, where the grader's paths mean nothing. */
    static final SmallFileText ELSEWHERE = new SmallFileText("java -jar lineardom.jar", Optional.empty());

    private static final int MOST_PLAYS_SHOWN = 12;

    /** The referee's verdicts are comments, so the lines can be pasted as a move file. */
    List<String> of(SmallFailure small) {
        Mark mark = small.mark();
        TestCase test = mark.test();
        String original = Echo.name(small.original().name());
        List<String> lines = new ArrayList<>(List.of(
                "",
                test == small.original()
                        ? original + " goes wrong, and was not cut down:"
                        : "This move file, cut down from " + original + ", still goes wrong:"));
        lines.add(test.size() + " " + test.rules().window());
        Referee referee = new Referee(test.rules());
        for (Play play :
                test.plays().subList(0, Math.min(MOST_PLAYS_SHOWN, test.plays().size()))) {
            lines.add("%-12s # %s"
                    .formatted(play, referee.isOver() ? "the game is over" : verdictOn(referee.play(play))));
        }
        if (test.plays().size() > MOST_PLAYS_SHOWN) {
            lines.add("# and " + (test.plays().size() - MOST_PLAYS_SHOWN) + " more");
        }
        lines.add("On it: " + mark.fault());
        mark.detail().forEach(line -> lines.add("  " + line));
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

    /** A play after the end cannot be explained, so the last that was played is, which says why the game ends. */
    private String explainCommand(SmallFailure small) {
        TestCase test = small.mark().test();
        int played = Referee.after(test.rules(), test.plays()).plays().size();
        int play = small.mark().play() > 0 ? Math.min(small.mark().play(), played) : played;
        String rest = (play + " " + Settings.asOptions(test.rules().reading(), Reading.DEFAULT)).strip();
        return savedAs.map(file -> launcher + " explain " + Echo.forTheShell(file) + " " + rest)
                .orElse("printf '" + small.text().replace("\n", "\\n") + "' | " + launcher + " explain - " + rest);
    }
}

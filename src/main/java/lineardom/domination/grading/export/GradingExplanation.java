package lineardom.domination.grading.export;

import java.util.ArrayList;
import java.util.List;
import lineardom.domination.grading.match.FoundGame;
import lineardom.domination.grading.match.Match;
import lineardom.domination.grading.match.Matches;
import lineardom.domination.grading.parse.PrintedGame;
import lineardom.domination.grading.source.OutputText;
import lineardom.domination.grading.source.Outputs;
import lineardom.domination.grading.verdict.StudentResult;
import lineardom.domination.grading.verdict.TestResult;
import lineardom.io.Echo;
import lineardom.io.Words;

/**
 * Writes the text of {@code grade --why}, with which a grader can check a verdict. It says what each of a student's
 * files was taken for, how its boards were parsed, and why each game was matched to its move file.
 */
public final class GradingExplanation {
    private GradingExplanation() {}

    public static List<String> of(Outputs outputs, Matches matches, StudentResult result) {
        List<String> lines = new ArrayList<>(outputs.otherFiles());
        outputs.problems().forEach(problem -> lines.add(problem.cause()));
        OutputText file = null;
        for (FoundGame game : matches.games()) {
            if (game.output() != file) {
                file = game.output();
                String layout = file.parsed().hasBoards()
                        ? "an output with " + file.parsed().layout()
                        : "text with no board";
                lines.add(Echo.name(file.shown()) + ": " + layout);
                file.parsed().unparsed().ifPresent(block -> lines.add("  " + block.describe()));
            }
            String what = "  " + describe(game.printedGame());
            if (matches.of(game).isEmpty()) {
                lines.add(what + " is no move file's");
            }
            for (Match match : matches.of(game)) {
                String verb = match.why() == Match.Reason.DOUBTFUL ? " may be " : " is ";
                lines.add(what + verb + Echo.name(match.test().name()) + "'s: "
                        + match.why().words());
            }
        }
        for (TestResult testResult : result.testResults()) {
            String why = testResult.passed()
                    ? "the boards are the referee's, and nothing speaks against them"
                    : testResult.fault().isEmpty() ? testResult.detail().get(0) : testResult.fault();
            lines.add(testResult.verdict() + " " + Echo.name(testResult.test().name()) + ": " + why);
        }
        return lines;
    }

    private static String describe(PrintedGame printedGame) {
        if (printedGame.size() == 0) {
            return printedGame.crashed()
                    ? "the crash message"
                    : printedGame.isBlank() ? "the empty output" : "the text";
        }
        return "the %dx%1$d game of %s from line %d"
                .formatted(
                        printedGame.size(),
                        Words.count(printedGame.boards().size(), "board", "boards"),
                        printedGame.boards().get(0).line());
    }
}

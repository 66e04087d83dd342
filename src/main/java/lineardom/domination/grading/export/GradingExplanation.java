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

/** The text of {@code --why}: what each file was taken for, how it was read, and why each game went where it did. */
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
                file.parsed().unparsed().ifPresent(left -> lines.add("  " + left.describe()));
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

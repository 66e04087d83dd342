package lineardom.domination.grading.export;

import java.util.ArrayList;
import java.util.List;
import lineardom.domination.grading.points.Grade;
import lineardom.domination.grading.verdict.Note;
import lineardom.domination.grading.verdict.TestResult;
import lineardom.domination.grading.verdict.Verdict;
import lineardom.io.Echo;

/** Writes the feedback file that a student gets back: their points, how those were reached, and what to fix first. */
final class StudentLetter {
    private StudentLetter() {}

    static List<String> of(Grade grade, String title) {
        List<String> lines = new ArrayList<>(List.of(
                Echo.name(title) + ": feedback for " + Echo.name(grade.student().name()), ""));
        lines.addAll(pointsOf(grade));
        for (Grade.Part file : grade.files()) {
            TestResult testResult = file.testResult();
            if (testResult.cause().isPresent()) {
                lines.addAll(List.of(
                        "",
                        "The first thing to fix in "
                                + Echo.name(testResult.test().name()),
                        "  " + sentenceFor(testResult)));
                testResult.detail().forEach(line -> lines.add("  " + line));
            }
        }
        // A "reading" is an interpretation of the rules under which the student's outputs would be correct.
        grade.files().stream()
                .map(Grade.Part::testResult)
                .filter(testResult -> grade.result().readingOn(testResult).isPresent())
                .findFirst()
                .ifPresent(testResult -> lines.addAll(List.of(
                        "",
                        "Taken as a whole, "
                                + ReadingWords.of(
                                        grade.result().readingOn(testResult).get(),
                                        testResult.test().rules().reading())
                                + ". That is a clue, and not a proof.")));
        grade.result().smallest().ifPresent(small -> lines.addAll(SmallFileText.ELSEWHERE.of(small)));
        return lines;
    }

    /** Returns the points, how they add up, and the grader's comments. */
    static List<String> pointsOf(Grade grade) {
        List<String> lines = new ArrayList<>();
        lines.add(grade.points()
                .map(points -> "You have " + Grade.format(points) + " of " + Grade.format(grade.total()) + " points.")
                .orElse("Your points are not settled yet: your grader will look at your work by hand."));
        grade.result()
                .whyNoBoard()
                .ifPresent(error -> lines.add("Your program showed no board when it was run: " + error));
        boolean byHand = grade.decided().points().isPresent();
        if (byHand) {
            lines.add("Your grader gave these points by hand.");
        }
        for (Grade.Part file : grade.files()) {
            String points = byHand || file.testResult().verdict().isOpen()
                    ? ""
                    : Grade.format(file.earned()) + " of " + Grade.format(file.worth()) + ", ";
            lines.add("  " + Echo.name(file.testResult().test().name()) + ": " + points + outcomeOf(file));
        }
        if (!byHand) {
            grade.deductions()
                    .forEach((deduction, points) ->
                            lines.add("  minus " + Grade.format(points) + ", because " + deduction.reason()));
        }
        Feedback.wrongScoreIn(grade.result()).ifPresent(lines::add);
        if (!grade.decided().comments().isEmpty()) {
            lines.addAll(List.of("", "From your grader:"));
            grade.decided().comments().stream()
                    .flatMap(String::lines)
                    .forEach(line -> lines.add("  " + Echo.escaped(line)));
        }
        return lines;
    }

    private static String outcomeOf(Grade.Part file) {
        TestResult testResult = file.testResult();
        String outcome = switch (testResult.verdict()) {
            case PASS ->
                testResult.accepted().isEmpty()
                        ? "right"
                        : "right, under another interpretation of the rules that is accepted";
            case FAIL -> testResult.play() > 0 ? "wrong from play " + testResult.play() : "wrong";
            case MISSING -> "no output was found for it";
            case AMBIGUOUS, UNREAD -> "could not be checked automatically";
        };
        String partly = testResult.verdict() == Verdict.FAIL && file.earned().signum() > 0
                ? ", with credit for the part that is right"
                : "";
        return outcome
                + partly
                + (testResult.passed() && testResult.endedBadly() ? ", but your program did not end normally" : "")
                + (testResult.notes().contains(Note.DECIDED) ? " (decided by your grader)" : "");
    }

    private static String sentenceFor(TestResult testResult) {
        String play = "play " + testResult.play();
        String sentence = switch (testResult.cause().orElseThrow()) {
            case DREW_OTHER_CELLS ->
                testResult.play() > 0
                        ? "Your program marked the wrong cells for " + play + "."
                        : "Your program marked the wrong cells.";
            case REJECTED_A_VALID_PLAY -> "Your program rejected " + play + ", which is valid.";
            case ACCEPTED_AN_INVALID_PLAY -> "Your program drew " + play + ", which is invalid.";
            case STOPPED_EARLY -> "Your program stopped before " + play + ", but the game was not over.";
            case PLAYED_ON -> "Your program drew " + play + ", but the game was already over.";
            case FINAL_BOARD_DIFFERS -> "Your final board is not the right one.";
            case NO_BOARD_FOUND -> "Your output has no board.";
        };
        return sentence
                + (testResult.notes().contains(Note.ROWS_AND_COLUMNS_SWAPPED) ? " It swaps rows and columns." : "")
                + (testResult.notes().contains(Note.CRASHED) ? " It crashed." : "")
                + (testResult.notes().contains(Note.TIMED_OUT) ? " It did not finish in time." : "");
    }
}

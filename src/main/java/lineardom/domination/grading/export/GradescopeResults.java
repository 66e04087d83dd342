package lineardom.domination.grading.export;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import lineardom.domination.grading.points.Grade;
import lineardom.domination.grading.verdict.StudentResult;
import lineardom.domination.grading.verdict.TestResult;

/**
 * Writes one student's grade as the {@code results.json} that the grading site Gradescope reads from an autograder.
 * Every score must be a number, so a verdict that is left to the grader counts as 0.
 */
final class GradescopeResults {
    private static final String LEFT_TO_THE_GRADER =
            "This is left to the grader, and counts as 0 until they have looked at it.";

    private GradescopeResults() {}

    static String of(Grade grade) {
        StudentResult result = grade.result();
        List<String> tests = new ArrayList<>();
        for (Grade.Part file : grade.files()) {
            TestResult testResult = file.testResult();
            List<String> lines = new ArrayList<>(Feedback.on(testResult, result));
            if (testResult.verdict().isOpen() || result.whyNoBoard().isPresent()) {
                lines.add(LEFT_TO_THE_GRADER);
            }
            result.smallest()
                    .filter(small -> small.original() == testResult.test())
                    .ifPresent(small -> lines.addAll(SmallFileText.ELSEWHERE.of(small)));
            tests.add("    {\"name\": %s, \"score\": %s, \"max_score\": %s, \"output\": %s}"
                    .formatted(
                            inJson(testResult.test().name()),
                            Grade.format(file.earned()),
                            Grade.format(file.worth()),
                            inJson(String.join("\n", lines))));
        }
        return "{\n  \"score\": %s,\n  \"output\": %s,\n  \"tests\": [\n%s\n  ]\n}\n"
                .formatted(
                        Grade.format(grade.points().orElse(grade.pointsSoFar())),
                        inJson(String.join("\n", StudentLetter.pointsOf(grade))),
                        String.join(",\n", tests));
    }

    private static String inJson(String text) {
        return text.chars()
                .mapToObj(c -> switch (c) {
                    case '"', '\\' -> "\\" + (char) c;
                    case '\n' -> "\\n";
                    default -> c < ' ' || c > '~' ? "\\u%04x".formatted(c) : Character.toString(c);
                })
                .collect(joining("", "\"", "\""));
    }
}

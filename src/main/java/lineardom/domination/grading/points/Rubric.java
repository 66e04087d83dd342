package lineardom.domination.grading.points;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import lineardom.domination.grading.verdict.StudentResult;
import lineardom.domination.grading.verdict.TestResult;

/**
 * Turns a student's verdicts into points, by the grader's weights, partial credit and deductions.
 *
 * @param total what all the move files together are worth
 * @param weights how many times a move file counts, by its name; any other counts once
 * @param partialPercent the percentage of its worth that a failed file can earn, which is scaled by the share that was
 *     right
 */
public record Rubric(
        BigDecimal total,
        Map<String, Integer> weights,
        BigDecimal partialPercent,
        Map<Deduction, BigDecimal> deductions) {
    /** Nothing is rounded until the end, so three files that are each worth a third add up to the total. */
    public Grade gradeOf(StudentResult result, Decisions.OfStudent decided) {
        // The sum may be 0, since a single output has a result only on its own move file, whose weight may be 0.
        int allWeights = result.testResults().stream().mapToInt(this::weightOf).sum();
        List<Grade.Part> files = new ArrayList<>();
        for (TestResult testResult : result.testResults()) {
            BigDecimal worth = total.multiply(BigDecimal.valueOf(weightOf(testResult)))
                    .divide(BigDecimal.valueOf(Math.max(1, allWeights)), MathContext.DECIMAL128);
            BigDecimal share = testResult.passed()
                    ? BigDecimal.ONE
                    : partialPercent.movePointLeft(2).multiply(BigDecimal.valueOf(testResult.shareRight()));
            files.add(new Grade.Part(testResult, worth, worth.multiply(share)));
        }
        Map<Deduction, BigDecimal> taken = new TreeMap<>(deductions);
        taken.keySet().removeIf(deduction -> !deduction.appliesTo(result));
        return new Grade(result, total, files, taken, decided);
    }

    private int weightOf(TestResult testResult) {
        return weights.getOrDefault(testResult.test().name(), 1);
    }
}

package lineardom.domination.grading.points;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import lineardom.domination.grading.submission.Student;
import lineardom.domination.grading.verdict.StudentResult;
import lineardom.domination.grading.verdict.TestResult;

/**
 * One student's points: what they earned on each move file, the deductions, and what the grader decided by hand. {@code
 * total} is full marks.
 */
public record Grade(
        StudentResult result,
        BigDecimal total,
        List<Part> files,
        Map<Deduction, BigDecimal> deductions,
        Decisions.OfStudent decided) {
    /** What one move file is worth, and what was earned on it. */
    public record Part(TestResult testResult, BigDecimal worth, BigDecimal earned) {}

    public Student student() {
        return result.student();
    }

    /** Returns the points given by hand, or else the computed ones. It is empty while a verdict awaits the grader. */
    public Optional<BigDecimal> points() {
        return decided.points().or(() -> result.isOpen() ? Optional.empty() : Optional.of(pointsSoFar()));
    }

    /** Returns the computed points, counting nothing for verdicts that await the grader. */
    public BigDecimal pointsSoFar() {
        BigDecimal earned = files.stream().map(Part::earned).reduce(BigDecimal.ZERO, BigDecimal::add);
        return deductions.values().stream().reduce(earned, BigDecimal::subtract).max(BigDecimal.ZERO);
    }

    /** Points have at most two decimals. The first rounding removes the tiny error of a share such as one third. */
    public static String format(BigDecimal points) {
        return points.setScale(9, RoundingMode.HALF_UP)
                .setScale(2, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }
}

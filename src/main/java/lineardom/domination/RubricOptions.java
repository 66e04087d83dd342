package lineardom.domination;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import lineardom.domination.grading.points.Deduction;
import lineardom.domination.grading.points.Rubric;
import lineardom.io.Echo;
import lineardom.io.UserError;
import lineardom.io.Words;
import picocli.CommandLine.Option;

/** The options of {@code grade} that turn passes and failures into points, by building a {@link Rubric}. */
final class RubricOptions {
    private static final int MAX_WEIGHT = 1000;

    @Option(
            names = "--points",
            paramLabel = "N",
            description = "The points for full marks in the report (default 100).")
    private String points;

    @Option(names = "--weight", paramLabel = "FILE=N", description = "Count this move file N times. May be repeated.")
    private List<String> weights = new ArrayList<>();

    @Option(
            names = "--partial",
            paramLabel = "PERCENT",
            description = "Give partial credit: a failed move file earns PERCENT of its points, multiplied by the"
                    + " share of plays that came before the first wrong one.")
    private String partial;

    @Option(
            names = "--deduct",
            paramLabel = "WHAT=POINTS",
            description = "Subtract POINTS once from each student to whom WHAT applies: late, final-board-only, score"
                    + " (wrong or missing), crashed, other-marks (not X and O) or own-tests (fewer than two move files"
                    + " of their own). May be repeated.")
    private List<String> deductions = new ArrayList<>();

    /** Throws if any of these options was given. It is called when there is no report, the only place for points. */
    void refuseIfGiven() {
        Map<String, Boolean> given = new TreeMap<>(Map.of(
                "--points",
                points != null,
                "--weight",
                !weights.isEmpty(),
                "--partial",
                partial != null,
                "--deduct",
                !deductions.isEmpty()));
        given.keySet().stream().filter(given::get).findFirst().ifPresent(option -> {
            throw new UserError(option + " applies only with --report");
        });
    }

    Rubric rubricFor(List<String> moveFiles) {
        BigDecimal percent = partial == null ? BigDecimal.ZERO : number(partial.replaceFirst("%$", ""), "--partial");
        if (percent.compareTo(BigDecimal.valueOf(100)) > 0) {
            throw new UserError("--partial must be from 0 to 100, not " + Echo.quoted(partial));
        }
        Map<String, Integer> byFile = new HashMap<>();
        namesAndValues(weights, "--weight", "1.txt=2").forEach((file, times) -> {
            if (!moveFiles.contains(file)) {
                throw new UserError("--weight names " + Echo.quoted(file) + ", which is none of the move files");
            }
            byFile.put(file, Words.number(times, "a weight", 0, MAX_WEIGHT));
        });
        if (moveFiles.stream().allMatch(file -> byFile.getOrDefault(file, 1) == 0)) {
            throw new UserError("--weight leaves no move file that counts");
        }
        Map<Deduction, BigDecimal> taken = new EnumMap<>(Deduction.class);
        namesAndValues(deductions, "--deduct", "late=10")
                .forEach((what, amount) -> taken.put(
                        Words.choice(what, "what --deduct names", Deduction.values()), number(amount, "a deduction")));
        return new Rubric(number(points == null ? "100" : points, "--points"), byFile, percent, taken);
    }

    private static Map<String, String> namesAndValues(List<String> values, String option, String example) {
        Map<String, String> pairs = new LinkedHashMap<>();
        for (String value : values) {
            int sign = value.lastIndexOf('=');
            if (sign < 0) {
                throw new UserError(option + " needs a value such as " + example + ", not " + Echo.quoted(value));
            } else if (pairs.put(value.substring(0, sign), value.substring(sign + 1)) != null) {
                throw new UserError(option + " is given twice for " + Echo.quoted(value.substring(0, sign)));
            }
        }
        return pairs;
    }

    private static BigDecimal number(String text, String what) {
        if (!text.matches("\\d{1,6}(\\.\\d{1,2})?")) {
            throw new UserError(what + " must be a number such as 100 or 12.5, not " + Echo.quoted(text));
        }
        return new BigDecimal(text);
    }
}

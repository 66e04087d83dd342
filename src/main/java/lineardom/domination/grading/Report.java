package lineardom.domination.grading;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import lineardom.domination.text.Settings;
import lineardom.io.Echo;
import lineardom.io.Output;
import lineardom.io.Words;

/** Prints results for a person: the detail of one student, or a line for each of a class. */
public final class Report {
    private static final int LONGEST_NAME = 30;

    private final Grader grader;
    private final Output out;

    public Report(Grader grader, Output out) {
        this.grader = grader;
        this.out = out;
    }

    public void printStudent(Result result) {
        for (Mark mark : result.marks()) {
            out.line(mark.verdict() + " " + Echo.name(mark.assignment().name())
                    + (mark.fault().isEmpty() ? "" : ": " + mark.fault()));
            mark.detail().forEach(line -> out.line("  " + line));
            result.readingOn(mark)
                    .ifPresent(reading -> out.line("  The whole output agrees with "
                            + Settings.asOptions(reading, mark.assignment().reading())));
        }
        if (result.agreement().isPresent()) {
            Result.Agreement agreement = result.agreement().get();
            out.line("That reading reproduces " + agreement.outputs() + " of "
                    + Words.count(result.marks().size(), "output", "outputs") + ".");
            if (agreement.others() > 0) {
                out.line(Words.count(agreement.others(), "other reading fits", "other readings fit")
                        + " as well; lineardom generate writes files that tell more.");
            }
        } else if (result.marks().stream()
                        .anyMatch(
                                mark -> mark.play() > 0 || mark.cause().equals(Optional.of(Cause.FINAL_BOARD_DIFFERS)))
                && grader.assignments().stream().anyMatch(one -> ReadingIndex.canSearch(one.game()))) {
            out.line("No other reading of the rules reproduces more.");
        }
        noteSkippedSearches(List.of(result));
        out.line(result.passes() + " passed, " + (result.marks().size() - result.passes()) + " failed");
    }

    public void printClass(List<Result> results) {
        List<List<String>> rows =
                new ArrayList<>(List.of(List.of("Student", "Passed", "First failure", "Agrees with")));
        results.forEach(result -> rows.add(rowOf(result)));
        int[] widths = IntStream.range(0, 3)
                .map(column -> rows.stream()
                        .mapToInt(row -> row.get(column).length())
                        .max()
                        .orElseThrow())
                .toArray();
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < widths.length; column++) {
                line.append(row.get(column))
                        .append(" ".repeat(widths[column] + 2 - row.get(column).length()));
            }
            out.line((line + row.get(widths.length)).stripTrailing());
        }
        long passed = results.stream().filter(Result::passed).count();
        Result.Agreement most =
                grader.mostCommon(results.stream().map(Result::readingsOfAll).toList());
        String options =
                Settings.asOptions(most.reading(), grader.assignments().get(0).reading());
        if (most.outputs() > passed && !options.isEmpty()) {
            out.line("More students (%d of %d) agree with %s than with the course's rules."
                    .formatted(most.outputs(), results.size(), options));
        }
        noteSkippedSearches(results);
        out.line(Words.count(results.size(), "student", "students") + ": " + passed + " passed, "
                + (results.size() - passed) + " failed");
    }

    private static List<String> rowOf(Result result) {
        String failure = result.marks().stream()
                .filter(mark -> !mark.passed())
                .findFirst()
                .map(mark -> Echo.shortened(mark.assignment().name()) + ": "
                        + (mark.fault().isEmpty() ? mark.verdict() : mark.fault()))
                .orElse("");
        String reading = result.marks().stream()
                .flatMap(mark ->
                        result
                                .readingOn(mark)
                                .map(found -> Settings.asWords(
                                        found, mark.assignment().reading()))
                                .stream())
                .findFirst()
                .orElse("");
        return List.of(
                Echo.shortened(result.student(), LONGEST_NAME),
                result.passes() + "/" + result.marks().size(),
                failure,
                reading);
    }

    private void noteSkippedSearches(List<Result> results) {
        results.stream()
                .flatMap(result -> result.marks().stream())
                .filter(mark -> mark.verdict() == Mark.Verdict.FAIL
                        && !ReadingIndex.canSearch(mark.assignment().game()))
                .map(mark -> mark.assignment().name())
                .distinct()
                .forEach(name -> out.line("The search for a reading skipped " + Echo.name(name) + ", which is "
                        + ReadingIndex.LIMITS + "."));
    }
}

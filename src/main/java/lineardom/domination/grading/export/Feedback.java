package lineardom.domination.grading.export;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import lineardom.domination.grading.verdict.Cause;
import lineardom.domination.grading.verdict.Mark;
import lineardom.domination.grading.verdict.Note;
import lineardom.domination.grading.verdict.ReadingSearch;
import lineardom.domination.grading.verdict.StudentResult;
import lineardom.domination.grading.verdict.Verdict;
import lineardom.domination.rules.Reading;
import lineardom.domination.rules.Rules;
import lineardom.domination.text.MoveFile;
import lineardom.domination.text.Settings;
import lineardom.io.Echo;
import lineardom.io.Words;

/** One student's detail, fit to hand to them: it is made from their own result alone. */
public final class Feedback {
    private Feedback() {}

    public static List<String> of(StudentResult result) {
        List<String> lines = new ArrayList<>();
        int open = 0;
        for (Mark mark : result.marks()) {
            lines.addAll(on(mark, result));
            open += mark.verdict().isOpen() ? 1 : 0;
        }
        for (String file : result.crashes()) {
            lines.add(Echo.name(file) + " has a crash message that fits no game.");
        }
        if (!result.passed()) {
            addReading(result, lines);
        }
        lines.addAll(smallestOf(result));
        if (!result.ownTests().isEmpty()) {
            lines.add(result.ownTestsInWords().orElseThrow());
            result.ownTests().forEach(mark -> lines.add("  " + headline(mark)));
        }
        int failed = result.marks().size() - result.passes() - open;
        lines.add(result.passes() + " passed, " + failed + " failed"
                + (open > 0 ? ", " + open + " left to the grader" : ""));
        return lines;
    }

    static List<String> on(Mark mark, StudentResult result) {
        List<String> lines = new ArrayList<>(List.of(headline(mark)));
        for (String line : mark.detail()) {
            lines.add("  " + line);
        }
        if (!mark.notes().isEmpty()) {
            lines.add("  Notes: " + inWords(mark.notes()));
        }
        if (result.readingOn(mark).isPresent()) {
            lines.add("  The whole output agrees with "
                    + Settings.asOptions(
                            result.readingOn(mark).get(), mark.test().rules().reading()));
        }
        return lines;
    }

    /** The move file is not indented, so that it can be pasted as it stands. */
    static List<String> smallestOf(StudentResult result) {
        if (result.smallest().isEmpty()) {
            return List.of();
        }
        Mark mark = result.smallest().get();
        Rules rules = mark.test().rules();
        List<String> lines = new ArrayList<>(List.of(
                "", "This move file, cut down from " + Echo.name(mark.test().name()) + ", still goes wrong:", ""));
        lines.addAll(MoveFile.write(
                        Rules.of(rules.size(), rules.window()), mark.test().plays())
                .lines()
                .toList());
        lines.addAll(List.of("", "On it: " + mark.fault()));
        mark.detail().forEach(line -> lines.add("  " + line));
        String explain = "lineardom explain FILE " + (mark.play() > 0 ? mark.play() : "PLAY") + " "
                + Settings.asOptions(rules.reading(), Reading.DEFAULT);
        lines.addAll(List.of("Save it as FILE, and " + explain.strip() + " shows the working.", ""));
        return lines;
    }

    static String inWords(Set<Note> notes) {
        return notes.stream().map(Note::words).collect(joining("; "));
    }

    static List<String> skippedSearches(List<StudentResult> results) {
        return results.stream()
                .filter(result -> result.marks().stream().anyMatch(mark -> mark.verdict() == Verdict.FAIL))
                .flatMap(result -> result.marks().stream())
                .filter(mark ->
                        (mark.passed() || mark.verdict() == Verdict.FAIL) && !ReadingSearch.canSearch(mark.test()))
                .map(mark -> "The search for a reading skipped "
                        + Echo.name(mark.test().name()) + ", which is " + ReadingSearch.LIMITS + ".")
                .distinct()
                .toList();
    }

    private static String headline(Mark mark) {
        return mark.verdict() + " " + Echo.name(mark.test().name())
                + (mark.fault().isEmpty() ? "" : ": " + mark.fault());
    }

    private static void addReading(StudentResult result, List<String> lines) {
        List<String> skipped = skippedSearches(List.of(result));
        lines.addAll(skipped);
        if (result.agreement().isPresent()) {
            ReadingSearch.Agreement agreement = result.agreement().get();
            int outputs = agreement.count();
            lines.add("That reading reproduces "
                    + (outputs == 1
                            ? "the one output."
                            : outputs == 2 ? "both outputs." : "all " + outputs + " outputs."));
            int others = agreement.alike().cardinality() - 1;
            if (others > 0) {
                lines.add(Words.count(others, "other reading fits", "other readings fit")
                        + " as well; lineardom generate writes files that tell more.");
            }
        } else if (skipped.isEmpty()
                && result.marks().stream()
                        .anyMatch(mark -> mark.cause()
                                .filter(cause -> cause != Cause.NO_BOARD_FOUND)
                                .isPresent())) {
            lines.add("No other reading of the rules reproduces all of the outputs.");
        }
    }
}

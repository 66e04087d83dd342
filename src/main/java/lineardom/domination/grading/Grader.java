package lineardom.domination.grading;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import lineardom.console.Progress;
import lineardom.console.Terminal;
import lineardom.domination.rules.Reading;
import lineardom.io.Echo;
import lineardom.io.FileNames;
import lineardom.io.TextLines;
import lineardom.io.UserError;

/** Grades outputs against the course's move files. It runs nothing of a student's, and writes nothing. */
public final class Grader {
    private final List<Assignment> assignments;
    private final Pairing pairing;
    private final Progress progress;

    /** For each reading, how many changes from the course's it makes over all the move files. */
    private final int[] changes;

    /** An output with the name that a person knows it by. */
    private record Named(String name, Printout printout) {}

    public Grader(List<Assignment> assignments, Progress progress) {
        this.assignments = assignments;
        this.pairing = new Pairing(assignments);
        this.progress = progress;
        Map<Reading, Long> courses = assignments.stream().collect(groupingBy(Assignment::reading, counting()));
        this.changes = new int[ReadingIndex.READINGS.size()];
        courses.forEach((course, files) -> Arrays.setAll(
                changes,
                place -> changes[place]
                        + files.intValue()
                                * ReadingIndex.READINGS
                                        .get(place)
                                        .changesFrom(course)
                                        .size()));
    }

    /** Two or more subfolders, and no output directly in it. */
    public boolean isClass(Path folder) {
        return studentsIn(folder).size() > 1
                && Submission.entriesOf(folder).stream()
                        .filter(Submission::mayBeAnOutput)
                        .noneMatch(file -> pairing.ownerOf(file)
                                .filter(owner -> !owner.read(file).boards().isEmpty())
                                .isPresent());
    }

    /** With one move file, the output is that file's whatever its name. */
    public Result gradeOutput(Path file, Supplier<TextLines> standardInput) {
        Assignment owner = assignments.size() == 1
                ? assignments.get(0)
                : pairing.ownerOf(file)
                        .orElseThrow(() -> new UserError(
                                        "its name pairs with none of the move files; give the one that it is the"
                                                + " output of")
                                .in(FileNames.show(file)));
        String name = FileNames.show(file.getFileName());
        Printout printout = Terminal.isStandardInput(file) ? owner.read(standardInput) : owner.read(file);
        return resultOf(name, List.of(markOf(owner, new Named(Echo.name(name), printout), true)));
    }

    public Result gradeStudent(Path folder) {
        return grade(Submission.inEach(List.of(folder)).get(0), true);
    }

    /** Keeps no board, so that a class of any size fits in memory. */
    public List<Result> gradeClass(Path folder) {
        List<Submission> submissions = Submission.inEach(studentsIn(folder));
        if (submissions.isEmpty()) {
            throw new UserError("a class is a folder for each student, and this has none").in(FileNames.show(folder));
        }
        List<Result> results = new ArrayList<>();
        for (Submission submission : submissions) {
            progress.update(() -> "Grading student %,d of %,d".formatted(results.size() + 1, submissions.size()));
            results.add(grade(submission, false));
        }
        return results;
    }

    /** Of the readings with the highest count, the one with the fewest changes. */
    Result.Agreement mostCommon(List<BitSet> sets) {
        int[] counts = new int[changes.length];
        sets.forEach(set -> set.stream().forEach(place -> counts[place]++));
        int best = 0;
        int alike = 0;
        for (int place = 1; place < counts.length; place++) {
            alike = counts[place] > counts[best] ? 0 : alike + (counts[place] == counts[best] ? 1 : 0);
            if (counts[place] > counts[best] || counts[place] == counts[best] && changes[place] < changes[best]) {
                best = place;
            }
        }
        return new Result.Agreement(best, counts[best], alike);
    }

    List<Assignment> assignments() {
        return assignments;
    }

    private static List<Path> studentsIn(Path folder) {
        return Submission.entriesOf(folder).stream().filter(Files::isDirectory).toList();
    }

    private Result grade(Submission submission, boolean detailed) {
        Map<Optional<Assignment>, List<Path>> files =
                submission.files().stream().collect(groupingBy(pairing::ownerOf));
        return resultOf(
                submission.student(),
                assignments.stream()
                        .map(one -> markOf(one, submission, files.getOrDefault(Optional.of(one), List.of()), detailed))
                        .toList());
    }

    private Result resultOf(String student, List<Mark> marks) {
        Optional<Result.Agreement> agreement = Optional.empty();
        if (marks.stream().anyMatch(mark -> !mark.passed() && !mark.readings().isEmpty())) {
            agreement = Optional.of(
                            mostCommon(marks.stream().map(Mark::readings).toList()))
                    .filter(best -> marks.stream()
                            .anyMatch(mark -> !mark.passed() && mark.readings().get(best.place())));
        }
        return new Result(student, marks, agreement);
    }

    private Mark markOf(Assignment assignment, Submission submission, List<Path> candidates, boolean detailed) {
        Named chosen = null;
        for (Path file : candidates) {
            Named output = new Named(submission.nameOf(file), assignment.read(file));
            boolean chosenHasBoards =
                    chosen != null && !chosen.printout().boards().isEmpty();
            if (output.printout().boards().isEmpty()) {
                chosen = chosen == null && !Submission.isMoveFile(file) ? output : chosen;
            } else if (!chosenHasBoards) {
                chosen = output;
            } else if (!chosen.printout().hasTheBoardsOf(output.printout())) {
                return Mark.without(
                        assignment,
                        Mark.Verdict.AMBIGUOUS,
                        List.of(chosen.name() + " and " + output.name() + " hold different boards"));
            }
        }
        if (chosen == null) {
            List<String> detail = new ArrayList<>(List.of("No output's name has this move file's name or last number"));
            detail.addAll(submission.troubles());
            return Mark.without(assignment, Mark.Verdict.MISSING, detail);
        }
        return markOf(assignment, chosen, detailed);
    }

    private Mark markOf(Assignment assignment, Named output, boolean detailed) {
        Printout printout = output.printout();
        Detail detail = new Detail(assignment.game(), output.name(), printout);
        if (printout.boards().isEmpty()) {
            return Mark.without(assignment, Mark.Verdict.FAIL, detail.noBoard());
        }
        Judge.Finding finding = Judge.judge(assignment.game(), printout);
        Optional<Mistake> mistake = finding.mistake();
        return new Mark(
                assignment,
                mistake.isEmpty() ? Mark.Verdict.PASS : Mark.Verdict.FAIL,
                mistake.map(Mistake::cause),
                mistake.map(Mistake::play).orElse(0),
                printout.scoreFound(),
                detailed ? detail.of(finding) : List.of(),
                assignment.readingsThatReproduce(printout, progress));
    }
}

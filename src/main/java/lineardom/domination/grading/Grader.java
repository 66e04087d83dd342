package lineardom.domination.grading;

import static java.util.stream.Collectors.toSet;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import lineardom.console.Progress;
import lineardom.console.Terminal;
import lineardom.domination.grading.Names.Clue;
import lineardom.domination.grading.submission.Student;
import lineardom.domination.grading.submission.Submission;
import lineardom.domination.grading.submission.SubmittedFile;
import lineardom.domination.grading.submission.Unpacker;
import lineardom.io.FileNames;
import lineardom.io.TextFiles;
import lineardom.io.TextLines;
import lineardom.io.UserError;

/** Grades saved outputs against the course's move files. It runs nothing of a student's, and writes nothing. */
public final class Grader {
    private final List<Assignment> course;
    private final ReadingSearch search;

    public Grader(List<Assignment> course, Progress progress) {
        this.course = course;
        this.search = new ReadingSearch(course, progress);
    }

    public ReadingSearch search() {
        return search;
    }

    /** Never fails: a submission that is past a limit, or too much for the memory, is that student's row. */
    public Result grade(Submission submission) {
        try (Unpacker unpacker = new Unpacker()) {
            return new Marking(course, Evidence.in(submission.files(unpacker), course))
                    .resultFor(submission.student(), search);
        } catch (Unpacker.TooMuch limit) {
            return unread(course, submission, limit.getMessage());
        } catch (OutOfMemoryError tooMuch) {
            return unread(course, submission, "what was handed in does not fit in Java's memory");
        }
    }

    /** One file has a row for each game in it. With one move file, it is that file's output whatever its name. */
    public Result gradeOutput(Path file, Terminal terminal) {
        String name = FileNames.show(file.getFileName());
        Evidence evidence = new Evidence(course);
        Clue clue = course.size() == 1 ? Clue.of(course.get(0), Names.Weight.FIRM) : evidence.clueIn(name);
        if (Terminal.isStandardInput(file) || !Files.isRegularFile(file)) {
            try (TextLines lines = TextFiles.typed(terminal.bytesOf(file), name)) {
                evidence.read(lines, "", clue);
            } catch (UserError failure) {
                evidence.addUnread(name, failure);
            }
        } else {
            try (Unpacker unpacker = new Unpacker()) {
                evidence.read(SubmittedFile.at(file, unpacker), clue);
            } catch (Unpacker.TooMuch limit) {
                evidence.addUnread(name, new UserError(TextLines.TOO_LARGE).in(name));
            }
        }
        Result all = new Marking(course, evidence).resultFor(Student.named(name), search);
        List<Mark> marks = new ArrayList<>(all.marks());
        marks.removeIf(mark -> mark.verdict() == Verdict.MISSING);
        if (marks.isEmpty()) {
            throw new UserError(
                            "it fits none of the move files, nor does its name; give the one that it is the output of")
                    .in(FileNames.show(file));
        }
        return new Result(all.student(), marks, List.of(), all.agreement(), all.crashes(), Optional.empty());
    }

    /** The names of the move files that a submission has outputs of. */
    public Set<String> gamesIn(Submission submission) {
        try (Unpacker unpacker = new Unpacker()) {
            Evidence evidence = Evidence.in(submission.files(unpacker), course);
            Matching matching = new Matching(course, evidence.own(), evidence.exhibits());
            return course.stream()
                    .filter(game -> matching.of(game).stream()
                            .anyMatch(exhibit ->
                                    exhibit.isOfARun() && !exhibit.printout().isBlank()))
                    .map(Assignment::name)
                    .collect(toSet());
        } catch (Unpacker.TooMuch | OutOfMemoryError toldInItsOwnRow) {
            return Set.of();
        }
    }

    static Result unread(List<Assignment> course, Submission submission, String cause) {
        List<Mark> marks = course.stream()
                .map(game -> Mark.without(game, Verdict.UNREAD, submission.names(), List.of("Not read: " + cause)))
                .map(mark -> submission.student().late() ? mark.noting(Note.LATE) : mark)
                .toList();
        return new Result(submission.student(), marks, List.of(), Optional.empty(), List.of(), Optional.empty());
    }
}

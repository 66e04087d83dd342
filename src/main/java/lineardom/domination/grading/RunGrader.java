package lineardom.domination.grading;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import lineardom.console.Progress;
import lineardom.domination.grading.printout.Printout;
import lineardom.domination.grading.printout.PrintoutReader;
import lineardom.domination.grading.running.Run;
import lineardom.domination.grading.running.Shrinker;
import lineardom.domination.grading.submission.Submission;
import lineardom.domination.grading.submission.Unpacker;
import lineardom.domination.rules.Reading;
import lineardom.domination.rules.Rules;
import lineardom.domination.text.MoveFile;
import lineardom.io.Echo;
import lineardom.io.TextFiles;
import lineardom.io.TextLines;
import lineardom.io.UserError;

/** Grades a program, by running a command in a copy of the submission for each move file. It is no sandbox. */
public final class RunGrader {
    private static final String OUTPUT = "the program's output";
    private static final int MOST_LINES_SHOWN = 6;

    private final Map<Assignment, byte[]> course;
    private final String command;
    private final Duration timeout;
    private final ReadingSearch search;
    private final Progress progress;

    /** A mark, and the printout that it was given for. */
    private record Trial(Mark mark, Optional<Printout> printout) {}

    /** Each move file comes with its own bytes, in the course's order. */
    public RunGrader(
            Map<Assignment, byte[]> course, String command, Duration timeout, ReadingSearch search, Progress progress) {
        this.course = course;
        this.command = command;
        this.timeout = timeout;
        this.search = search;
        this.progress = progress;
    }

    /** For a student who is graded alone, the first failure is also made small. */
    public Result grade(Submission submission, boolean alone) {
        try (Unpacker unpacker = new Unpacker()) {
            // Listing the files refuses too many of them before any is copied.
            submission.files(unpacker);
            Run.Copier copier = folder -> submission.copyInto(folder, unpacker);
            List<Mark> marks = new ArrayList<>();
            Map<Assignment, Printout> outputs = new HashMap<>();
            for (Map.Entry<Assignment, byte[]> file : course.entrySet()) {
                if (alone) {
                    progress.update(
                            () -> "Running on " + Echo.shortened(file.getKey().name()));
                }
                Trial trial = run(copier, file.getKey(), file.getValue());
                marks.add(submission.student().late() ? trial.mark().noting(Note.LATE) : trial.mark());
                trial.printout().ifPresent(printout -> outputs.put(file.getKey(), printout));
            }
            // A program that never prints a board, as one that does not compile, has no small file to learn from.
            boolean shrinks = alone
                    && !marks.stream().allMatch(mark -> showsNothing(mark) && (marks.size() > 1 || !mark.endedBadly()));
            Optional<Mark> smallest = marks.stream()
                    .filter(mark -> shrinks && mark.verdict() == Verdict.FAIL)
                    .findFirst()
                    .flatMap(mark -> smallest(mark, copier));
            return new Result(
                    submission.student(), marks, List.of(), search.forStudent(marks, outputs), List.of(), smallest);
        } catch (Unpacker.TooMuch | UserError cannotBeCopied) {
            return Grader.unread(List.copyOf(course.keySet()), submission, cannotBeCopied.getMessage());
        }
    }

    private Trial run(Run.Copier copier, Assignment game, byte[] moves) {
        try (Run run = new Run()) {
            Run.End end = run.of(command, copier, moves, timeout);
            Trial trial;
            try (TextLines lines = TextFiles.typed(Files.newInputStream(run.output()), OUTPUT)) {
                trial = judge(
                        game, PrintoutReader.read(lines, Set.of(game.size()), Evidence.mostLinesFor(List.of(game))));
            } catch (UserError unreadable) {
                trial = unread(game, unreadable.getMessage());
            }
            return switch (end) {
                case BY_ITSELF -> trial;
                case BY_A_SIGNAL -> new Trial(trial.mark().noting(Note.CRASHED), trial.printout());
                case TIMED_OUT -> new Trial(trial.mark().noting(Note.TIMED_OUT), trial.printout());
            };
        } catch (IOException failure) {
            throw UserError.failed("run a copy", "the submission", failure);
        }
    }

    /** A program may print other games too, such as an example. */
    private static Trial judge(Assignment game, Printout whole) {
        if (whole.strays() == Printout.Strays.RAGGED_ROWS) {
            return unread(game, OUTPUT + ": " + Evidence.RAGGED);
        }
        List<Printout> games = Splitter.gamesIn(whole, List.of(game)).stream()
                .filter(one -> one.size() > 0)
                .toList();
        Printout printout = games.size() < 2
                ? games.stream().findFirst().orElse(whole)
                : Collections.max(
                        games,
                        Comparator.comparing((Printout one) -> game.isShownBy(one) && !one.showsOneBoard())
                                .thenComparing(one -> Fit.of(one, game)));
        Mark mark = Mark.of(game, OUTPUT, printout);
        List<String> last = whole.after().lines();
        if (!last.isEmpty() && (whole.crashed() || whole.size() == 0)) {
            List<String> shown = new ArrayList<>(List.of("It printed:"));
            last.subList(Math.max(0, last.size() - MOST_LINES_SHOWN), last.size())
                    .forEach(line -> shown.add("  " + Echo.shortened(line.replace('\t', ' '), 150)));
            mark = mark.saying(shown);
        }
        return new Trial(whole.crashed() ? mark.noting(Note.CRASHED) : mark, Optional.of(printout));
    }

    private static Trial unread(Assignment game, String cause) {
        return new Trial(Mark.without(game, Verdict.UNREAD, List.of(OUTPUT), List.of(cause)), Optional.empty());
    }

    /** A program that hangs would cost its timeout a hundred times over, so the search stops at the first hang. */
    private Optional<Mark> smallest(Mark failure, Run.Copier copier) {
        Assignment game = failure.assignment();
        Reading written = MoveFile.read(TextFiles.typed(new ByteArrayInputStream(course.get(game)), game.name()))
                .rules()
                .reading();
        List<Mark> runs = new ArrayList<>(List.of(failure));
        List<Mark> failures = new ArrayList<>();
        Shrinker.shrink(new Shrinker.Moves(game.size(), game.rules().window(), game.plays()), failure.play(), moves -> {
            if (runs.get(runs.size() - 1).notes().contains(Note.TIMED_OUT)) {
                return false;
            }
            progress.update(() -> "Making the failure small: run " + runs.size() + " of at most " + Shrinker.MOST_RUNS);
            Assignment smaller = new Assignment(
                    game.name(),
                    new Rules(moves.size(), moves.window(), game.rules().reading()),
                    moves.plays());
            String text = MoveFile.write(new Rules(moves.size(), moves.window(), written), moves.plays());
            Mark mark = run(copier, smaller, text.getBytes(UTF_8)).mark();
            runs.add(mark);
            return isLike(failure, mark) && failures.add(mark);
        });
        return failures.stream().reduce((larger, smaller) -> smaller);
    }

    /** A tiny file may upset a program in some new way, which is not the failure that is being shown. */
    private static boolean isLike(Mark failure, Mark other) {
        return other.verdict() == Verdict.FAIL
                && other.endedBadly() == failure.endedBadly()
                && !other.notes().contains(Note.TIMED_OUT)
                && (failure.endedBadly()
                        || areAlike(failure.cause().orElseThrow(), other.cause().orElseThrow()));
    }

    /** With fewer plays there may be only one board, or none after a play that is rejected. */
    private static boolean areAlike(Cause one, Cause other) {
        Set<Cause> both = EnumSet.of(one, other);
        return one == other
                || both.contains(Cause.FINAL_BOARD_DIFFERS) && !both.contains(Cause.NO_BOARD_FOUND)
                || both.equals(Set.of(Cause.REJECTED_A_VALID_PLAY, Cause.STOPPED_EARLY));
    }

    private static boolean showsNothing(Mark mark) {
        return mark.cause().equals(Optional.of(Cause.NO_BOARD_FOUND));
    }
}

package lineardom.domination.grading.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import lineardom.domination.grading.expected.KnownGames;
import lineardom.domination.grading.expected.TestCase;

/** Finds how to start one built program, by trying ways until the boards that it prints depend on the move file. */
final class LaunchSearch {
    /** These bound the search for one student: it stops after this many runs, or this many that time out. */
    private static final int MOST_RUNS = 80;

    private static final int MOST_TIMEOUTS = 4;

    private final Runner runner;
    private final List<MoveFileCopy> course;
    private int runs;
    private int timeouts;

    /** A way to start the program, and what it showed. */
    private record Attempt(Launch launch, RunResult result) {}

    LaunchSearch(Runner runner, List<MoveFileCopy> course) {
        this.runner = runner;
        this.course = course;
    }

    /**
     * The longest game tells best whether a program gets through its questions, but only the smallest may not crash it.
     */
    Optional<Launch> find(BuiltProgram program) throws IOException {
        MoveFileCopy longest = Collections.max(
                course, Comparator.comparing(file -> file.test().boards().size()));
        MoveFileCopy smallest =
                Collections.min(course, Comparator.comparing(file -> file.test().size()));
        for (MoveFileCopy moves : Stream.of(longest, smallest).distinct().toList()) {
            for (Path folder : program.entry().workingFolders()) {
                for (List<String> arguments : program.argumentLists()) {
                    int timeoutsBefore = timeouts;
                    Optional<Attempt> best = bestAnswers(program, folder, arguments, moves);
                    if (best.isPresent()) {
                        return best.filter(attempt -> !stopsAtAQuestion(program, attempt, moves.test()))
                                .map(Attempt::launch);
                    }
                    // With nothing typed, a program that hangs would only hang again.
                    if (timeouts > timeoutsBefore && !program.entry().readsTheKeyboard()) {
                        return Optional.empty();
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** Whether another move file gives other boards. A saved output or a fixed text does not. */
    boolean dependsOnTheMoves(Launch launch, MoveFileCopy moves, RunResult result) throws IOException {
        List<MoveFileCopy> probes = new ArrayList<>(List.of(moves.mirrored(), moves.onAnotherBoard()));
        if (result.mostBoards() == 0
                || probes.get(0).test().finalBoard().equals(moves.test().finalBoard())) {
            probes.remove(0);
        }
        for (MoveFileCopy probe : probes) {
            RunResult other = run(launch, probe);
            if (other.hasBoards()) {
                // A course's game that is printed for a file that is not the course's was looked up, and not played.
                boolean lookedUp = other.mostBoards() > 0
                        && !other.shows(probe.test())
                        && course.stream().anyMatch(file -> other.shows(file.test()));
                return !lookedUp && !other.boards().equals(result.boards());
            }
        }
        return false;
    }

    /** Wrong answers can cut a game short, so the answers that take the program furthest are kept. */
    private Optional<Attempt> bestAnswers(BuiltProgram program, Path folder, List<String> arguments, MoveFileCopy moves)
            throws IOException {
        boolean asks = program.entry().readsTheKeyboard();
        List<Answers.Opening> openings =
                new ArrayList<>(asks ? List.of(Answers.Opening.values()) : List.of(Answers.Opening.NOTHING));
        if (!arguments.isEmpty()) {
            openings.retainAll(List.of(Answers.Opening.NOTHING));
        }
        Comparator<Attempt> progress = Comparator.comparing(
                        (Attempt attempt) -> attempt.result().shows(moves.test()))
                .thenComparing(attempt -> attempt.result().mostBoards())
                .thenComparing(attempt -> attempt.result().ending() == RunResult.Ending.FINISHED);
        Attempt best = null;
        for (String reply : asks ? Answers.REPLIES : List.of("")) {
            for (Answers.Opening opening : List.copyOf(openings)) {
                if (runs >= MOST_RUNS || timeouts >= MOST_TIMEOUTS || best != null && isComplete(best, moves.test())) {
                    return Optional.ofNullable(best);
                }
                Attempt attempt =
                        attempt(program, () -> program.launch(folder, arguments, new Answers(opening, reply)), moves);
                boolean isBetter =
                        attempt.result().hasBoards() && (best == null || progress.compare(attempt, best) > 0);
                if (isBetter && dependsOnTheMoves(attempt.launch(), moves, attempt.result())) {
                    best = attempt;
                }
                // An opening that leads to no board is not tried with other replies, unless a reply is all that it is.
                if (opening == Answers.Opening.MOVES
                        || opening != Answers.Opening.NOTHING
                                && !attempt.result().hasBoards()) {
                    openings.remove(opening);
                }
            }
        }
        return Optional.ofNullable(best);
    }

    /** If the program names a file that it could not find, it is run once more with the move file under that name. */
    private Attempt attempt(BuiltProgram program, Supplier<Launch> launch, MoveFileCopy moves) throws IOException {
        RunResult result = run(launch.get(), moves);
        if (result.mostBoards() == 0 && program.mayAlsoOpen(BuiltProgram.missedBy(result))) {
            result = run(launch.get(), moves);
        }
        return new Attempt(launch.get(), result);
    }

    private RunResult run(Launch launch, MoveFileCopy moves) throws IOException {
        RunResult result = runner.run(launch, moves, new KnownGames(List.of(moves.test())));
        runs++;
        timeouts += result.ending() == RunResult.Ending.TIMED_OUT ? 1 : 0;
        return result;
    }

    private static boolean isComplete(Attempt attempt, TestCase test) {
        RunResult result = attempt.result();
        return result.ending() == RunResult.Ending.FINISHED
                && (result.shows(test) || result.mostBoards() >= test.boards().size());
    }

    /**
     * A program that asks questions and ends by itself at the first play probably wanted an answer that was not tried.
     */
    private static boolean stopsAtAQuestion(BuiltProgram program, Attempt attempt, TestCase test) {
        RunResult result = attempt.result();
        boolean atTheStart = result.boards().stream().allMatch(board -> board.isEmpty() || test.startsWith(board));
        boolean crashedByItself = result.ending() == RunResult.Ending.CRASHED && !result.ranOutOfInput();
        return program.entry().readsTheKeyboard() && atTheStart && !crashedByItself && !result.shows(test);
    }
}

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

/**
 * Finds out how to give a move file to a student's program, for {@code --run auto}. It tries combinations of working
 * folder, arguments and typed answers, until the program prints boards that change when the move file changes.
 */
final class LaunchSearch {
    /** The search stops after this many runs of one program, or this many timeouts for one student. */
    private static final int MOST_RUNS = 80;

    private static final int MOST_TIMEOUTS = 4;

    private final Runner runner;
    private final List<MoveFileCopy> moveFiles;
    private int runs;
    private int timeouts;
    private boolean triedSlowly;

    /** A way to start the program, and what it showed. */
    private record Attempt(Launch launch, RunResult result) {}

    LaunchSearch(Runner runner, List<MoveFileCopy> moveFiles) {
        this.runner = runner;
        this.moveFiles = moveFiles;
    }

    /**
     * Returns a launch that works, if one is found. The longest game is tried first, since it shows best whether the
     * program gets through all its prompts. The smallest board is tried next, in case the longest game crashes it.
     */
    Optional<Launch> find(BuiltProgram program) throws IOException {
        runs = 0;
        triedSlowly = false;
        MoveFileCopy longest = Collections.max(
                moveFiles, Comparator.comparing(file -> file.test().boards().size()));
        MoveFileCopy smallest = Collections.min(
                moveFiles, Comparator.comparing(file -> file.test().size()));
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

    /** Tells whether another move file gives other boards, which rules out a program that prints a saved output. */
    boolean dependsOnTheMoves(Launch launch, MoveFileCopy moves, RunResult result) throws IOException {
        List<MoveFileCopy> probes = new ArrayList<>(List.of(moves.mirrored(), moves.withSizeChangedByOne()));
        if (result.mostBoards() == 0
                || probes.get(0).test().finalBoard().equals(moves.test().finalBoard())) {
            probes.remove(0);
        }
        for (MoveFileCopy probe : probes) {
            RunResult other = run(launch, probe);
            if (other.hasBoards()) {
                // A program that prints a course's game for a different move file has looked it up, not played it.
                boolean lookedUp = other.mostBoards() > 0
                        && !other.shows(probe.test())
                        && moveFiles.stream().anyMatch(file -> other.shows(file.test()));
                return !lookedUp && !other.boards().equals(result.boards());
            }
        }
        return false;
    }

    /** Wrong answers can cut a game short, so the answers that take the program furthest are kept. */
    private Optional<Attempt> bestAnswers(BuiltProgram program, Path folder, List<String> arguments, MoveFileCopy moves)
            throws IOException {
        boolean asks = program.entry().readsTheKeyboard();
        List<KeyboardInput.Opening> openings = new ArrayList<>(
                asks ? List.of(KeyboardInput.Opening.values()) : List.of(KeyboardInput.Opening.NOTHING));
        if (!arguments.isEmpty()) {
            openings.retainAll(List.of(KeyboardInput.Opening.NOTHING));
        }
        Comparator<Attempt> progress = Comparator.comparing(
                        (Attempt attempt) -> attempt.result().shows(moves.test()))
                .thenComparing(attempt -> attempt.result().mostBoards())
                .thenComparing(attempt -> attempt.result().ending() == RunResult.Ending.FINISHED);
        Attempt best = null;
        for (String reply : asks ? program.entry().likelyReplies() : List.of("")) {
            for (KeyboardInput.Opening opening : List.copyOf(openings)) {
                if (best != null && isComplete(best, moves.test())) {
                    return Optional.of(best);
                } else if (runs >= MOST_RUNS || timeouts >= MOST_TIMEOUTS) {
                    // A game that ended early by itself may have been cut short by an answer that was not the best.
                    return Optional.ofNullable(best)
                            .filter(found -> found.result().ending() != RunResult.Ending.FINISHED);
                }
                Attempt attempt = attempt(
                        program, () -> program.launch(folder, arguments, new KeyboardInput(opening, reply)), moves);
                boolean isBetter =
                        attempt.result().hasBoards() && (best == null || progress.compare(attempt, best) > 0);
                if (isBetter && dependsOnTheMoves(attempt.launch(), moves, attempt.result())) {
                    best = attempt;
                }
                // With no opening, the reply is the first thing typed, so another reply may still lead to a board.
                boolean takesNoReplies = opening == KeyboardInput.Opening.MOVES;
                boolean leadsNowhere = opening != KeyboardInput.Opening.NOTHING
                        && !attempt.result().hasBoards();
                if (takesNoReplies || leadsNowhere) {
                    openings.remove(opening);
                }
            }
        }
        return Optional.ofNullable(best);
    }

    /** If the program names a file that it could not find, it is run once more with the move file under that name. */
    private Attempt attempt(BuiltProgram program, Supplier<Launch> launch, MoveFileCopy moves) throws IOException {
        RunResult result = run(launch.get(), moves);
        // A program that takes the file's first line for a name would seem to work, but only on this one file.
        boolean typedTheMoves = launch.get().answers().opening() == KeyboardInput.Opening.MOVES;
        if (result.mostBoards() == 0 && !typedTheMoves && program.addFileNames(BuiltProgram.filesNotFoundBy(result))) {
            result = run(launch.get(), moves);
        }
        boolean isTyping = !typedTheMoves && program.entry().readsTheKeyboard();
        // A Java program that makes a Scanner for each question loses the answers that the first one has read ahead.
        if (isTyping && !triedSlowly && result.errors().stream().anyMatch(line -> line.contains("No line found"))) {
            triedSlowly = true;
            RunResult slow = run(launch.get().typedSlowly(), moves);
            if (slow.mostBoards() > result.mostBoards()) {
                return new Attempt(launch.get().typedSlowly(), slow);
            }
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
        // Java throws this at the end of standard input and of a file alike, so it does not prove that input ran out.
        boolean mayLackInput = result.ranOutOfInput()
                || result.errors().stream().anyMatch(line -> line.contains("NoSuchElementException"));
        boolean crashedByItself = result.ending() == RunResult.Ending.CRASHED && !mayLackInput;
        boolean stoppedAtTheStart = atTheStart && !result.shows(test);
        return program.entry().readsTheKeyboard() && stoppedAtTheStart && !crashedByItself;
    }
}

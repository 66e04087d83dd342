package lineardom.domination.grading.run;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import lineardom.domination.grading.expected.KnownGames;
import lineardom.domination.grading.submission.Submission;
import lineardom.domination.grading.submission.Unpacker;
import lineardom.io.UserError;
import lineardom.io.Words;

/**
 * One student's program, unpacked into a temporary folder and ready to be run on any move file. After {@link #unpack},
 * call {@link #useCommand} with the grader's shell command, or {@link #find} to build it and work out how to start it.
 * Closing it deletes the folder.
 */
public final class StudentProgram implements AutoCloseable {
    private final Workspace workspace;
    private final Runner runner;

    /** There is one launch for each of the student's programs that plays the move file. Their outputs must agree. */
    private final List<Launch> launches = new ArrayList<>();

    /** These folders were unpacked from zips that lay among the student's other files. */
    private final List<Path> unzipped = new ArrayList<>();

    /** The search and the entry point are present only under {@code --run auto}. */
    private Optional<LaunchSearch> search = Optional.empty();

    private Optional<EntryPoint> entry = Optional.empty();

    /** This is set while the launch is only a guess, whose boards have not been seen to depend on the move file. */
    private boolean unconfirmed;

    public StudentProgram(Duration timeout) throws IOException {
        this.workspace = new Workspace();
        this.runner = new Runner(workspace, timeout);
    }

    public void unpack(Submission submission) throws IOException {
        try (Unpacker unpacker = new Unpacker()) {
            workspace.change(() -> unzipped.addAll(submission.copyInto(workspace.original(), unpacker)));
        }
    }

    public void useCommand(String command) {
        launches.add(Launch.ofCommand(command));
    }

    /** Finds and builds the program. If there is none that can be started, a {@link UserError} says why. */
    public void find(List<MoveFileCopy> course) throws IOException {
        search = Optional.of(new LaunchSearch(runner, course));
        List<EntryPoint> candidates = new Project(workspace.original(), unzipped).entryPoints();
        if (candidates.isEmpty()) {
            throw new UserError("no "
                    + Words.either(
                            Stream.of(Language.values()).map(Language::title).toList()) + " program was found");
        }
        List<EntryPoint> playing = new ArrayList<>();
        Map<EntryPoint, String> failures = new LinkedHashMap<>();
        Optional<Launch> likeliest = Optional.empty();
        for (EntryPoint candidate : candidates) {
            if (!candidate.printsXAndO() && playing.stream().anyMatch(EntryPoint::printsXAndO)) {
                continue;
            }
            try {
                BuiltProgram program = BuiltProgram.of(candidate, candidates.indexOf(candidate), runner);
                program.addFileNames(
                        course.stream().map(file -> file.test().name()).toList());
                Optional<Launch> launch = search.get().find(program);
                if (launch.isPresent()) {
                    launches.add(launch.get());
                    playing.add(candidate);
                } else {
                    failures.put(candidate, "it does not play the move file");
                    likeliest = candidate == candidates.get(0) ? Optional.of(program.likeliestLaunch()) : likeliest;
                }
            } catch (UserError doesNotBuild) {
                failures.put(candidate, doesNotBuild.getMessage());
            }
        }
        entry = Optional.of(playing.isEmpty() ? candidates.get(0) : playing.get(0));
        unconfirmed = playing.isEmpty() && likeliest.isPresent();
        if (unconfirmed) {
            launches.add(likeliest.get());
            return;
        }
        // If one version works and another does not, only the grader can tell which the student meant.
        for (EntryPoint failed : failures.keySet()) {
            if (playing.isEmpty() || playing.stream().anyMatch(failed::isAVersionOf)) {
                throw new UserError(failed.describe() + ": " + failures.get(failed));
            }
        }
    }

    /** Tells the grader how the program is started. */
    public String describe() {
        return launches.stream().map(Launch::description).collect(joining("; and "));
    }

    public List<RunResult> run(MoveFileCopy moves, KnownGames known) throws IOException {
        List<RunResult> results = new ArrayList<>();
        for (Launch launch : launches) {
            RunResult result = runner.run(launch, moves, known);
            results.add(search.isEmpty() ? result : checkGuessedLaunch(launch, moves, result));
        }
        return results;
    }

    @Override
    public void close() {
        workspace.close();
    }

    /**
     * Rejects a run as evidence if the guessed launch may itself have caused the failure. An unconfirmed launch is
     * checked with another move file as soon as it shows a board.
     */
    private RunResult checkGuessedLaunch(Launch launch, MoveFileCopy moves, RunResult result) throws IOException {
        if (unconfirmed && result.unreadRows().isPresent()) {
            return result.asUnusable(result.unreadRows().get());
        }
        if (unconfirmed && result.hasBoards()) {
            if (!search.orElseThrow().dependsOnTheMoves(launch, moves, result)) {
                return result.asUnusable("its boards do not depend on the move file that it is given");
            }
            if (entry.orElseThrow().readsTheKeyboard()) {
                return result.asUnusable("it asks for something that could not be worked out");
            }
            unconfirmed = false;
        }
        if (result.shows(moves.test()) && entry.orElseThrow().readsTheKeyboard() && result.mayHaveCrashedOnAnAnswer()) {
            // The game was played correctly, so the crash was probably caused by our answer to a later question.
            return result.asFinished();
        }
        if (result.ranOutOfInput()) {
            return result.asUnusable("it asks for more than was typed: " + result.firstError());
        }
        boolean mayBeWaiting = unconfirmed
                && result.ending() == RunResult.Ending.TIMED_OUT
                && entry.orElseThrow().readsTheKeyboard();
        return mayBeWaiting
                ? result.asUnusable("it timed out, and may ask for something that could not be worked out")
                : result;
    }
}

package lineardom.domination.grading.run;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import lineardom.domination.grading.expected.KnownGames;
import lineardom.domination.grading.submission.Submission;
import lineardom.domination.grading.submission.Unpacker;
import lineardom.io.UserError;

/** One student's program, unpacked and built once, ready to be run on any move file. Closing it removes every trace. */
public final class StudentProgram implements AutoCloseable {
    private final Workspace workspace;
    private final Runner runner;

    /** There are several only if several of the student's programs play the move file. All of them must then agree. */
    private final List<Launch> launches = new ArrayList<>();

    /** These two are present under {@code --run auto}. */
    private Optional<LaunchSearch> search = Optional.empty();

    private Optional<EntryPoint> entry = Optional.empty();

    /** Whether the launch is only the likeliest one, whose boards have not been seen to depend on the move file. */
    private boolean unconfirmed;

    public StudentProgram(Duration timeout) throws IOException {
        this.workspace = new Workspace();
        this.runner = new Runner(workspace, timeout);
    }

    public void unpack(Submission submission) throws IOException {
        try (Unpacker unpacker = new Unpacker()) {
            // Listing the files refuses too many of them before any is copied.
            submission.files(unpacker);
            workspace.change(() -> submission.copyInto(workspace.original(), unpacker));
        }
    }

    public void useCommand(String command) {
        launches.add(Launch.ofCommand(command));
    }

    /** Finds and builds the program. If there is none that can be started, a {@link UserError} says why. */
    public void find(List<MoveFileCopy> course) throws IOException {
        search = Optional.of(new LaunchSearch(runner, course));
        List<EntryPoint> entries = new Project(workspace.original()).entryPoints();
        List<EntryPoint> handedIn = new ArrayList<>();
        Optional<BuiltProgram> likeliest = Optional.empty();
        String failure = "no Python, Java, C, C++ or C# program was found";
        for (EntryPoint candidate : entries) {
            if (handedIn.stream().anyMatch(earlier -> earlier.supersedes(candidate))) {
                continue;
            }
            try {
                BuiltProgram program = BuiltProgram.of(candidate, entries.indexOf(candidate), runner);
                program.mayAlsoOpen(
                        course.stream().map(file -> file.test().name()).toList());
                likeliest = candidate == entries.get(0) ? Optional.of(program) : likeliest;
                Optional<Launch> launch = search.get().find(program);
                launch.ifPresent(launches::add);
                launch.ifPresent(found -> handedIn.add(candidate));
            } catch (UserError doesNotBuild) {
                failure =
                        candidate == entries.get(0) ? candidate.describe() + ": " + doesNotBuild.getMessage() : failure;
                Optional.of(candidate).filter(EntryPoint::mentionsTheMarks).ifPresent(handedIn::add);
            }
        }
        if (launches.isEmpty()) {
            if (likeliest.isEmpty()) {
                throw new UserError(failure);
            }
            launches.add(likeliest.get().likeliestLaunch());
            unconfirmed = true;
        }
        entry = Optional.of(handedIn.isEmpty() || unconfirmed ? entries.get(0) : handedIn.get(0));
    }

    /** What is done to run it, for the grader. */
    public String describe() {
        return launches.stream().map(Launch::description).collect(joining("; and "));
    }

    public List<RunResult> run(MoveFileCopy moves, KnownGames known) throws IOException {
        List<RunResult> results = new ArrayList<>();
        for (Launch launch : launches) {
            RunResult result = runner.run(launch, moves, known);
            results.add(search.isEmpty() ? result : withoutOurOwnFaults(launch, moves, result));
        }
        return results;
    }

    @Override
    public void close() {
        workspace.close();
    }

    /**
     * A way of running that was guessed may be the cause of what went wrong, which must not count against a student.
     */
    private RunResult withoutOurOwnFaults(Launch launch, MoveFileCopy moves, RunResult result) throws IOException {
        if (unconfirmed && result.hasBoards()) {
            if (!search.orElseThrow().dependsOnTheMoves(launch, moves, result)) {
                return result.unusable("its boards do not depend on the move file that it is given");
            }
            if (entry.orElseThrow().readsTheKeyboard()) {
                return result.unusable("it asks for something that could not be worked out");
            }
            unconfirmed = false;
        }
        if (result.ranOutOfInput()) {
            return result.shows(moves.test())
                    ? result.finished()
                    : result.unusable("it asks for more than was typed: " + result.firstError());
        }
        boolean mayBeWaiting = unconfirmed
                && result.ending() == RunResult.Ending.TIMED_OUT
                && entry.orElseThrow().readsTheKeyboard();
        return mayBeWaiting
                ? result.unusable("it timed out, and may ask for something that could not be worked out")
                : result;
    }
}

package lineardom.domination.grading.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lineardom.io.Echo;
import lineardom.io.UserError;

/**
 * Builds a student's program for {@code --run auto}, and makes the ways of starting it ({@link Launch}es) that are then
 * tried. The program may take its move file as an argument, ask for its name, or open a fixed name, so a launch also
 * puts the move file under every name that the program might open.
 */
final class BuiltProgram {
    private static final Duration BUILD_LIMIT = Duration.ofMinutes(2);
    private static final int MOST_FILE_NAMES = 200;

    /** Python, Java and .NET name a file that they could not find in these ways. */
    private static final Pattern MISSING_FILE =
            Pattern.compile("(?:No such file or directory: |Could not find (?:file|a part of the path) )'(.+)'"
                    + "|(?:FileNotFound|NoSuchFile)Exception: (.+?)(?: \\(No such.*)?$");

    private static final Pattern OUTPUT_NAME = Pattern.compile("(?i)(output|result|(?<![a-z])out)[^/\\\\]*$");

    private final EntryPoint entry;
    private final List<String> command;
    private final Path buildFolder;

    /** These are the file names that the program may open, relative to its working folder. */
    private final Set<String> names = new LinkedHashSet<>();

    private BuiltProgram(EntryPoint entry, List<String> command, Path buildFolder) {
        this.entry = entry;
        this.command = command;
        this.buildFolder = buildFolder;
        names.addAll(entry.namesInTheSource());
    }

    /** Tries the language's recipes in turn. If none builds, throws a {@link UserError} with the first one's error. */
    static BuiltProgram of(EntryPoint entry, int number, Runner runner) throws IOException {
        Workspace workspace = runner.workspace();
        // This is three levels down, as bin/Debug/net8.0 is, since C# programs climb from there to their data.
        Path buildFolder = entry.file().folder().resolve("lineardom-build/" + number + "/out");
        long due = System.nanoTime() + BUILD_LIMIT.toNanos();
        List<String> errors = new ArrayList<>();
        for (Recipe recipe : entry.file().language().recipesFor(entry, buildFolder, workspace.copy())) {
            workspace.change(() -> {
                Files.createDirectories(workspace.original().resolve(buildFolder));
                for (Map.Entry<Path, String> file : recipe.files().entrySet()) {
                    Files.writeString(workspace.original().resolve(file.getKey()), file.getValue());
                }
            });
            ProcessTree.Exit exit = recipe.build().isEmpty()
                    ? new ProcessTree.Exit(0, false)
                    : workspace.execute(
                            recipe.build(),
                            workspace.original(),
                            new byte[0],
                            Duration.ofNanos(due - System.nanoTime()));
            if (exit.timedOut()) {
                throw new UserError("its build took more than " + BUILD_LIMIT.toMinutes() + " minutes");
            } else if (exit.code() == 0) {
                return new BuiltProgram(entry, recipe.run(), buildFolder);
            }
            errors.addAll(runner.linesOf(workspace.standardError()));
            errors.addAll(runner.linesOf(workspace.standardOutput()));
        }
        throw new UserError(
                "it does not build: " + RunResult.firstErrorIn(errors).orElse("the compiler gave no reason"));
    }

    EntryPoint entry() {
        return entry;
    }

    /** Returns the argument lists to try, the likeliest first. Each is empty or names the move file. */
    List<List<String>> argumentLists() {
        List<String> one = List.of(Launch.AUTO_MOVE_FILE);
        List<List<String>> lists = new ArrayList<>(List.of(one, List.of(Launch.AUTO_MOVE_FILE, Launch.OUTPUT)));
        lists.add(entry.readsArguments() ? lists.size() : 0, List.of());
        entry.fileOption().ifPresent(option -> lists.add(0, List.of(option, Launch.AUTO_MOVE_FILE)));
        return lists;
    }

    /** Takes note of more names that it may open, and tells whether any is new. */
    boolean addFileNames(List<String> more) {
        return names.addAll(more);
    }

    /** Returns the files that a run says it could not find, which reveals names that are put together at run time. */
    static List<String> filesNotFoundBy(RunResult run) {
        return run.messages().stream()
                .flatMap(line -> MISSING_FILE.matcher(line).results())
                .map(found -> (found.group(1) == null ? found.group(2) : found.group(1)).replace("\\\\", "\\"))
                .toList();
    }

    /** Returns the launch to use when none was seen to work, so that the grader can still see what goes wrong. */
    Launch likeliestLaunch() {
        List<String> arguments = argumentLists().get(0);
        KeyboardInput.Opening opening =
                arguments.isEmpty() ? KeyboardInput.Opening.NAME : KeyboardInput.Opening.NOTHING;
        KeyboardInput answers = entry.readsTheKeyboard()
                ? new KeyboardInput(opening, KeyboardInput.REPLIES.get(0))
                : KeyboardInput.NONE;
        return launch(entry.workingFolders().get(0), arguments, answers);
    }

    Launch launch(Path folder, List<String> arguments, KeyboardInput answers) {
        List<String> whole = Stream.concat(command.stream(), arguments.stream()).toList();
        String description = entry.describe()
                + (arguments.isEmpty() ? "" : "; its argument is the move file")
                + (answers.describe().isEmpty() ? "" : "; typed " + answers.describe())
                + (arguments.isEmpty() && answers.opening() == KeyboardInput.Opening.NOTHING
                        ? "; the move file is put under the names that it opens"
                        : "");
        return new Launch(
                entry.needsATerminal() ? Toolchain.withAKeyboard(whole) : whole,
                folder,
                filesItMayOpen(folder),
                answers,
                description);
    }

    /** Returns the files that the program may open: the student's own move files, and each name in its source. */
    private Map<Path, Launch.Use> filesItMayOpen(Path workingFolder) {
        Map<Path, Launch.Use> files = new LinkedHashMap<>();
        for (Path own : entry.project().moveFiles()) {
            files.put(own, Launch.Use.MOVES);
            files.put(own.resolveSibling(Launch.AUTO_MOVE_FILE), Launch.Use.MOVES);
        }
        List<String> usable = Stream.concat(Stream.of(Launch.AUTO_MOVE_FILE), names.stream())
                .filter(Echo::isPlain)
                .map(name -> name.endsWith("/") || name.endsWith("\\") ? name + Launch.AUTO_MOVE_FILE : name)
                .limit(MOST_FILE_NAMES)
                .toList();
        for (Path folder : List.of(workingFolder, entry.file().folder(), buildFolder, Path.of(""))) {
            for (String name : usable) {
                try {
                    files.putIfAbsent(
                            folder.resolve(name).normalize(),
                            OUTPUT_NAME.matcher(name).find() ? Launch.Use.OUTPUT : Launch.Use.MOVES);
                } catch (InvalidPathException notANameOnThisSystem) {
                    continue;
                }
            }
        }
        return files;
    }
}

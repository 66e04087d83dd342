package lineardom.domination.grading.run;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lineardom.io.Echo;
import lineardom.io.FileNames;

/**
 * A source file in which a student's program may start, such as a Java file with {@code main}. The source is searched
 * with regular expressions for hints on how to run it: whether it takes arguments, reads the keyboard or opens fixed
 * file names. The hints guide which ways of starting it are tried, and whether a run lacked keyboard input.
 */
final class EntryPoint {
    private static final Pattern COPY =
            Pattern.compile("(?i)(?<![a-z])(old|backup|bak|copy|draft|archive|tests?)(?![a-z])");
    private static final Pattern SHORT_STRING = Pattern.compile("(['\"])((?:(?!\\1)[^\\n{}%*<>?|]){1,200}+)\\1");
    private static final Pattern DATA_FILE =
            Pattern.compile("(?i).*[^./\\\\]\\.(" + Project.DATA_EXTENSIONS + ")|[^ ]*\\w[/\\\\]+");

    private static final Pattern COMPARED_WORD =
            Pattern.compile("(?:[=!]=|[eE]quals\\w*\\(|\\bin [(\\[])\\s*['\"]([A-Za-z]{1,8})['\"]");
    private static final Pattern FILE_OPTION = Pattern.compile("['\"](--?(?:i|f|in\\w*|file\\w*|moves))['\"]");
    private static final int MOST_WORDS_TRIED = 4;

    private final Project project;
    private final SourceFile file;

    /** These files are in the same language and at or below its source root, so they may be part of its program. */
    private final List<SourceFile> helpers;

    EntryPoint(Project project, SourceFile file, List<SourceFile> sources, List<SourceFile> mains) {
        this.project = project;
        this.file = file;
        Path root = file.sourceRoot();
        this.helpers = sources.stream()
                .filter(other -> other.language() == file.language() && other.isUnder(root))
                .filter(other -> !mains.contains(other) || file.uses(other))
                .toList();
    }

    Project project() {
        return project;
    }

    SourceFile file() {
        return file;
    }

    /** Returns the sets of files to try compiling. The smaller ones leave out what may be another assignment's. */
    List<List<String>> sourceSets() {
        List<Predicate<SourceFile>> choices =
                List.of(helper -> true, helper -> helper.folder().equals(file.folder()), helper -> false);
        return choices.stream()
                .map(chosen -> Stream.concat(Stream.of(file), helpers.stream().filter(chosen))
                        .map(SourceFile::asArgument)
                        .toList())
                .distinct()
                .toList();
    }

    /**
     * Returns the folders that the student may have run it from: its own, the one above, and the top of the submission.
     */
    List<Path> workingFolders() {
        Path root = file.sourceRoot();
        return Stream.of(root, root.resolveSibling(""), Path.of("")).distinct().toList();
    }

    /** Tells whether the source has "X" and "O" as strings, which sets the game apart from another assignment. */
    boolean printsXAndO() {
        return has("['\"] ?[Xx] ?['\"]") && has("['\"] ?[Oo] ?['\"]") || has("['\"].?(XO|OX).?['\"]");
    }

    /** Tells whether it came in a zip beside other files, or its path calls it an old version, a copy or a test. */
    boolean looksLikeACopy() {
        return COPY.matcher(file.path().toString()).find() || project.cameInAZip(file.path());
    }

    /** Tells whether this seems to be the game, and its file name differs from the other's at most in a number. */
    boolean isAVersionOf(EntryPoint other) {
        return printsXAndO() && withoutVersion(file.name()).equals(withoutVersion(other.file.name()));
    }

    /** Returns all of its source, by which an exact copy is recognised. */
    List<String> code() {
        return allFiles()
                .filter(source -> source.isUnder(file.sourceRoot()))
                .map(SourceFile::code)
                .distinct()
                .toList();
    }

    boolean readsArguments() {
        // The declaration of main names the arguments too, so only indexing, a member access or passing them on counts
        // as a use.
        return has("\\b(argv?|args|arguments)\\s*(\\[\\s*[^\\]\\s]|\\.\\w)")
                || has("[(,:]\\s*(args|argv)\\s*[,)+]|in args\\b")
                || has("\\b(sys\\.argv|argparse|fileinput)\\b|import argv");
    }

    boolean readsTheKeyboard() {
        return has("\\b(input\\s*\\(|stdin|fileinput|System\\.in|cin|scanf|getchar|gets|open\\(0|Console\\.(Read|In))")
                || needsATerminal();
    }

    /** C#'s {@code Console.ReadKey} fails unless standard input is a terminal. */
    boolean needsATerminal() {
        return has("\\bReadKey\\s*\\(");
    }

    /** Returns the usual replies to a question, and then the words that the source compares something with. */
    List<String> likelyReplies() {
        Stream<String> words = stringsMatching(COMPARED_WORD)
                .filter(word -> !word.matches("(?i)[xo]|__main__"))
                .limit(MOST_WORDS_TRIED);
        return Stream.concat(KeyboardInput.REPLIES.stream(), words.map(word -> word + "\n"))
                .distinct()
                .toList();
    }

    /** Returns the option by which it may want the move file's name, such as {@code --input}. */
    Optional<String> fileOption() {
        return stringsMatching(FILE_OPTION).findFirst();
    }

    /** Returns the names of data files, and of folders, that are written in the source as strings. */
    List<String> namesInTheSource() {
        return allFiles()
                .flatMap(source -> SHORT_STRING.matcher(source.code()).results())
                .map(string -> string.group(2))
                .filter(DATA_FILE.asMatchPredicate())
                .flatMap(name -> Stream.of(name, name.replace("\\\\", "\\"), name.replaceFirst("^/(?=[^/]*$)", "")))
                .distinct()
                .toList();
    }

    String describe() {
        return file.language().title() + ", " + Echo.name(FileNames.show(file.path()));
    }

    private static String withoutVersion(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("v?\\d+|[^a-z]", "");
    }

    private Stream<String> stringsMatching(Pattern pattern) {
        return allFiles()
                .flatMap(source -> pattern.matcher(source.code()).results())
                .map(found -> found.group(1))
                .distinct();
    }

    private boolean has(String regex) {
        return allFiles().anyMatch(source -> source.has(regex));
    }

    private Stream<SourceFile> allFiles() {
        boolean hasHeaders = file.language() == Language.C || file.language() == Language.CPP;
        return Stream.of(List.of(file), helpers, hasHeaders ? project.headers() : List.<SourceFile>of())
                .flatMap(List::stream);
    }
}

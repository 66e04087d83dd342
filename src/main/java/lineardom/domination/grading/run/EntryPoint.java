package lineardom.domination.grading.run;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lineardom.io.Echo;
import lineardom.io.FileNames;

/** A file in which a program starts, and what the program's source suggests about how it takes its move file. */
final class EntryPoint {
    private static final Pattern SET_ASIDE =
            Pattern.compile("(?i)(?<![a-z])(old|backup|bak|copy|draft|archive|tests?)(?![a-z])");
    private static final Pattern SHORT_STRING = Pattern.compile("(['\"])((?:(?!\\1)[^\\n{}%*<>?|]){1,200}+)\\1");
    private static final Pattern DATA_FILE =
            Pattern.compile("(?i).*[^./\\\\]\\.(txt|text|in|dat|csv)|[^ ]*\\w[/\\\\]+");

    private final Project project;
    private final SourceFile file;

    /** The files in the same language, at or below the entry point's folder, that start no program themselves. */
    private final List<SourceFile> helpers;

    EntryPoint(Project project, SourceFile file, List<SourceFile> allHelpers) {
        this.project = project;
        this.file = file;
        Path root = file.sourceRoot();
        this.helpers = allHelpers.stream()
                .filter(helper -> helper.language() == file.language() && helper.isUnder(root))
                .toList();
    }

    Project project() {
        return project;
    }

    SourceFile file() {
        return file;
    }

    /** The sets of files to try compiling. The smaller ones leave out what may be another assignment's. */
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

    /** The folders that the student may have run it from: its own, and each above it. */
    List<Path> workingFolders() {
        Path root = file.sourceRoot();
        return Stream.of(root, root.resolveSibling(""), Path.of("")).distinct().toList();
    }

    boolean mentionsTheMarks() {
        return has("['\"] ?[Xx]O? ?['\"]|['\"]XO['\"]");
    }

    /** Whether its path calls it an old version, a copy or a test. */
    boolean isSetAside() {
        return SET_ASIDE.matcher(file.path().toString()).find();
    }

    /** Whether, if this is the student's program, the other is only an old version, a copy or another assignment. */
    boolean supersedes(EntryPoint other) {
        boolean isADeeperCopy = other.file.name().equals(file.name())
                && other.file.path().getNameCount() > file.path().getNameCount();
        return isADeeperCopy || other.isSetAside() && !isSetAside() || mentionsTheMarks() && !other.mentionsTheMarks();
    }

    boolean readsArguments() {
        // The declaration of main names the arguments too, so they must be indexed, asked or passed on.
        return has("\\b(argv?|args|arguments)\\s*(\\[\\s*[^\\]\\s]|\\.\\w)")
                || has("[(,:]\\s*(args|argv)\\s*[,)+]|in args\\b")
                || has("\\b(sys\\.argv|argparse|fileinput)\\b|import argv");
    }

    boolean readsTheKeyboard() {
        return has("\\b(input\\s*\\(|stdin|fileinput|System\\.in|cin|scanf|getchar|gets|open\\(0|Console\\.(Read|In))")
                || needsATerminal();
    }

    /** These calls fail unless standard input is a terminal. */
    boolean needsATerminal() {
        return has("\\bReadKey\\s*\\(");
    }

    /** The names of data files, and of folders, that are written in the source as strings. */
    List<String> namesInTheSource() {
        return allFiles()
                .flatMap(source -> SHORT_STRING.matcher(source.code()).results())
                .map(string -> string.group(2))
                .filter(DATA_FILE.asMatchPredicate())
                .flatMap(name -> Stream.of(name, name.replace("\\\\", "\\")))
                .distinct()
                .toList();
    }

    String describe() {
        return file.language().title() + ", " + Echo.name(FileNames.show(file.path()));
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

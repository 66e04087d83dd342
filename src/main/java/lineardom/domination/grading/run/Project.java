package lineardom.domination.grading.run;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import lineardom.domination.text.MoveFile;
import lineardom.io.FileNames;
import lineardom.io.TextFiles;
import lineardom.io.TextLines;
import lineardom.io.UserError;

/**
 * Scans a student's unpacked submission for {@code --run auto}, to find where their program starts and which move files
 * it may read. All paths that it returns are relative to the submission.
 */
final class Project {
    static final String DATA_EXTENSIONS = "txt|text|in|dat|csv";

    private static final int LARGEST_FILE_READ = 1 << 20;
    private static final int MOST_FILES_READ = 2000;
    private static final int MOST_ENTRY_POINTS = 8;

    /** These folders hold libraries or generated code, and never the student's own program. */
    private static final Pattern NOT_THE_STUDENTS =
            Pattern.compile("(^|[/\\\\])(obj|CMakeFiles|site-packages|venv)[/\\\\]");

    private static final Pattern HEADER = Pattern.compile("(?i).*\\.h(pp|h)?");
    private static final Pattern MAY_HOLD_MOVES = Pattern.compile("(?i)[^.]*|.*\\.(" + DATA_EXTENSIONS + ")");

    private final Path root;
    /** These folders came from zips that lay beside other files, so they may hold an old copy of the program. */
    private final List<Path> unzipped;

    private final List<Path> files;
    private final List<SourceFile> sources = new ArrayList<>();
    private final List<SourceFile> headers = new ArrayList<>();
    private final List<Path> moveFiles = new ArrayList<>();

    Project(Path root, List<Path> unzipped) throws IOException {
        this.root = root;
        this.unzipped = unzipped;
        try (Stream<Path> all = Files.walk(root)) {
            this.files = all.filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
                    .map(root::relativize)
                    .filter(file -> !NOT_THE_STUDENTS.matcher(file.toString()).find())
                    .sorted(Comparator.comparingInt(Path::getNameCount).thenComparing(file -> file))
                    .toList();
        }
        files.stream()
                .filter(file -> mayMatter(FileNames.show(file.getFileName())))
                .filter(file -> root.resolve(file).toFile().length() <= LARGEST_FILE_READ)
                .limit(MOST_FILES_READ)
                .forEach(file -> classify(file, textOf(root.resolve(file))));
    }

    /**
     * Returns the entry points, the likeliest first. Apparent copies are left out if an original of the game exists.
     */
    List<EntryPoint> entryPoints() {
        List<SourceFile> mains = sources.stream()
                .filter(file -> file.language().startsIn(file, sources))
                .toList();
        List<SourceFile> usable = sources.stream()
                .filter(file -> !"module-info.java".equals(file.name()))
                .filter(file -> !file.has("^\\s*(import|using)\\b.*(junit|Xunit|NUnit|UnitTesting)"))
                .toList();
        List<EntryPoint> all = mains.stream()
                .map(main -> new EntryPoint(this, main, usable, mains))
                .toList();
        boolean hasAnOriginal = all.stream().anyMatch(entry -> entry.printsXAndO() && !entry.looksLikeACopy());
        Set<List<String>> seen = new HashSet<>();
        return Stream.concat(
                        all.stream().filter(EntryPoint::printsXAndO),
                        all.stream().filter(entry -> !entry.printsXAndO()))
                .filter(entry -> !(hasAnOriginal && entry.looksLikeACopy()) && seen.add(entry.code()))
                .limit(MOST_ENTRY_POINTS)
                .toList();
    }

    boolean cameInAZip(Path file) {
        return unzipped.stream().anyMatch(root.resolve(file)::startsWith);
    }

    /** Returns the jars that are libraries. A jar that has the main class is an old build, and is left out. */
    List<Path> librariesFor(String mainClass) {
        return filesEndingIn(".jar").stream()
                .filter(jar -> {
                    try (ZipFile zip = new ZipFile(root.resolve(jar).toFile())) {
                        return zip.getEntry(mainClass.replace('.', '/') + ".class") == null;
                    } catch (IOException noJar) {
                        return false;
                    }
                })
                .toList();
    }

    List<SourceFile> headers() {
        return headers;
    }

    /** Returns the move files that the student handed in, any of which their program may read. */
    List<Path> moveFiles() {
        return moveFiles;
    }

    List<Path> filesEndingIn(String extension) {
        return files.stream()
                .filter(file -> file.toString().endsWith(extension))
                .toList();
    }

    private static boolean mayMatter(String name) {
        return Language.of(name, "").isPresent()
                || HEADER.matcher(name).matches()
                || MAY_HOLD_MOVES.matcher(name).matches();
    }

    private void classify(Path file, String text) {
        String name = FileNames.show(file.getFileName());
        Optional<Language> language = Language.of(name, text);
        if (language.isPresent()) {
            sources.add(SourceFile.of(language.get(), file, text));
        } else if (HEADER.matcher(name).matches()) {
            headers.add(SourceFile.of(Language.CPP, file, text));
        } else if (isAMoveFile(text)) {
            moveFiles.add(file);
        }
    }

    private static String textOf(Path file) {
        try (TextLines lines = TextFiles.typed(FileNames.open(file), "")) {
            return Stream.generate(lines::readAnyLine)
                    .takeWhile(Objects::nonNull)
                    .collect(joining("\n"));
        } catch (UserError notText) {
            return "";
        }
    }

    private static boolean isAMoveFile(String text) {
        try {
            return !MoveFile.read(TextFiles.of(text, "")).plays().isEmpty();
        } catch (UserError somethingElse) {
            return false;
        }
    }
}

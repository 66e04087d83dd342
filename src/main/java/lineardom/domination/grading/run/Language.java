package lineardom.domination.grading.run;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lineardom.io.UserError;

/**
 * The languages in which {@code grade --run auto} can build and run a student's program. Each has its file extensions,
 * a pattern that finds its entry point, the compilers or interpreters to look for, and its commands.
 */
enum Language {
    PYTHON("Python", "py", "\\S", List.of("python3", "python"), Recipes::python),
    JAVA("Java", "java", "\\bvoid\\s+main\\s*\\(", List.of("javac"), Recipes::java),
    C("C", "c", "\\bmain\\s*\\([^;{]*\\{", List.of("gcc", "clang", "cc"), Recipes::c),
    CPP("C++", "cpp|cc|cxx|c\\+\\+", "\\bmain\\s*\\([^;{]*\\{", List.of("g++", "clang++", "c++"), Recipes::cpp),
    /** A C# program starts at Main, or at statements outside any class, which are usually in Program.cs. */
    CSHARP(
            "C#",
            "cs",
            "\\bstatic\\b[^;{(]*\\bMain\\s*\\("
                    + "|^(?!using|global|namespace|public|internal|record|delegate)\\w[^{\\n]*;\\s*$",
            List.of("dotnet"),
            Recipes::csharp);

    private static final Pattern LOOKS_LIKE_PYTHON =
            Pattern.compile("(?m)\\A#!.*python|^def \\w+\\(.*\\).*:|^import [\\w.]+\\s*$");

    private final String title;
    private final Pattern fileNames;
    private final String entryPoint;
    private final List<String> tools;
    private final Function<Recipes, List<Recipe>> recipes;

    Language(
            String title,
            String extensions,
            String entryPoint,
            List<String> tools,
            Function<Recipes, List<Recipe>> recipes) {
        this.title = title;
        this.fileNames = Pattern.compile("(?is).*\\.(" + extensions + ")");
        this.entryPoint = entryPoint;
        this.tools = tools;
        this.recipes = recipes;
    }

    /** Finds the language by the extension. A file without one can only be Python, which is recognised by its text. */
    static Optional<Language> of(String fileName, String text) {
        if (!fileName.contains(".")) {
            return Optional.of(PYTHON)
                    .filter(python -> LOOKS_LIKE_PYTHON.matcher(text).find());
        }
        return Stream.of(values())
                .filter(language -> language.fileNames.matcher(fileName).matches())
                .findFirst();
    }

    String title() {
        return title;
    }

    /** A Python file is a module, and no entry point, if another file imports it and it has no main guard. */
    boolean startsIn(SourceFile file, List<SourceFile> all) {
        String imported = "^\\s*(import|from)\\b.*\\b" + Pattern.quote(file.stem()) + "\\b";
        boolean isAModule = this == PYTHON
                && !file.has("__main__")
                && all.stream().anyMatch(other -> other != file && other.language() == PYTHON && other.has(imported));
        return !isAModule && (file.has(entryPoint) || "Program.cs".equals(file.name()));
    }

    /** Returns the ways to build and run the program, of which the first that builds is used. */
    List<Recipe> recipesFor(EntryPoint entry, Path buildFolder, Path runRoot) {
        String tool = Toolchain.find(tools.toArray(String[]::new))
                .orElseThrow(() -> new UserError(
                        "it is in " + title + ", and " + tools.get(0) + " is not on this machine's PATH"));
        return recipes.apply(new Recipes(tool, entry, buildFolder, runRoot));
    }
}

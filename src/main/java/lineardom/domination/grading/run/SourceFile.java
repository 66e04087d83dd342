package lineardom.domination.grading.run;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lineardom.io.FileNames;

/**
 * A student's source file, which is searched with regular expressions to work out how to build and run it.
 *
 * @param path its place, relative to the submission
 * @param code its text without comments, in which only patterns are sought; the compiler reads the file itself
 */
record SourceFile(Language language, Path path, String code) {
    private static final String STRING = "\"(?:[^\"\\\\\\n]|\\\\.)*+\"|'(?:[^'\\\\\\n]|\\\\.)*+'";
    private static final Pattern C_COMMENT = Pattern.compile("(" + STRING + ")|//.*+|/\\*(?s:.*?)\\*/");
    private static final Pattern PYTHON_COMMENT = Pattern.compile("(" + STRING + ")|#.*+");
    private static final Pattern PACKAGE = Pattern.compile("\\bpackage\\s+([\\w.]+)\\s*;");
    private static final Pattern JAVA_STRUCTURE = Pattern.compile(
            STRING + "|(?<!\\.)\\b(?:class|enum|record|interface)\\s+(\\w+)|[{}]|\\bvoid\\s+main\\s*\\(");

    static SourceFile of(Language language, Path path, String text) {
        Pattern comment = language == Language.PYTHON ? PYTHON_COMMENT : C_COMMENT;
        return new SourceFile(language, path, comment.matcher(text).replaceAll("$1"));
    }

    String name() {
        return FileNames.show(path.getFileName());
    }

    /** Returns the name without its extension. */
    String stem() {
        return name().replaceFirst("\\.[^.]*$", "");
    }

    /** Returns the folder that it lies in, which is the empty path at the top of the submission. */
    Path folder() {
        return path.resolveSibling("");
    }

    boolean isUnder(Path folder) {
        return folder.toString().isEmpty() || path.startsWith(folder);
    }

    boolean has(String regex) {
        return Pattern.compile(regex, Pattern.MULTILINE).matcher(code).find();
    }

    /** Tells whether this Python or Java file names the other, which may be a helper with a main for testing. */
    boolean uses(SourceFile other) {
        boolean mayHaveTwoMains = language == Language.PYTHON || language == Language.JAVA;
        return mayHaveTwoMains && !other.stem().equals(stem()) && has("\\b" + Pattern.quote(other.stem()) + "\\b");
    }

    /** Returns the path as a command's argument. It starts with a dot, so that no name can pass for an option. */
    String asArgument() {
        return Path.of(".").resolve(path).toString();
    }

    /** Returns the folder in which a Java file's package path starts, or else the file's own folder. */
    Path sourceRoot() {
        Path root = folder();
        List<String> packages = javaPackage();
        for (int at = packages.size() - 1; at >= 0 && root.endsWith(packages.get(at)); at--) {
            root = root.resolveSibling("");
        }
        return root;
    }

    /** Returns the binary name of the Java class that declares {@code main}, found by following the braces. */
    String mainClass() {
        List<String> open = new ArrayList<>();
        String declared = "";
        Matcher token = JAVA_STRUCTURE.matcher(code);
        while (token.find() && !token.group().startsWith("void")) {
            if (token.group(1) != null) {
                declared = token.group(1);
            } else if ("{".equals(token.group())) {
                open.add(declared);
                declared = "";
            } else if ("}".equals(token.group()) && !open.isEmpty()) {
                open.remove(open.size() - 1);
            }
        }
        String name = open.isEmpty() ? stem() : String.join("$", open);
        return Stream.concat(javaPackage().stream(), Stream.of(name)).collect(joining("."));
    }

    private List<String> javaPackage() {
        Matcher declaration = PACKAGE.matcher(code);
        return declaration.find() ? List.of(declaration.group(1).split("\\.")) : List.of();
    }
}

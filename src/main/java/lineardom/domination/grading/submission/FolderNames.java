package lineardom.domination.grading.submission;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Guesses whether a folder is named for a student ({@code ada}) or for a part of one project ({@code src}, {@code
 * outputs}). This helps to tell a class's folders from one student's. Archives are given without their extension.
 */
final class FolderNames {
    /** These words name the sources, another version, the course's own material or the student's own tests. */
    private static final String ROLES = "src|source|old|new|backup|copy|final|version|attempt|draft|given|provided"
            + "|course|sample|example|expected|correct|handout|reference|my|own|custom|extra";

    /**
     * These words name parts of a project. Only a lower-case {@code bin} counts, since {@code Bin} is a person's name.
     */
    private static final String PARTS = "out|output|result|log|transcript|board|run|test|testing|case|game|actual|code"
            + "|main|lib|include|(?-i:bin)|build|target|obj|dist|debug|release|classe|resource|data|doc|document"
            + "|documentation|design|report|writeup|readme|screenshot|image|in|input|move|play|file|part|java|python"
            + "|cpp|program|prog|project|proj|assignment|hw|homework|lab|linear|domination|zip";

    private static final Pattern PROJECT_WORD = Pattern.compile("(?i)((" + ROLES + "|" + PARTS + ")s?){1,8}");
    private static final Pattern ROLE = Pattern.compile("(?i)" + ROLES + "|v\\d");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("\\P{L}+|(?<=\\p{Ll})(?=\\p{Lu})");
    private static final Pattern NUMBERED_STUDENT =
            Pattern.compile("(?i)(hw|home|lab|assign|pro).*(\\d{3}|\\d\\D\\d\\d)");

    private FolderNames() {}

    /**
     * Tells a name such as {@code src}, {@code test1}, {@code MyTests} or {@code p2} from one that may identify a
     * student, such as {@code hw2-1001}.
     */
    static boolean isProjectName(String name) {
        List<String> words = BETWEEN_WORDS
                .splitAsStream(name)
                .filter(word -> word.length() > 1)
                .toList();
        boolean onlyProjectWords = !words.isEmpty() && words.stream().allMatch(PROJECT_WORD.asMatchPredicate());
        return name.matches("(?i)(p|pa|v)\\d")
                || onlyProjectWords && !NUMBERED_STUDENT.matcher(name).matches();
    }

    /**
     * Recognises folders such as {@code expected}, {@code old} and {@code src}, where one student may keep a second
     * output of the same move file.
     */
    static boolean namesARole(String name) {
        return isProjectName(name) && ROLE.matcher(name).find();
    }

    /** Returns the words that tell one student from another, which are the same in ada_v2, ada (1) and ada_final. */
    static List<String> ownerOf(String name) {
        return Stream.of(name.replaceFirst("(?i)([ _.-]v\\d\\d?|\\(\\d+\\))$", "")
                        .split("[ _.-]+"))
                .filter(word -> !PROJECT_WORD.matcher(word).matches())
                .toList();
    }

    /** Turns {@code ada_old} and {@code ada - Copy (2)} into {@code ada}. */
    static String withoutCopySuffix(String name) {
        return name.replaceFirst("(?i)[ _.-]{1,3}(old|copy|backup|bak)[ (\\d)]*$", "");
    }
}

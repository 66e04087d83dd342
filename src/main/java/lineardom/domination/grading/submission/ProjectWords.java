package lineardom.domination.grading.submission;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** The words that students name the parts of a project with, and that nobody is called. */
final class ProjectWords {
    private static final Pattern BETWEEN_WORDS = Pattern.compile("\\P{L}+|(?<=\\p{Ll})(?=\\p{Lu})");

    private static final Pattern WORDS = Pattern.compile("((src|source|code|main|lib|include|bin|build|target|obj|dist"
            + "|debug|release|classe|resource|data|doc|document|documentation|design|report|writeup|readme|screenshot"
            + "|image|in|input|out|output|result|log|transcript|board|run|test|testing|case|game|move|play|file|part"
            + "|my|own|custom|extra|given|provided|course|sample|example|expected|handout|old|new|backup|copy|final"
            + "|version|attempt|draft|java|python|cpp|program|prog|project|proj|assignment|hw|homework|lab|linear"
            + "|domination|zip)s?)+");

    private ProjectWords() {}

    /** True of {@code src}, {@code test1}, {@code MyTests}, {@code run_b} and {@code p2}. */
    static boolean makeUp(String name) {
        List<String> words = BETWEEN_WORDS
                .splitAsStream(name)
                .filter(word -> word.length() > 1)
                .map(word -> word.toLowerCase(Locale.ROOT))
                .toList();
        return name.matches("(?i)(p|pa|v)\\d(\\.zip)?")
                || words.stream().anyMatch(word -> !"zip".equals(word))
                        && words.stream()
                                .allMatch(word -> word.length() < 50
                                        && WORDS.matcher(word).matches());
    }
}

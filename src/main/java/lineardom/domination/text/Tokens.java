package lineardom.domination.text;

import java.util.ArrayList;
import java.util.List;
import lineardom.io.Words;

/**
 * Splits a line of a move file into words. Commas, semicolons, quotes and brackets count as spaces, so that spreadsheet
 * rows and pairs such as {@code (1,2)} can be read.
 */
final class Tokens {
    private static final String SEPARATORS = ",;\"'()[]{}“”‘’";

    private Tokens() {}

    /** Returns the words before any comment. An equals sign is a word of its own. */
    static List<String> of(String line) {
        String text = Words.withoutComment(line);
        List<String> words = new ArrayList<>(4);
        int start = 0;
        for (int i = 0; i <= text.length(); i++) {
            char c = i < text.length() ? text.charAt(i) : ' ';
            if (c == '=' || isSeparator(c)) {
                if (i > start) {
                    words.add(text.substring(start, i));
                }
                if (c == '=') {
                    words.add("=");
                }
                start = i + 1;
            }
        }
        return words;
    }

    /** Counts the numbers at the start of the words. */
    static int leadingNumbers(List<String> words) {
        int count = 0;
        while (count < words.size() && Words.isNumber(words.get(count))) {
            count++;
        }
        return count;
    }

    private static boolean isSeparator(char c) {
        return (c < '0' || c > '9') && (Words.isSpace(c) || SEPARATORS.indexOf(c) >= 0);
    }
}

package lineardom.domination.text;

import java.util.ArrayList;
import java.util.List;
import lineardom.io.Words;

/** Splits a line of a move file into words, whatever an editor, a spreadsheet or a habit has put between them. */
final class Tokens {
    private static final String SEPARATORS = ",;\"'()[]{}“”‘’";
    private static final int DIGITS_THAT_FIT_AN_INT = 9;

    private Tokens() {}

    /** An equals sign is a word of its own. */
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

    /**
     * Whether the line is just enough plain numbers to fill the array of zeros, as nearly every line is. Skipping the
     * words takes a third off the time to read a million plays.
     */
    static boolean readPlainNumbers(String line, int[] numbers) {
        int count = 0;
        int digits = 0;
        for (int i = 0; i < line.length(); i++) {
            char c = line.charAt(i);
            if (isSeparator(c)) {
                digits = 0;
                continue;
            }
            count += digits == 0 ? 1 : 0;
            if (c < '0' || c > '9' || ++digits > DIGITS_THAT_FIT_AN_INT || count > numbers.length) {
                return false;
            }
            numbers[count - 1] = 10 * numbers[count - 1] + c - '0';
        }
        return count == numbers.length;
    }

    /** How many of the words, from the first, are numbers. */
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

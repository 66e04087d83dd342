package lineardom.domination.grading.parse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;

/**
 * A rough description of one line of a student's output, which tells whether it could be a row of a board before the
 * board's format is known. {@code X . . O} looks like a row with two marks, and {@code Player X wins} has one mark and
 * two words but is no row. Equal lines share one shape, so each is examined once.
 *
 * @param id its index among the output's distinct lines
 * @param marks how many X and O stand apart from words
 * @param words how many other words it has
 * @param marksInRow if it looks like a row of some grid, how many X and O the row has; else -1
 */
record LineShape(int id, String text, int marks, int words, int marksInRow) {
    /** Programs usually print these between cells, so they are never proposed as cells. */
    static final String SEPARATORS = " \t,;'\"‘’“”[](){}<>|│┃║";

    /** A row may have this many different words: three for the kinds of cell, and two for a prefix. */
    private static final int MOST_WORDS_IN_A_ROW = 5;

    static LineShape of(int id, String text) {
        List<String> tokens = tokensOf(text);
        Map<String, Integer> counts = new HashMap<>();
        int marks = 0;
        int words = 0;
        int largeNumbers = 0;
        for (String token : tokens) {
            marks += isMark(token) ? 1 : 0;
            boolean isAWord = token.length() > 1 && isLetter(token.charAt(0));
            words += isAWord && counts.merge(token, 1, Integer::sum) == 1 ? 1 : 0;
            largeNumbers += isDigit(token.charAt(0)) && isProse(token, counts, false) ? 1 : 0;
        }
        // A row is one stretch of tokens with no prose in it. A heading such as "--- Play 1 ---" has two.
        int rows = 0;
        int marksInRow = -1;
        int marksInStretch = 0;
        int start = 0;
        for (int end = 0; end <= tokens.size(); end++) {
            if (end < tokens.size() && !isProse(tokens.get(end), counts, marks > 0)) {
                marksInStretch += isMark(tokens.get(end)) ? 1 : 0;
                continue;
            }
            if (isLikeCells(tokens.subList(start, end)) || marks > 0 && marks == tokens.size()) {
                rows++;
                marksInRow = Math.max(marksInRow, marksInStretch);
            }
            start = end + 1;
            marksInStretch = 0;
        }
        // A list of plays has commas or bars between its numbers, as a row has between its cells.
        boolean listsPlays = marks == 0 && largeNumbers > 1;
        boolean isAHeading = rows > 1 && marksInRow == 0;
        return new LineShape(id, text, marks, words, listsPlays || isAHeading ? -1 : marksInRow);
    }

    boolean looksLikeARow() {
        return marksInRow >= 0;
    }

    /** A row of a small board, or one with spaces for empty cells, may not look like one, but it has few words. */
    boolean mayBeARow() {
        return looksLikeARow() || marks > 0 || words <= MOST_WORDS_IN_A_ROW && !text.isEmpty();
    }

    static boolean isMark(char c) {
        return c == 'X' || c == 'O' || c == 'x' || c == 'o';
    }

    static boolean isLetter(char c) {
        return c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z';
    }

    static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    static boolean isLetterOrDigit(char c) {
        return isLetter(c) || isDigit(c);
    }

    /** Returns the symbols in a part of a line, other than the usual separators. */
    static String symbolsIn(String line, int start, int end) {
        StringBuilder symbols = null;
        for (int at = start; at < end; at++) {
            char c = line.charAt(at);
            if (c != ' ' && !isLetterOrDigit(c) && SEPARATORS.indexOf(c) < 0) {
                symbols = (symbols == null ? new StringBuilder() : symbols).append(c);
            }
        }
        return symbols == null ? "" : symbols.toString();
    }

    /** Returns the end of the word, number or symbol that starts at the given index. */
    static int endOfToken(String text, int start) {
        int end = start + 1;
        while (end < text.length() && continuesAToken(text, end)) {
            end++;
        }
        return end;
    }

    /**
     * Tells whether the character at {@code at} is in the same word or number as the one before. A capital may start a
     * new word, since a prompt or a score may touch a row: {@code nameX . XScore}.
     */
    static boolean continuesAToken(String text, int at) {
        char before = text.charAt(at - 1);
        char here = text.charAt(at);
        if (!isLetter(before) || !isLetter(here)) {
            return isDigit(before) && isDigit(here);
        }
        boolean smallFollows = at + 1 < text.length() && Character.isLowerCase(text.charAt(at + 1));
        boolean capitalStartsAWord = here <= 'Z' && (before >= 'a' || smallFollows && !isMark(here));
        return !capitalStartsAWord;
    }

    private static boolean isMark(String token) {
        return token.length() == 1 && isMark(token.charAt(0));
    }

    /** Spaces and quotes are left out. Cells with nothing between them, as in XOX or 1002, are a token each. */
    private static List<String> tokensOf(String text) {
        List<String> tokens = new ArrayList<>();
        for (int at = 0; at < text.length(); ) {
            if (" \t'\"".indexOf(text.charAt(at)) >= 0) {
                at++;
                continue;
            }
            int end = endOfToken(text, at);
            boolean cells = true;
            for (int each = at; each < end && cells; each++) {
                char c = text.charAt(each);
                boolean isADigitCell = c >= '0' && c <= '2' && end - at >= Row.FEWEST_CELLS;
                cells = isMark(c) || isADigitCell;
            }
            end = cells ? at + 1 : end;
            tokens.add(text.substring(at, end));
            at = end;
        }
        return tokens;
    }

    /**
     * Tells whether a token cannot be a cell. A repeated word such as None may be one, and so may a 0. A 1 or a 2 may
     * be one only on a line without X or O.
     */
    private static boolean isProse(String token, Map<String, Integer> wordCounts, boolean lineHasMarks) {
        if (isDigit(token.charAt(0))) {
            return token.length() > 1 || token.charAt(0) > (lineHasMarks ? '0' : '2');
        }
        return token.length() > 1 && wordCounts.getOrDefault(token, 0) == 1;
    }

    /** Tells whether the stretch has three tokens that could be cells, or repeats a divider around blank cells. */
    private static boolean isLikeCells(List<String> stretch) {
        if (stretch.size() < Row.FEWEST_CELLS) {
            return false;
        }
        int cells = 0;
        for (int at = 0; at < stretch.size() && cells < Row.FEWEST_CELLS; at++) {
            cells += (SEPARATORS + ":").contains(stretch.get(at)) ? 0 : 1;
        }
        return cells >= Row.FEWEST_CELLS || new HashSet<>(stretch).size() < stretch.size();
    }
}

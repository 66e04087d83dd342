package lineardom.domination.grading.printout;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lineardom.io.Words;

/** One line of an output as a terminal would show it, with its words set apart so that they pass for no cells. */
final class PrintedLine {
    /** Stands for a whole word in a line's shape. */
    static final char WORD = '\uFFFF';

    private static final int MOST_ROWS_APART = 4;

    private final String text;
    private final int number;
    private final String words;
    private final int marks;
    private String shape;
    private String collapsed;
    private String squeezed;

    /** Compiled only for an output that needs them. */
    private static final class Rare {
        /** A colour is known even where a paste has lost or garbled its escape character. */
        static final Pattern ESCAPE = Pattern.compile("\033[\\]P_^][^\007\033]*+(?:\007|\033\\\\)"
                + "|[\033←␛]\\[[0-?]*+[ -/]*+[@-~]|\033[ -/]*+[0-~]|\\[[0-9;]++m|[\007\014\016\017\033]");

        static final Pattern NEXT_ROW = Pattern.compile("\033\\[[0-9;]*+[HfE]");
        static final Pattern NEXT_LIST = Pattern.compile("(?<=[\\]}]),? ?(?=[\\[{])");
    }

    private PrintedLine(String text, int number) {
        this.text = text;
        this.number = number;
        StringBuilder shaped = new StringBuilder(text.length());
        StringBuilder found = new StringBuilder();
        for (int at = 0; at < text.length(); ) {
            at = shapeFrom(at, shaped, found);
        }
        this.shape = shaped.toString();
        this.words = found.toString();
        int count = 0;
        for (int at = 0; at < shape.length(); at++) {
            count += isMark(shape.charAt(at)) ? 1 : 0;
        }
        this.marks = count;
    }

    /** One line, unless it moves the cursor to another row or is a whole board as a list of lists. */
    static List<PrintedLine> of(String raw, int number) {
        if (!mayHaveEscapes(raw) && !raw.contains("[[") && !raw.contains("{{")) {
            return List.of(new PrintedLine(raw, number));
        }
        List<PrintedLine> lines = Rare.NEXT_ROW
                .splitAsStream(raw)
                .map(row -> Rare.ESCAPE.matcher(row).replaceAll(""))
                .filter(row -> !row.isEmpty())
                .flatMap(row ->
                        row.contains("]]") || row.contains("}}") ? Rare.NEXT_LIST.splitAsStream(row) : Stream.of(row))
                .map(row -> new PrintedLine(row, number))
                .toList();
        return lines.isEmpty() ? List.of(new PrintedLine("", number)) : lines;
    }

    /** Rows may be numbered from 0. A 0 with 1 and 2 beneath it, or above it, is such a label, and so no O. */
    static void setLabelsApart(List<PrintedLine> lines) {
        for (int place = 0; place < lines.size(); place++) {
            PrintedLine line = lines.get(place);
            for (int at : new int[] {line.shape.indexOf('0'), line.shape.lastIndexOf('0')}) {
                for (int step = -MOST_ROWS_APART; at >= 0 && step <= MOST_ROWS_APART; step++) {
                    if (line.isLabelledLike(lines, place + step, at, '1')
                            && line.isLabelledLike(lines, place + 2 * step, at, '2')) {
                        line.shape = line.shape.substring(0, at) + '9' + line.shape.substring(at + 1);
                        line.collapsed = null;
                        line.squeezed = null;
                    }
                }
            }
        }
    }

    /** X or O, in either case, or the 0 that may stand for O. */
    static boolean isCell(char c) {
        return isMark(c) || c == '0';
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

    String text() {
        return text;
    }

    int number() {
        return number;
    }

    /** With {@link #WORD} for each word, a plain space for any other, and no 0 within a longer number. */
    String shape() {
        return shape;
    }

    /** The shape, with one space for each run of spaces and tabs. */
    String collapsed() {
        if (collapsed == null) {
            collapsed = shape.replace('\t', ' ');
            while (collapsed.contains("  ")) {
                collapsed = collapsed.replace("  ", " ");
            }
        }
        return collapsed;
    }

    /** The shape without its spaces. */
    String squeezed() {
        if (squeezed == null) {
            squeezed = shape.replace(" ", "");
        }
        return squeezed;
    }

    /** All its words, run together. The rows of one board have the same: none, or a prefix's. */
    String words() {
        return words;
    }

    /** How many X and O stand apart from words. */
    int marks() {
        return marks;
    }

    private boolean isLabelledLike(List<PrintedLine> lines, int place, int at, char digit) {
        String other = place >= 0 && place < lines.size() ? lines.get(place).shape : "";
        return at < other.length()
                && other.charAt(at) == digit
                && (other.regionMatches(0, shape, 0, at)
                        || at >= shape.length() - 2 && other.length() == shape.length());
    }

    /** Adds the word, number or character that starts here, and gives its end. */
    private int shapeFrom(int start, StringBuilder shaped, StringBuilder found) {
        char first = text.charAt(start);
        int end = start + 1;
        if (isDigit(first)) {
            while (end < text.length() && isDigit(text.charAt(end))) {
                end++;
            }
            String digits = text.substring(start, end);
            shaped.append(digits.replace("0", "").isEmpty() ? digits : digits.replace('0', '9'));
        } else if (isLetter(first)) {
            while (end < text.length() && isLetter(text.charAt(end)) && !startsARow(end)) {
                end++;
            }
            if (isWord(start, end)) {
                shaped.append(WORD);
                found.append(text, start, end);
            } else {
                shaped.append(text, start, end);
            }
        } else {
            shaped.append(first != '\t' && Words.isSpace(first) ? ' ' : first);
        }
        return end;
    }

    /** As after a prompt with no space: {@code nameX . .}. */
    private boolean startsARow(int at) {
        char c = text.charAt(at);
        return (c == 'X' || c == 'O')
                && at > 1
                && isWord(at - 2, at)
                && text.charAt(at - 2) != text.charAt(at - 1)
                && Character.isLowerCase(text.charAt(at - 1))
                && !isMark(text.charAt(at - 2));
    }

    /** Marks among just one other letter may be a row, with that letter for an empty cell. */
    private boolean isWord(int start, int end) {
        char other = 0;
        for (int at = start; at < end; at++) {
            char c = text.charAt(at);
            if (!isMark(c)) {
                if (other != 0 && c != other) {
                    return true;
                }
                other = c;
            }
        }
        return other != 0 && end - start > 1 && end - start < 4;
    }

    private static boolean mayHaveEscapes(String raw) {
        for (int at = 0; at < raw.length(); at++) {
            char c = raw.charAt(at);
            if (c < ' ' && c != '\t' && c != 0 || c == '[' && at + 1 < raw.length() && isDigit(raw.charAt(at + 1))) {
                return true;
            }
        }
        return false;
    }
}

package lineardom.domination.grading.parse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lineardom.io.TextLines;
import lineardom.io.UserError;
import lineardom.io.Words;

/**
 * Cleans the output of a student's program before boards are sought in it. Colour codes are removed, and a line that
 * holds several rows is split. In each line's {@link LineShape}, row labels and scores are also masked so that they
 * cannot be mistaken for cells: {@code 2 X . O} becomes {@code 9 X . O}.
 */
final class OutputLines {
    /** This replaces a label or a score. It is a digit that no program uses for a cell. */
    static final char NOT_A_CELL = '9';

    /** A few lines of stray bytes may be a bug in a program. More than this many are not a program's text at all. */
    private static final int MOST_BINARY_LINES = 20;

    /** A colour code is recognised even where a paste has lost or garbled its escape character. */
    private static final Pattern ESCAPE = Pattern.compile("\033[\\]P_^][^\007\033]*+(?:\007|\033\\\\)"
            + "|[\033←␛]\\[[0-?]*+[ -/]*+[@-~]|\033[ -/]*+[0-~]|\\[[0-9;]++m|[\007\014\016\017\033]");

    private static final Pattern CURSOR_TO_A_ROW = Pattern.compile("\033\\[[0-9;]*+[HfE]");
    private static final Pattern BETWEEN_LISTS = Pattern.compile("(?<=[\\]}]),? ?(?=[\\[{])");
    private static final Pattern NUMPY_TYPE = Pattern.compile("\\bb(?=')|np\\.str_");
    private static final Pattern A_CELL = Pattern.compile("[XO]|\\D\\.");
    private static final Pattern QUOTED = Pattern.compile("(['\"])([^'\"]{0,4})\\1");

    /** These could be taken for cells: {@code X: 5} or {@code X is you} beside a row, and the dots of an ellipsis. */
    private static final Pattern NOT_CELLS = Pattern.compile(String.join(
            "|",
            "\\b[XO](: |= | = |=|:(?=[1-9]))\\d+",
            "[XO](?= = |'s| [a-z]{2})(?<=\\S {2,20}.|\\S\t\t.)",
            "\\.(?<=[a-np-wyz][a-z]?\\.)\\.\\."));

    /** These are the line distances between rows, since ruled lines and doubled line ends may separate them. */
    private static final int[] ROW_DISTANCES = {1, -1, 2, -2, 4, -4};

    private final List<String> texts = new ArrayList<>();
    private final List<Integer> numbers = new ArrayList<>();
    private final List<LineShape> shapes = new ArrayList<>();
    private final List<LineShape> distinct = new ArrayList<>();

    private int firstUnreadLine;

    /**
     * Reads up to {@code mostLines} lines. Later ones are only checked for being repeats, as an endless loop prints.
     */
    OutputLines(TextLines output, long mostLines) {
        int binary = 0;
        Set<String> earlier = new HashSet<>();
        for (String line = output.readAnyLine(); line != null && firstUnreadLine == 0; line = output.readAnyLine()) {
            if (isBinary(line) && ++binary > MOST_BINARY_LINES) {
                throw output.locate(new UserError("it is not plain text"));
            }
            if (output.number() > mostLines) {
                firstUnreadLine = earlier.contains(line) ? 0 : output.number();
                continue;
            }
            earlier.add(line);
            for (String shown : asShown(line)) {
                texts.add(shown);
                numbers.add(output.number());
            }
        }
        Map<String, LineShape> seen = new HashMap<>();
        for (String text : withoutRowLabels(texts)) {
            shapes.add(seen.computeIfAbsent(text, unseen -> {
                distinct.add(LineShape.of(distinct.size(), withCellsClarified(text)));
                return distinct.get(distinct.size() - 1);
            }));
        }
    }

    int size() {
        return texts.size();
    }

    /** Returns the number of the first new line beyond the limit, or 0 if nothing new was left unread. */
    int firstUnreadLine() {
        return firstUnreadLine;
    }

    List<String> texts() {
        return texts;
    }

    /** Returns the line's number in the file, which differs from its index here if a line held several rows. */
    int numberAt(int index) {
        return numbers.get(index);
    }

    LineShape shapeAt(int index) {
        return shapes.get(index);
    }

    List<LineShape> distinctShapes() {
        return distinct;
    }

    /**
     * Looks for several control characters, except NUL (which may be an empty cell) and those that steer a terminal.
     */
    private static boolean isBinary(String line) {
        int count = 0;
        for (int at = 0; at < line.length(); at++) {
            char c = line.charAt(at);
            boolean isUnusedControl = c >= 1 && c <= 6 || c >= 0x10 && c <= 0x19;
            count += isUnusedControl ? 1 : 0;
        }
        return count > 2;
    }

    /** One line becomes several if it moves the cursor to other rows, or is a whole board as a list of lists. */
    private static List<String> asShown(String line) {
        boolean plain = true;
        for (int at = 0; at < line.length() && plain; at++) {
            plain = line.charAt(at) >= ' ' && line.charAt(at) != '[' && line.charAt(at) != '{';
        }
        if (plain) {
            return List.of(line);
        }
        return Stream.of(CURSOR_TO_A_ROW.split(line, -1))
                .map(row -> ESCAPE.matcher(row).replaceAll(""))
                .flatMap(row ->
                        row.contains("]]") || row.contains("}}") ? BETWEEN_LISTS.splitAsStream(row) : Stream.of(row))
                .toList();
    }

    /** Makes blank cells such as {@code [ ]} and {@code ' '} visible, and masks scores and ellipses. */
    private static String withCellsClarified(String line) {
        char[] characters = line.toCharArray();
        for (int at = 0; at < characters.length; at++) {
            characters[at] = characters[at] > 0x7F && Words.isSpace(characters[at]) ? ' ' : characters[at];
        }
        String text = new String(characters);
        text = text.replace("[ ]", "[" + CellSymbols.NOTHING + "]").replace("[]", "[" + CellSymbols.NOTHING + "]");
        if (text.indexOf('\'') >= 0 || text.indexOf('"') >= 0) {
            text = QUOTED.matcher(NUMPY_TYPE.matcher(text).replaceAll(""))
                    .replaceAll(cell -> cell.group(2).isBlank() ? "$1" + CellSymbols.NOTHING + "$1" : "$0");
        }
        // The pattern is slow, and most rows have none of the characters that it needs.
        boolean mayMatch = false;
        for (char c : characters) {
            mayMatch |= c >= 'a' && c <= 'z' || c == ':' || c == '=';
        }
        return mayMatch ? NOT_CELLS.matcher(text).replaceAll(NOT_A_CELL + ";") : text;
    }

    /**
     * Digits that count up or down a column are labels. They are masked, so that a 0, 1 or 2 is not taken for a cell.
     */
    private static List<String> withoutRowLabels(List<String> lines) {
        List<String> masked = new ArrayList<>(lines);
        for (int index = 0; index < lines.size(); index++) {
            String line = lines.get(index);
            for (int column : new int[] {line.indexOf('2'), line.lastIndexOf('2')}) {
                for (int distance = 0; column >= 0 && distance < ROW_DISTANCES.length; distance++) {
                    maskCount(lines, masked, index, column, ROW_DISTANCES[distance]);
                }
            }
        }
        return masked;
    }

    /**
     * Masks the row labels that count through the 2 at the given line and column. A bare 0, 1, 2 is left alone unless
     * its lines have other cells, since it may be a column of a board that uses digits.
     */
    private static void maskCount(List<String> lines, List<String> masked, int index, int column, int step) {
        if (!hasDigit(lines, index - step, column, 1)) {
            return;
        }
        boolean fromZero = hasDigit(lines, index - 2 * step, column, 0);
        boolean reachesThree = hasDigit(lines, index + step, column, 3)
                && startAlike(lines.get(index), lines.get(index + step), column);
        boolean isACount = reachesThree
                || fromZero && Stream.of(0, 1, 2).anyMatch(back -> hasOtherCells(lines.get(index - back * step)));
        for (int label = fromZero ? 0 : 1;
                isACount && hasDigit(lines, index + (label - 2) * step, column, label % 10);
                label++) {
            StringBuilder row = new StringBuilder(masked.get(index + (label - 2) * step));
            row.setCharAt(column, NOT_A_CELL);
            masked.set(index + (label - 2) * step, row.toString());
        }
    }

    /** Tells a row label from a digit in a heading: labels follow the same text, or stand beside other cells. */
    private static boolean startAlike(String line, String other, int column) {
        return line.regionMatches(0, other, 0, column) || A_CELL.matcher(line).find();
    }

    private static boolean hasDigit(List<String> lines, int index, int column, int digit) {
        String line = index >= 0 && index < lines.size() ? lines.get(index) : "";
        return column < line.length() && line.charAt(column) == '0' + digit;
    }

    /** A line of nothing but digits may be a row of a board that uses 0, 1 and 2 for its cells. */
    private static boolean hasOtherCells(String line) {
        return line.chars().anyMatch(c -> !LineShape.isDigit((char) c) && LineShape.SEPARATORS.indexOf(c) < 0);
    }
}

package lineardom.domination.grading.parse;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Looks for text that resembles a board among the lines of an output that were not parsed as boards. Such an output
 * goes to a person, so that no student fails because of an unusual format. It only asks whether neighbouring lines look
 * like rows, and uses no {@link RowFormat}, so that it catches what the formats miss. A "mark" is an X or an O.
 */
final class GridLikeBlocks {
    private static final int FEWEST_ROWS = 3;

    /** The shortest line that can be drawn has two cells, while a heading such as {@code == X ==} has one mark. */
    private static final int FEWEST_MARKS = 2;

    /** A single line with this many marks may be a whole board. */
    private static final int MARKS_OF_A_WHOLE_BOARD = 3;

    private static final int LENGTH_OF_A_WHOLE_BOARD = 9;

    /** A board may have a ruled line and a line of column labels on either side, which are part of it. */
    private static final int FRAME_LINES = 2;

    /** An output with no board, but this many marks and lines without prose, may list its cells in some other way. */
    private static final int FEWEST_SIGNS_OF_CELLS = 6;

    /** Cells may be written as 0, 1 and 2, so it takes a 3 to show that a line holds column labels. */
    private static final String LABEL_ONLY_DIGIT = "3";

    /** A list of two cells, such as {@code X: (1,1), (2,2)}, has this many commas. */
    private static final int COMMAS_OF_A_LIST = 3;

    private GridLikeBlocks() {}

    /**
     * Returns the unread block that looks most like a board, and the earliest among equals. {@code taken} has the lines
     * that were read as boards, and {@code lastSize} is the size of the last such board.
     */
    static Optional<UnparsedBlock> in(OutputLines lines, BitSet taken, BitSet strayRows, int lastSize) {
        Map<UnparsedBlock.Kind, Integer> firstLineOfKind = new EnumMap<>(UnparsedBlock.Kind.class);
        strayRows.stream()
                .filter(index -> !taken.get(index))
                .findFirst()
                .ifPresent(index -> firstLineOfKind.put(UnparsedBlock.Kind.ROWS_OF_MARKS, index));
        List<Integer> block = new ArrayList<>();
        Map<Integer, String> rowByLength = new HashMap<>();
        for (int index = taken.nextSetBit(0); index >= 0; index = taken.nextSetBit(index + 1)) {
            rowByLength.putIfAbsent(
                    lines.shapeAt(index).text().length(), lines.shapeAt(index).text());
        }
        int skipped = 0;
        boolean interleaved = false;
        for (int index = 0; index <= lines.size(); index++) {
            boolean ends = index == lines.size() || taken.get(index);
            boolean extendsTheBlock = !ends
                    && (isAnUnparsedRow(lines, index, taken)
                            || isLikeARowThatWasRead(lines.shapeAt(index), rowByLength));
            if (extendsTheBlock) {
                block.add(index);
                skipped = 0;
            } else if (!block.isEmpty()) {
                // A block may be interrupted by blank lines, and by one other line at a time.
                boolean isOtherText = !ends && !lines.shapeAt(index).text().isEmpty();
                skipped += isOtherText ? 1 : 0;
                if (!ends && skipped <= 1) {
                    continue;
                }
                kindOf(block.stream().map(lines::shapeAt).toList())
                        .ifPresent(kind -> firstLineOfKind.merge(kind, block.get(0), Math::min));
                interleaved |= block.size() >= FEWEST_ROWS
                        && taken.previousSetBit(block.get(0)) >= 0
                        && index < taken.length();
                block.clear();
            }
        }
        // A grid between real boards is probably debugging output, so it is given a less serious kind.
        if (interleaved && firstLineOfKind.containsKey(UnparsedBlock.Kind.GRID_OF_SYMBOLS)) {
            firstLineOfKind.merge(
                    UnparsedBlock.Kind.OTHER_GRID,
                    firstLineOfKind.remove(UnparsedBlock.Kind.GRID_OF_SYMBOLS),
                    Math::min);
        }
        if (taken.isEmpty()) {
            scatteredCells(lines).ifPresent(index -> firstLineOfKind.put(UnparsedBlock.Kind.POSSIBLE_CELLS, index));
        }
        return firstLineOfKind.entrySet().stream().findFirst().map(found -> {
            int start = found.getValue();
            boolean onlyAfterTheLastBoard = firstLineOfKind.size() == 1 && start >= taken.length();
            boolean cutOff = onlyAfterTheLastBoard
                    && strayRows.nextSetBit(start) >= 0
                    && markedRowsFrom(lines, start) < lastSize;
            return new UnparsedBlock(found.getKey(), lines.numberAt(start), cutOff);
        });
    }

    private static long markedRowsFrom(OutputLines lines, int start) {
        return IntStream.range(start, lines.size())
                .filter(index -> lines.shapeAt(index).marksInRow() > 0)
                .count();
    }

    private static boolean isAnUnparsedRow(OutputLines lines, int index, BitSet taken) {
        LineShape line = lines.shapeAt(index);
        if (line.marksInRow() != 0) {
            return line.looksLikeARow();
        }
        boolean nextToABoard = !taken.get(Math.max(0, index - FRAME_LINES), index + FRAME_LINES + 1)
                .isEmpty();
        boolean ruleOrLabels =
                line.text().contains(LABEL_ONLY_DIGIT) || line.text().chars().noneMatch(Character::isDigit);
        return !(nextToABoard && ruleOrLabels);
    }

    /** A row with one unknown symbol in it is as long as the other rows, and mostly the same. */
    private static boolean isLikeARowThatWasRead(LineShape line, Map<Integer, String> rowByLength) {
        String text = line.text();
        String row = rowByLength.getOrDefault(text.length(), "");
        int same = 0;
        for (int at = 0; at < row.length(); at++) {
            same += row.charAt(at) == text.charAt(at) || LineShape.isMark(row.charAt(at)) ? 1 : 0;
        }
        return 2 * same > text.length();
    }

    private static Optional<UnparsedBlock.Kind> kindOf(List<LineShape> block) {
        int marks = block.stream()
                .mapToInt(line -> line.looksLikeARow() ? line.marksInRow() : line.marks())
                .sum();
        boolean onOneLine = block.stream()
                .anyMatch(line -> line.marksInRow() >= MARKS_OF_A_WHOLE_BOARD
                        && line.text().length() >= LENGTH_OF_A_WHOLE_BOARD);
        if (onOneLine || block.size() >= FEWEST_ROWS && marks >= FEWEST_MARKS) {
            return Optional.of(UnparsedBlock.Kind.ROWS_OF_MARKS);
        }
        if (block.size() < FEWEST_ROWS) {
            return Optional.empty();
        }
        boolean varied = block.stream()
                        .filter(line ->
                                hasSeveralSymbols(line) || line.text().chars().anyMatch(Character::isDigit))
                        .distinct()
                        .count()
                > 1;
        boolean onlyPunctuation = block.stream().allMatch(line -> line.text().matches("[\\p{Punct}\\s]*"));
        return Optional.of(onlyPunctuation ? UnparsedBlock.Kind.OTHER_GRID : UnparsedBlock.Kind.GRID_OF_SYMBOLS)
                .filter(kind -> varied);
    }

    /** Returns the index of a line at which an output with no board seems to list cells in some other way. */
    private static Optional<Integer> scatteredCells(OutputLines lines) {
        int signs = 0;
        for (int index = 0; index < lines.size(); index++) {
            LineShape line = lines.shapeAt(index);
            boolean listsCells = line.marks() > 0
                    && line.text().chars().filter(c -> c == ',').count() >= COMMAS_OF_A_LIST;
            boolean loneRow = line.looksLikeARow() && hasSeveralSymbols(line) && line.words() <= 2;
            signs += line.marks() + (line.words() <= 1 && !line.text().isEmpty() ? 1 : 0);
            if (listsCells || loneRow || signs >= FEWEST_SIGNS_OF_CELLS) {
                return Optional.of(index);
            }
        }
        return Optional.empty();
    }

    /** A ruled line has one symbol, or two where it has corners, and Python underlines an error with two. */
    private static boolean hasSeveralSymbols(LineShape line) {
        return line.text()
                        .codePoints()
                        .filter(c -> " +~^".indexOf(c) < 0)
                        .distinct()
                        .count()
                > 1;
    }
}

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
 * Looks for grid-like text among the lines that were not read as boards. It only asks whether neighbouring lines look
 * like rows, and uses no row format, so that it catches what the formats miss.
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
    private static final String A_LABEL_BUT_NO_CELL = "3";

    /** A list of two cells, such as {@code X: (1,1), (2,2)}, has this many commas. */
    private static final int COMMAS_OF_A_LIST = 3;

    private GridLikeBlocks() {}

    /**
     * Returns the unread block that looks most like a board, and the earliest among equals. {@code taken} has the lines
     * that were read as boards, and {@code lastSize} is the size of the last such board.
     */
    static Optional<UnparsedBlock> in(OutputLines lines, BitSet taken, BitSet strayRows, int lastSize) {
        Map<UnparsedBlock.Kind, Integer> first = new EnumMap<>(UnparsedBlock.Kind.class);
        strayRows.stream()
                .filter(place -> !taken.get(place))
                .findFirst()
                .ifPresent(place -> first.put(UnparsedBlock.Kind.ROWS_OF_MARKS, place));
        List<Integer> block = new ArrayList<>();
        Map<Integer, String> rowByLength = new HashMap<>();
        for (int place = taken.nextSetBit(0); place >= 0; place = taken.nextSetBit(place + 1)) {
            rowByLength.putIfAbsent(
                    lines.shapeAt(place).text().length(), lines.shapeAt(place).text());
        }
        int skipped = 0;
        boolean interleaved = false;
        for (int place = 0; place <= lines.size(); place++) {
            boolean ends = place == lines.size() || taken.get(place);
            boolean extendsTheBlock = !ends
                    && (isALooseRow(lines, place, taken) || isLikeARowThatWasRead(lines.shapeAt(place), rowByLength));
            if (extendsTheBlock) {
                block.add(place);
                skipped = 0;
            } else if (!block.isEmpty()) {
                // A block may be interrupted by blank lines, and by one other line at a time.
                boolean isOtherText = !ends && !lines.shapeAt(place).text().isEmpty();
                skipped += isOtherText ? 1 : 0;
                if (!ends && skipped <= 1) {
                    continue;
                }
                kindOf(block.stream().map(lines::shapeAt).toList())
                        .ifPresent(kind -> first.merge(kind, block.get(0), Math::min));
                interleaved |= block.size() >= FEWEST_ROWS
                        && taken.previousSetBit(block.get(0)) >= 0
                        && place < taken.length();
                block.clear();
            }
        }
        if (interleaved && first.containsKey(UnparsedBlock.Kind.GRID_OF_SYMBOLS)) {
            first.merge(UnparsedBlock.Kind.OTHER_GRID, first.remove(UnparsedBlock.Kind.GRID_OF_SYMBOLS), Math::min);
        }
        if (taken.isEmpty()) {
            scatteredCells(lines).ifPresent(place -> first.put(UnparsedBlock.Kind.POSSIBLE_CELLS, place));
        }
        return first.entrySet().stream().findFirst().map(found -> {
            int start = found.getValue();
            boolean onlyAfterTheLastBoard = first.size() == 1 && start >= taken.length();
            boolean cutOff = onlyAfterTheLastBoard
                    && strayRows.nextSetBit(start) >= 0
                    && markedRowsFrom(lines, start) < lastSize;
            return new UnparsedBlock(found.getKey(), lines.numberAt(start), cutOff);
        });
    }

    private static long markedRowsFrom(OutputLines lines, int start) {
        return IntStream.range(start, lines.size())
                .filter(place -> lines.shapeAt(place).marksInRow() > 0)
                .count();
    }

    private static boolean isALooseRow(OutputLines lines, int place, BitSet taken) {
        LineShape line = lines.shapeAt(place);
        if (line.marksInRow() != 0) {
            return line.looksLikeARow();
        }
        boolean nextToABoard = !taken.get(Math.max(0, place - FRAME_LINES), place + FRAME_LINES + 1)
                .isEmpty();
        boolean ruleOrLabels =
                line.text().contains(A_LABEL_BUT_NO_CELL) || line.text().chars().noneMatch(Character::isDigit);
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

    private static Optional<Integer> scatteredCells(OutputLines lines) {
        int signs = 0;
        for (int place = 0; place < lines.size(); place++) {
            LineShape line = lines.shapeAt(place);
            boolean listsCells = line.marks() > 0
                    && line.text().chars().filter(c -> c == ',').count() >= COMMAS_OF_A_LIST;
            boolean loneRow = line.looksLikeARow() && hasSeveralSymbols(line) && line.words() <= 2;
            signs += line.marks() + (line.words() <= 1 && !line.text().isEmpty() ? 1 : 0);
            if (listsCells || loneRow || signs >= FEWEST_SIGNS_OF_CELLS) {
                return Optional.of(place);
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

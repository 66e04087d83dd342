package lineardom.domination.grading.parse;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import lineardom.domination.grading.expected.Grid;
import lineardom.domination.grading.expected.KnownGames;

/**
 * Finds the boards in the output of a student's program, which may print them in any style. It tries each row format
 * that {@link RowFormats} proposes, such as {@code X . O} or {@code |X| |O|}, and keeps the one that parses the most
 * lines. The search is repeated on the remaining lines, since a program may print its last board in another format. A
 * "mark" is a player's symbol, and a "stray" is a row that fits in no board.
 */
final class BoardFinder {
    private static final int MOST_FORMATS_FOR_ONE_SIZE = 3;

    /** The first lines that may be rows are enough to propose formats from. */
    private static final int MOST_LINES_SAMPLED = 400;

    /** To bound the work on a huge output, formats after the first few are tried only within a character budget. */
    private static final int FORMATS_ALWAYS_TRIED = 8;

    private static final long MOST_CHARACTERS_READ = 40_000_000;

    private final OutputLines lines;
    private final KnownGames known;
    private final Set<Integer> sizes;
    private final List<LayoutMatch.PlacedBoard> boards = new ArrayList<>();
    private BitSet linesInBoards = new BitSet();
    private final BitSet strays = new BitSet();
    private long charactersRead;

    /** This is set once a trial has explained every line, so that nothing need be looked for again. */
    private boolean allExplained;

    /** What one format reads, over all sizes of board. */
    private record Trial(List<LayoutMatch> matches, LayoutMatch.Quality quality) {}

    /** All rows of one board have the same number of cells and the same symbols between them. */
    private record RowKind(int size, String gap) {}

    BoardFinder(OutputLines lines, KnownGames known) {
        this.lines = lines;
        this.known = known;
        this.sizes = known.sizes();
        for (int round = 0;
                round < MOST_FORMATS_FOR_ONE_SIZE + sizes.size()
                        && (round == 0 || leftOver().isPresent());
                round++) {
            Trial best = bestTrial();
            if (best.matches().isEmpty()) {
                break;
            }
            linesInBoards = linesInBoardsWith(best);
            for (LayoutMatch match : best.matches()) {
                boards.addAll(match.boards());
                match.strayRows().forEach(strays::set);
            }
        }
        boards.sort(Comparator.comparingInt(LayoutMatch.PlacedBoard::first));
    }

    /** Returns the boards, in the order in which they were printed. */
    List<LayoutMatch.PlacedBoard> boards() {
        return boards;
    }

    /** Returns text that may be a board but was not parsed as one, if there is any. */
    Optional<UnparsedBlock> leftOver() {
        if (lines.firstUnreadLine() > 0) {
            return Optional.of(new UnparsedBlock(UnparsedBlock.Kind.TOO_LONG, lines.firstUnreadLine(), false));
        }
        int lastSize =
                boards.isEmpty() ? 0 : boards.get(boards.size() - 1).grid().size();
        return allExplained ? Optional.empty() : GridLikeBlocks.in(lines, linesInBoards, strays, lastSize);
    }

    private Trial bestTrial() {
        Trial best = new Trial(List.of(), LayoutMatch.Quality.NOTHING);
        List<LineShape> sample = sample();
        Set<RowFormat> tried = new HashSet<>();
        for (Supplier<List<RowFormat>> group : new RowFormats(sample, sizes).inGroups()) {
            for (RowFormat format : sample.isEmpty() ? List.<RowFormat>of() : group.get()) {
                if (tried.size() >= FORMATS_ALWAYS_TRIED && charactersRead > MOST_CHARACTERS_READ) {
                    return best;
                }
                Trial trial = tried.add(format) ? trialOf(format) : best;
                if (trial.quality().compareTo(best.quality()) > 0 && isCredible(format, trial)) {
                    best = trial;
                    allExplained = leavesNoDoubt(format, best);
                    if (allExplained) {
                        return best;
                    }
                }
            }
        }
        return best;
    }

    /** Picks the lines to propose formats from. Doubtful lines are added only if too few clear rows have marks. */
    private List<LineShape> sample() {
        List<LineShape> likely = new ArrayList<>();
        List<LineShape> possible = new ArrayList<>();
        BitSet seen = new BitSet();
        int marked = 0;
        for (int index = linesInBoards.nextClearBit(0);
                index < lines.size() && likely.size() < MOST_LINES_SAMPLED;
                index = linesInBoards.nextClearBit(index + 1)) {
            LineShape line = lines.shapeAt(index);
            if (seen.get(line.id())) {
                continue;
            }
            seen.set(line.id());
            if (line.looksLikeARow()) {
                likely.add(line);
                marked += line.marks() > 0 ? 1 : 0;
            } else if (line.mayBeARow() && possible.size() < MOST_LINES_SAMPLED) {
                possible.add(line);
            }
        }
        if (marked < Row.FEWEST_CELLS) {
            likely.addAll(possible);
        }
        return likely;
    }

    private Trial trialOf(RowFormat format) {
        List<Optional<Row>> rowOfShape = new ArrayList<>();
        for (LineShape line : lines.distinctShapes()) {
            rowOfShape.add(
                    line.mayBeARow()
                            ? format.rowIn(line.text()).filter(row -> mayBeInABoard(row, line, format))
                            : Optional.empty());
            charactersRead += line.text().length();
        }
        Map<RowKind, List<LayoutMatch.PlacedRow>> byKind = new LinkedHashMap<>();
        for (int index = linesInBoards.nextClearBit(0);
                index < lines.size();
                index = linesInBoards.nextClearBit(index + 1)) {
            Optional<Row> row = rowOfShape.get(lines.shapeAt(index).id());
            if (row.isPresent()) {
                byKind.computeIfAbsent(new RowKind(row.get().size(), row.get().gap()), unseen -> new ArrayList<>())
                        .add(new LayoutMatch.PlacedRow(row.get(), index));
                charactersRead += row.get().size();
            }
        }
        List<LayoutMatch> matches = new ArrayList<>();
        for (List<LayoutMatch.PlacedRow> rows : byKind.values()) {
            LayoutMatch best = new LayoutMatch(format, RuledLines.NONE, rows, lines, known);
            boolean mayBeRuled = !best.strayRows().isEmpty()
                    || best.quality().lostMarks() > 0
                    || best.quality().expectedCells() == 0;
            for (RuledLines ruledLines : mayBeRuled ? RuledLines.possibleFor(format) : List.<RuledLines>of()) {
                LayoutMatch ruled = new LayoutMatch(format, ruledLines, rows, lines, known);
                best = ruled.quality().compareTo(best.quality()) > 0 ? ruled : best;
            }
            matches.add(best);
        }
        // Ruled lines can look like empty boards, so a match without marks counts only if nothing else is found.
        boolean onlyEmpty = boards.isEmpty() && matches.stream().noneMatch(LayoutMatch::hasMarks);
        matches.removeIf(
                match -> onlyEmpty ? match.boards().isEmpty() || !sizes.contains(match.size()) : !match.hasMarks());
        return new Trial(
                matches,
                matches.stream()
                        .map(LayoutMatch::quality)
                        .reduce(LayoutMatch.Quality.NOTHING, LayoutMatch.Quality::plus));
    }

    /**
     * A row must hold all of its line's marks, except a few in a prompt or a score. Runs of one or two cells occur in
     * any text, so they count only alone on a line, and only if a move file has that size.
     */
    private boolean mayBeInABoard(Row row, LineShape line, RowFormat format) {
        boolean emptyLooksLikeAMark =
                LineShape.isMark(format.cellSymbols().empty().charAt(0));
        int marksOutside = line.marks() - (emptyLooksLikeAMark ? row.size() : row.marks());
        if (marksOutside >= (line.words() > 0 ? Row.FEWEST_CELLS : 1)) {
            return false;
        }
        boolean isALoneMark = row.size() <= 1 && row.hasMarks();
        boolean fitsATinyBoard = sizes.contains(row.size()) && row.words().isEmpty() && !isALoneMark;
        return row.size() >= Row.FEWEST_CELLS || fitsATinyBoard;
    }

    /**
     * Guards against taking other text for boards. A format with X and O is believed if it yields a board of a known
     * move file, or if its rows are regular. A format with other marks must yield such a board. Once some boards have
     * been found it must also show both marks, since a matrix of zeros and ones may only show the line being drawn.
     */
    private boolean isCredible(RowFormat format, Trial trial) {
        boolean confirmed = trial.quality().expectedCells() > 0;
        boolean onlyZeros = trial.quality().markedLines() == 0
                && "0".equals(format.cellSymbols().o());
        if (format.cellSymbols().isStandard() && !onlyZeros) {
            return confirmed || trial.matches().stream().allMatch(LayoutMatch::isRegular);
        }
        boolean hasBothMarks = boardsOf(trial)
                .anyMatch(
                        board -> board.grid().count(Grid.O) > 0 && board.grid().count(Grid.X) > 0);
        return confirmed && (boards.isEmpty() || hasBothMarks);
    }

    /**
     * Tells whether the search can stop: everything is parsed, and known boards or plain symbols confirm the format.
     */
    private boolean leavesNoDoubt(RowFormat format, Trial trial) {
        // A format whose empty cell never occurs may just be reading the boards that are full.
        if (boardsOf(trial).allMatch(board -> board.grid().count(Grid.EMPTY) == 0)) {
            return false;
        }
        boolean plain = format.cellSymbols().isPlain() && trial.matches().size() == 1;
        return trial.matches().stream()
                        .allMatch(match -> (plain || match.quality().expectedCells() > 0)
                                && match.strayRows().isEmpty())
                && GridLikeBlocks.in(lines, linesInBoardsWith(trial), strays, 0).isEmpty();
    }

    private BitSet linesInBoardsWith(Trial trial) {
        BitSet all = (BitSet) linesInBoards.clone();
        boardsOf(trial).forEach(board -> board.lineIndexes().forEach(all::set));
        return all;
    }

    private static Stream<LayoutMatch.PlacedBoard> boardsOf(Trial trial) {
        return trial.matches().stream().flatMap(match -> match.boards().stream());
    }
}

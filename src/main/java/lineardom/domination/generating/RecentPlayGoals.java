package lineardom.domination.generating;

import java.util.ArrayList;
import java.util.List;
import lineardom.domination.rules.Cell;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Outcome;
import lineardom.domination.rules.Rules;
import lineardom.domination.rules.Turn;

/**
 * Works out what a line would test about the rule on recent plays, so that the generator of test files can choose lines
 * that catch students' mistakes. The rule forbids a line to start or end in a row or column where one of the last K
 * plays did. (Other settings forbid cells or midpoints.) Each thing tested is a {@link CoverageGoal}.
 *
 * <p>For example, let K be 1, and let the last play be {@code 1 1 3 2}. The line {@code 3 4 5 4} starts in row 3, where
 * that play ended, so it catches a program that remembers only starts ({@link #ofRejection}). The line {@code 2 4 5 4}
 * is valid, and catches a program that also forbids the rows in between ({@link #ofNearMisses}).
 *
 * @param earlier the plays made so far, none of which is a pass
 * @param line the line that is considered as the next play
 */
record RecentPlayGoals(Rules rules, List<Turn> earlier, Line line) {

    /**
     * A row, column, cell or midpoint that the line has in common with an earlier play.
     *
     * @param place which of those four it is
     * @param end the end of the line that is there or, for a midpoint, whether the sum of the two rows is even
     * @param earlierEnd the end of the earlier play that is there or, for a midpoint, the same for the columns
     */
    private record Overlap(int playsAgo, PlayAttribute place, PlayAttribute end, PlayAttribute earlierEnd) {}

    /**
     * Returns the goals of a line that is invalid only because of this rule. The detailed goals need exactly one
     * overlap with a recent play, since a program that missed one of two overlaps would still reject the line.
     */
    List<CoverageGoal> ofRejection(Topic topic) {
        List<Overlap> overlaps = new ArrayList<>();
        for (int playsAgo = 1; playsAgo <= Math.min(rules.window(), earlier.size()); playsAgo++) {
            overlaps.addAll(overlapsWith(playsAgo));
        }
        if (overlaps.size() != 1) {
            return List.of(CoverageGoal.of(topic));
        }
        Overlap overlap = overlaps.get(0);
        PlayAttribute age = PlayAttribute.ofAge(overlap.playsAgo(), rules.window());
        PlayAttribute outcome = PlayAttribute.of(turn(overlap.playsAgo()).outcome());
        return List.of(
                CoverageGoal.of(topic, overlap.end(), overlap.earlierEnd()),
                CoverageGoal.of(topic, age, PlayAttribute.ofWindow(rules.window())),
                CoverageGoal.of(topic, age, outcome == PlayAttribute.VALID ? outcome : PlayAttribute.INVALID),
                CoverageGoal.of(topic, PlayAttribute.ofOwner(overlap.playsAgo())),
                CoverageGoal.of(topic, outcome));
    }

    /** Returns the goals of a valid line that a slightly wrong test of the last K plays would reject. */
    List<CoverageGoal> ofNearMisses() {
        List<CoverageGoal> goals = new ArrayList<>();
        // An overlap with the play K + 1 plays ago catches a program that remembers one play too many.
        int justOutsideWindow = rules.window() + 1;
        if (justOutsideWindow <= earlier.size()) {
            boolean allValid = earlier.subList(earlier.size() - rules.window(), earlier.size()).stream()
                    .allMatch(turn -> turn.outcome() instanceof Outcome.Drawn);
            for (Overlap overlap : overlapsWith(justOutsideWindow)) {
                goals.add(CoverageGoal.of(Topic.BAR_EXPIRED, overlap.place(), overlap.end(), overlap.earlierEnd()));
                goals.add(CoverageGoal.of(Topic.BAR_EXPIRED, overlap.place(), PlayAttribute.ofWindow(rules.window())));
                goals.add(CoverageGoal.of(
                        Topic.BAR_EXPIRED,
                        PlayAttribute.ofOwner(justOutsideWindow),
                        allValid ? PlayAttribute.VALID : PlayAttribute.INVALID));
            }
        }
        for (int playsAgo = 1; playsAgo < justOutsideWindow && playsAgo <= earlier.size(); playsAgo++) {
            addNearOverlaps((Line) turn(playsAgo).play(), goals);
        }
        return goals;
    }

    /** Adds the goals of a valid line that only comes close to overlapping a recent play. */
    private void addNearOverlaps(Line other, List<CoverageGoal> goals) {
        for (Cell end : List.of(line.start(), line.end())) {
            PlayAttribute which = end.equals(line.start()) ? PlayAttribute.START : PlayAttribute.END;
            for (Cell theirs : List.of(other.start(), other.end())) {
                // This catches a program that mixes up rows and columns.
                if (end.row() == theirs.column() || end.column() == theirs.row()) {
                    boolean both = end.row() == theirs.column() && end.column() == theirs.row();
                    PlayAttribute place = both
                            ? PlayAttribute.CELL
                            : end.row() == theirs.column() ? PlayAttribute.ROW : PlayAttribute.COLUMN;
                    goals.add(CoverageGoal.of(Topic.NEARLY_USED, PlayAttribute.TRANSPOSED, place, which));
                }
                // A valid line can share these only under a ban on cells. This catches a program that bans more.
                if (end.row() == theirs.row() || end.column() == theirs.column()) {
                    PlayAttribute place = end.equals(theirs)
                            ? PlayAttribute.CELL
                            : end.row() == theirs.row() ? PlayAttribute.ROW : PlayAttribute.COLUMN;
                    goals.add(CoverageGoal.of(Topic.NEARLY_USED, place, which));
                }
            }
            // These catch a program that bans every row or column that the earlier line passes through.
            if (isStrictlyBetween(end.row(), other.startRow(), other.endRow())) {
                goals.add(CoverageGoal.of(Topic.NEARLY_USED, PlayAttribute.INSIDE, PlayAttribute.ROW));
            }
            if (isStrictlyBetween(end.column(), other.startColumn(), other.endColumn())) {
                goals.add(CoverageGoal.of(Topic.NEARLY_USED, PlayAttribute.INSIDE, PlayAttribute.COLUMN));
            }
        }
        // This catches a program that rounds midpoints to cells, or bans them when the rules do not.
        if (line.rowSum() / 2 == other.rowSum() / 2 && line.columnSum() / 2 == other.columnSum() / 2) {
            PlayAttribute same = line.sharesMidpointWith(other)
                    ? PlayAttribute.CELL
                    : line.rowSum() == other.rowSum() ? PlayAttribute.ROW : PlayAttribute.COLUMN;
            goals.add(CoverageGoal.of(Topic.NEARLY_USED, PlayAttribute.MIDPOINT, same));
        }
    }

    private List<Overlap> overlapsWith(int playsAgo) {
        Line other = (Line) turn(playsAgo).play();
        List<Overlap> overlaps = new ArrayList<>();
        for (PlayAttribute end : List.of(PlayAttribute.START, PlayAttribute.END)) {
            for (PlayAttribute earlierEnd : List.of(PlayAttribute.EARLIER_START, PlayAttribute.EARLIER_END)) {
                Cell own = end == PlayAttribute.START ? line.start() : line.end();
                Cell theirs = earlierEnd == PlayAttribute.EARLIER_START ? other.start() : other.end();
                boolean sameEnd = (end == PlayAttribute.START) == (earlierEnd == PlayAttribute.EARLIER_START);
                boolean bansRowsAndColumns = rules.ban() == Rules.Ban.ROWS_AND_COLUMNS;
                if (bansRowsAndColumns && own.row() == theirs.row()) {
                    overlaps.add(new Overlap(playsAgo, PlayAttribute.ROW, end, earlierEnd));
                }
                if (bansRowsAndColumns && own.column() == theirs.column()) {
                    overlaps.add(new Overlap(playsAgo, PlayAttribute.COLUMN, end, earlierEnd));
                }
                boolean endsAreCompared = sameEnd || rules.ban() == Rules.Ban.CELLS;
                if (!bansRowsAndColumns && endsAreCompared && own.equals(theirs)) {
                    overlaps.add(new Overlap(playsAgo, PlayAttribute.CELL, end, earlierEnd));
                }
            }
        }
        if (rules.barsMidpoints() && line.sharesMidpointWith(other)) {
            PlayAttribute rows = PlayAttribute.parityOf(line.rowSum());
            PlayAttribute columns = PlayAttribute.parityOf(line.columnSum());
            overlaps.add(new Overlap(playsAgo, PlayAttribute.MIDPOINT, rows, columns));
        }
        return overlaps;
    }

    private static boolean isStrictlyBetween(int value, int one, int other) {
        return (value - one) * (value - other) < 0;
    }

    private Turn turn(int playsAgo) {
        return earlier.get(earlier.size() - playsAgo);
    }
}

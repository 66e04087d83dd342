package lineardom.domination.generating;

import java.util.ArrayList;
import java.util.List;
import lineardom.domination.rules.Cell;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Outcome;
import lineardom.domination.rules.Rules;
import lineardom.domination.rules.Turn;

/**
 * Generated test files should include certain situations, their coverage goals. This lists those that a line meets for
 * the rules that forbid the rows, columns, cells or midpoints of the last K plays.
 */
record RecentPlayGoals(Rules rules, List<Turn> earlier, Line line) {

    /**
     * A row, column, cell or midpoint that the line has in common with an earlier play. For a midpoint, the two ends
     * hold the parity of its row and column.
     */
    private record Overlap(int playsAgo, PlayAttribute place, PlayAttribute end, PlayAttribute earlierEnd) {}

    /**
     * Returns the goals of a line that breaks only the given rule. The detailed goals need exactly one overlap with a
     * recent play, since a second would hide a mistake about the first.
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
                CoverageGoal.of(topic, age, outcome == PlayAttribute.VALID ? outcome : PlayAttribute.USED),
                CoverageGoal.of(topic, PlayAttribute.ofOwner(overlap.playsAgo())),
                CoverageGoal.of(topic, outcome));
    }

    /** Returns the goals of a valid line that a slightly wrong test of the last K plays would reject. */
    List<CoverageGoal> ofNearMisses() {
        List<CoverageGoal> goals = new ArrayList<>();
        int justOutsideWindow = rules.window() + 1;
        if (justOutsideWindow <= earlier.size()) {
            boolean allValid = earlier.subList(earlier.size() - rules.window(), earlier.size()).stream()
                    .allMatch(turn -> turn.outcome() instanceof Outcome.Drawn);
            for (Overlap overlap : overlapsWith(justOutsideWindow)) {
                goals.add(CoverageGoal.of(Topic.LAPSED, overlap.place(), overlap.end(), overlap.earlierEnd()));
                goals.add(CoverageGoal.of(Topic.LAPSED, overlap.place(), PlayAttribute.ofWindow(rules.window())));
                goals.add(CoverageGoal.of(
                        Topic.LAPSED,
                        PlayAttribute.ofOwner(justOutsideWindow),
                        allValid ? PlayAttribute.VALID : PlayAttribute.USED));
            }
        }
        for (int playsAgo = 1; playsAgo < justOutsideWindow && playsAgo <= earlier.size(); playsAgo++) {
            addNearOverlaps((Line) turn(playsAgo).play(), goals);
        }
        return goals;
    }

    private void addNearOverlaps(Line other, List<CoverageGoal> goals) {
        for (Cell end : List.of(line.start(), line.end())) {
            PlayAttribute which = end.equals(line.start()) ? PlayAttribute.START : PlayAttribute.END;
            for (Cell theirs : List.of(other.start(), other.end())) {
                if (end.row() == theirs.column() || end.column() == theirs.row()) {
                    boolean both = end.row() == theirs.column() && end.column() == theirs.row();
                    PlayAttribute place = both
                            ? PlayAttribute.CELL
                            : end.row() == theirs.column() ? PlayAttribute.ROW : PlayAttribute.COLUMN;
                    goals.add(CoverageGoal.of(Topic.NEARLY_USED, PlayAttribute.CROSSWISE, place, which));
                }
                if (end.row() == theirs.row() || end.column() == theirs.column()) {
                    PlayAttribute place = end.equals(theirs)
                            ? PlayAttribute.CELL
                            : end.row() == theirs.row() ? PlayAttribute.ROW : PlayAttribute.COLUMN;
                    goals.add(CoverageGoal.of(Topic.NEARLY_USED, place, which));
                }
            }
            if ((end.row() - other.startRow()) * (end.row() - other.endRow()) < 0) {
                goals.add(CoverageGoal.of(Topic.NEARLY_USED, PlayAttribute.INSIDE, PlayAttribute.ROW));
            }
            if ((end.column() - other.startColumn()) * (end.column() - other.endColumn()) < 0) {
                goals.add(CoverageGoal.of(Topic.NEARLY_USED, PlayAttribute.INSIDE, PlayAttribute.COLUMN));
            }
        }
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
                boolean byLines = rules.ban() == Rules.Ban.ROWS_AND_COLUMNS;
                if (byLines && own.row() == theirs.row()) {
                    overlaps.add(new Overlap(playsAgo, PlayAttribute.ROW, end, earlierEnd));
                }
                if (byLines && own.column() == theirs.column()) {
                    overlaps.add(new Overlap(playsAgo, PlayAttribute.COLUMN, end, earlierEnd));
                }
                boolean endsAreCompared = sameEnd || rules.ban() == Rules.Ban.CELLS;
                if (!byLines && endsAreCompared && own.equals(theirs)) {
                    overlaps.add(new Overlap(playsAgo, PlayAttribute.CELL, end, earlierEnd));
                }
            }
        }
        if (rules.barsMidpoints() && line.sharesMidpointWith(other)) {
            PlayAttribute rows = line.rowSum() % 2 == 0 ? PlayAttribute.EVEN : PlayAttribute.ODD;
            overlaps.add(new Overlap(
                    playsAgo,
                    PlayAttribute.MIDPOINT,
                    rows,
                    line.columnSum() % 2 == 0 ? PlayAttribute.EVEN : PlayAttribute.ODD));
        }
        return overlaps;
    }

    private Turn turn(int playsAgo) {
        return earlier.get(earlier.size() - playsAgo);
    }
}

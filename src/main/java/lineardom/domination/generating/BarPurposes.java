package lineardom.domination.generating;

import java.util.ArrayList;
import java.util.List;
import lineardom.domination.rules.Cell;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Outcome;
import lineardom.domination.rules.Rules;
import lineardom.domination.rules.Turn;

/** What a line tests of the bars that the last K plays leave: on rows and columns, on cells, and on midpoints. */
record BarPurposes(Rules rules, List<Turn> earlier, Line line) {

    /** A place that the line shares with an earlier play, and that is barred for as long as that play is recent. */
    private record Share(int playsAgo, Facet place, Facet end, Facet earlierEnd) {}

    /** For a line that fails this test and no other. It tests most if just one end of one play bars it. */
    List<Purpose> ofRejection(Topic topic) {
        List<Share> shares = new ArrayList<>();
        for (int playsAgo = 1; playsAgo <= Math.min(rules.window(), earlier.size()); playsAgo++) {
            shares.addAll(sharesWith(playsAgo));
        }
        if (shares.size() != 1) {
            return List.of(Purpose.of(topic));
        }
        Share share = shares.get(0);
        Facet age = Facet.ofAge(share.playsAgo(), rules.window());
        Facet came = Facet.of(turn(share.playsAgo()).outcome());
        return List.of(
                Purpose.of(topic, share.end(), share.earlierEnd()),
                Purpose.of(topic, age, Facet.ofWindow(rules.window())),
                Purpose.of(topic, age, came == Facet.VALID ? came : Facet.USED),
                Purpose.of(topic, Facet.ofOwner(share.playsAgo())),
                Purpose.of(topic, came));
    }

    /** For a valid line. */
    List<Purpose> ofNearMisses() {
        List<Purpose> purposes = new ArrayList<>();
        int lapsed = rules.window() + 1;
        if (lapsed <= earlier.size()) {
            boolean allValid = earlier.subList(earlier.size() - rules.window(), earlier.size()).stream()
                    .allMatch(turn -> turn.outcome() instanceof Outcome.Drawn);
            for (Share share : sharesWith(lapsed)) {
                purposes.add(Purpose.of(Topic.LAPSED, share.place(), share.end(), share.earlierEnd()));
                purposes.add(Purpose.of(Topic.LAPSED, share.place(), Facet.ofWindow(rules.window())));
                purposes.add(Purpose.of(Topic.LAPSED, Facet.ofOwner(lapsed), allValid ? Facet.VALID : Facet.USED));
            }
        }
        for (int playsAgo = 1; playsAgo < lapsed && playsAgo <= earlier.size(); playsAgo++) {
            addNearly((Line) turn(playsAgo).play(), purposes);
        }
        return purposes;
    }

    private void addNearly(Line other, List<Purpose> purposes) {
        for (Cell end : List.of(line.start(), line.end())) {
            Facet which = end.equals(line.start()) ? Facet.START : Facet.END;
            for (Cell theirs : List.of(other.start(), other.end())) {
                if (end.row() == theirs.column() || end.column() == theirs.row()) {
                    boolean both = end.row() == theirs.column() && end.column() == theirs.row();
                    Facet place = both ? Facet.CELL : end.row() == theirs.column() ? Facet.ROW : Facet.COLUMN;
                    purposes.add(Purpose.of(Topic.NEARLY_USED, Facet.CROSSWISE, place, which));
                }
                if (end.row() == theirs.row() || end.column() == theirs.column()) {
                    Facet place =
                            end.equals(theirs) ? Facet.CELL : end.row() == theirs.row() ? Facet.ROW : Facet.COLUMN;
                    purposes.add(Purpose.of(Topic.NEARLY_USED, place, which));
                }
            }
            if ((end.row() - other.startRow()) * (end.row() - other.endRow()) < 0) {
                purposes.add(Purpose.of(Topic.NEARLY_USED, Facet.INSIDE, Facet.ROW));
            }
            if ((end.column() - other.startColumn()) * (end.column() - other.endColumn()) < 0) {
                purposes.add(Purpose.of(Topic.NEARLY_USED, Facet.INSIDE, Facet.COLUMN));
            }
        }
        if (line.rowSum() / 2 == other.rowSum() / 2 && line.columnSum() / 2 == other.columnSum() / 2) {
            Facet same = line.sharesMidpointWith(other)
                    ? Facet.CELL
                    : line.rowSum() == other.rowSum() ? Facet.ROW : Facet.COLUMN;
            purposes.add(Purpose.of(Topic.NEARLY_USED, Facet.MIDPOINT, same));
        }
    }

    private List<Share> sharesWith(int playsAgo) {
        Line other = (Line) turn(playsAgo).play();
        List<Share> shares = new ArrayList<>();
        for (Facet end : List.of(Facet.START, Facet.END)) {
            for (Facet earlierEnd : List.of(Facet.EARLIER_START, Facet.EARLIER_END)) {
                Cell own = end == Facet.START ? line.start() : line.end();
                Cell theirs = earlierEnd == Facet.EARLIER_START ? other.start() : other.end();
                boolean sameEnd = (end == Facet.START) == (earlierEnd == Facet.EARLIER_START);
                boolean byLines = rules.ban() == Rules.Ban.ROWS_AND_COLUMNS;
                if (byLines && own.row() == theirs.row()) {
                    shares.add(new Share(playsAgo, Facet.ROW, end, earlierEnd));
                }
                if (byLines && own.column() == theirs.column()) {
                    shares.add(new Share(playsAgo, Facet.COLUMN, end, earlierEnd));
                }
                if (!byLines && own.equals(theirs) && (sameEnd || rules.ban() == Rules.Ban.CELLS)) {
                    shares.add(new Share(playsAgo, Facet.CELL, end, earlierEnd));
                }
            }
        }
        if (rules.barsMidpoints() && line.sharesMidpointWith(other)) {
            Facet rows = line.rowSum() % 2 == 0 ? Facet.EVEN : Facet.ODD;
            shares.add(new Share(playsAgo, Facet.MIDPOINT, rows, line.columnSum() % 2 == 0 ? Facet.EVEN : Facet.ODD));
        }
        return shares;
    }

    private Turn turn(int playsAgo) {
        return earlier.get(earlier.size() - playsAgo);
    }
}

package lineardom.domination.generating;

import java.util.ArrayList;
import java.util.List;
import lineardom.domination.rules.Direction;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Outcome;
import lineardom.domination.rules.Rules;
import lineardom.domination.rules.Turn;

/** What a line with two different ends tests of the angles that earlier lines bar. */
record AnglePurposes(Rules rules, List<Turn> earlier, Line line) {

    /** For a line that fails this test and no other. It tests most if just one earlier line bars it. */
    List<Purpose> ofRejection() {
        List<Turn> barring = earlier.stream()
                .filter(turn -> hasADirection(turn) && counts(turn) && !hasLapsed(turn))
                .filter(turn -> barredBy(turn).equals(line.direction()))
                .toList();
        if (barring.size() != 1) {
            return List.of(Purpose.of(Topic.ANGLE));
        }
        Turn turn = barring.get(0);
        Line other = (Line) turn.play();
        Facet shape = Facet.shapeOf(line);
        boolean parallel = rules.angle() == Rules.Angle.PARALLEL;
        int sense = parallel ? down(line) * down(other) + right(line) * right(other) : cross(line, other);
        Facet length = steps(line) == steps(other)
                ? Facet.SAME_LENGTH
                : Math.max(steps(line), steps(other)) % Math.min(steps(line), steps(other)) == 0
                        ? Facet.MULTIPLE
                        : Facet.NO_MULTIPLE;
        List<Turn> drawn = earlier.stream().filter(this::counts).toList();
        Facet place =
                turn == drawn.get(drawn.size() - 1) ? Facet.LAST : turn == drawn.get(0) ? Facet.FIRST : Facet.INSIDE;
        Facet way = sense > 0 ? Facet.SAME_WAY : Facet.REVERSED;
        return List.of(
                Purpose.of(Topic.ANGLE, shape, way),
                Purpose.of(Topic.ANGLE, shape, length == Facet.SAME_LENGTH ? length : Facet.MULTIPLE),
                Purpose.of(Topic.ANGLE, length, way),
                Purpose.of(Topic.ANGLE, shape, down(line) * right(line) < 0 ? Facet.UP : Facet.DOWN),
                Purpose.of(Topic.ANGLE, Facet.of(turn.player()), Facet.ofOwner(playsAgo(turn))),
                Purpose.of(Topic.ANGLE, Facet.ofAge(playsAgo(turn), rules.window()), Facet.ofWindow(rules.window())),
                Purpose.of(Topic.ANGLE, Facet.of(turn.outcome())),
                Purpose.of(Topic.ANGLE, place));
    }

    /** For a valid line. */
    List<Purpose> ofNearMisses() {
        List<Purpose> purposes = new ArrayList<>();
        Direction own = line.direction();
        for (Turn turn : earlier) {
            if (!hasADirection(turn)) {
                continue;
            }
            Direction barred = barredBy(turn);
            if (!barred.equals(own)) {
                if (counts(turn) && !hasLapsed(turn)) {
                    addLikenesses(own, barred, purposes);
                }
            } else if (!counts(turn) && !hasLapsed(turn)) {
                purposes.add(Purpose.of(Topic.LIKE_A_REJECTED_LINE, Facet.of(turn.outcome())));
            } else if (counts(turn) && playsAgo(turn) == rules.window() + 1) {
                purposes.add(Purpose.of(Topic.LAPSED, Facet.ANGLE, Facet.ofWindow(rules.window())));
            }
        }
        return purposes;
    }

    private void addLikenesses(Direction own, Direction barred, List<Purpose> purposes) {
        Facet shape = Facet.shapeOf(line);
        purposes.add(Purpose.of(Topic.LINE, shape, Facet.shapeOf(new Line(0, 0, barred.down(), barred.right()))));
        if (own.down() == barred.down() && own.right() == -barred.right()) {
            purposes.add(Purpose.of(Topic.MIRRORED, shape));
        } else if (own.down() * barred.down() + own.right() * barred.right() == 0) {
            purposes.add(Purpose.of(Topic.TURNED, shape));
        } else if (own.down() * barred.down() == own.right() * barred.right()) {
            purposes.add(Purpose.of(Topic.MIRRORED, Facet.CROSSWISE));
        }
        addQuotients(Facet.ROW, own.down(), own.right(), barred.down(), barred.right(), purposes);
        addQuotients(Facet.COLUMN, own.right(), own.down(), barred.right(), barred.down(), purposes);
        boolean neighbours = Math.abs(own.down() * barred.right() - own.right() * barred.down()) == 1;
        if (neighbours && Math.abs(own.right() * barred.right()) > 10) {
            purposes.add(Purpose.of(Topic.CLOSE_SLOPE));
        }
    }

    /** Java and C round a quotient toward 0, and Python down; both agree unless the slope is negative. */
    private static void addQuotients(
            Facet over, int top, int bottom, int otherTop, int otherBottom, List<Purpose> purposes) {
        if (bottom != 0
                && otherBottom != 0
                && top * bottom >= 0
                && otherTop * otherBottom >= 0
                && top / bottom == otherTop / otherBottom) {
            purposes.add(Purpose.of(Topic.WHOLE_DIVISION, over, top / bottom == 0 ? Facet.SHALLOW : Facet.STEEP));
        }
    }

    private boolean counts(Turn turn) {
        return turn.outcome() instanceof Outcome.Drawn || rules.rejectedLinesBarAngles();
    }

    private boolean hasLapsed(Turn turn) {
        return rules.anglesLapse() && playsAgo(turn) > rules.window();
    }

    private Direction barredBy(Turn turn) {
        return rules.barredBy(((Line) turn.play()).direction());
    }

    private int playsAgo(Turn turn) {
        return earlier.size() + 1 - turn.number();
    }

    private static boolean hasADirection(Turn turn) {
        return steps((Line) turn.play()) > 0;
    }

    private static int cross(Line one, Line other) {
        return down(one) * right(other) - right(one) * down(other);
    }

    private static int steps(Line line) {
        return Math.max(Math.abs(down(line)), Math.abs(right(line)));
    }

    private static int down(Line line) {
        return line.endRow() - line.startRow();
    }

    private static int right(Line line) {
        return line.endColumn() - line.startColumn();
    }
}

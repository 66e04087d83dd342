package lineardom.domination.generating;

import java.util.ArrayList;
import java.util.List;
import lineardom.domination.rules.Direction;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Outcome;
import lineardom.domination.rules.Rules;
import lineardom.domination.rules.Turn;

/** Lists the coverage goals that a line meets for the rule on forbidden angles. The line's ends must differ. */
record AngleGoals(Rules rules, List<Turn> earlier, Line line) {

    /**
     * Returns the goals of a line that is invalid only because of its angle. The detailed goals need exactly one
     * earlier line to forbid that angle, since a second would hide a mistake about the first.
     */
    List<CoverageGoal> ofRejection() {
        List<Turn> barring = earlier.stream()
                .filter(turn -> hasADirection(turn) && counts(turn) && !hasLapsed(turn))
                .filter(turn -> barredBy(turn).equals(line.direction()))
                .toList();
        if (barring.size() != 1) {
            return List.of(CoverageGoal.of(Topic.ANGLE));
        }
        Turn turn = barring.get(0);
        Line other = (Line) turn.play();
        PlayAttribute shape = PlayAttribute.shapeOf(line);
        boolean parallel = rules.angle() == Rules.Angle.PARALLEL;
        int sense = parallel ? down(line) * down(other) + right(line) * right(other) : cross(line, other);
        PlayAttribute length = steps(line) == steps(other)
                ? PlayAttribute.SAME_LENGTH
                : Math.max(steps(line), steps(other)) % Math.min(steps(line), steps(other)) == 0
                        ? PlayAttribute.MULTIPLE
                        : PlayAttribute.NO_MULTIPLE;
        List<Turn> drawn = earlier.stream().filter(this::counts).toList();
        PlayAttribute place = turn == drawn.get(drawn.size() - 1)
                ? PlayAttribute.LAST
                : turn == drawn.get(0) ? PlayAttribute.FIRST : PlayAttribute.INSIDE;
        PlayAttribute heading = sense > 0 ? PlayAttribute.SAME_DIRECTION : PlayAttribute.REVERSED;
        return List.of(
                CoverageGoal.of(Topic.ANGLE, shape, heading),
                CoverageGoal.of(
                        Topic.ANGLE, shape, length == PlayAttribute.SAME_LENGTH ? length : PlayAttribute.MULTIPLE),
                CoverageGoal.of(Topic.ANGLE, length, heading),
                CoverageGoal.of(
                        Topic.ANGLE, shape, down(line) * right(line) < 0 ? PlayAttribute.UP : PlayAttribute.DOWN),
                CoverageGoal.of(Topic.ANGLE, PlayAttribute.of(turn.player()), PlayAttribute.ofOwner(playsAgo(turn))),
                CoverageGoal.of(
                        Topic.ANGLE,
                        PlayAttribute.ofAge(playsAgo(turn), rules.window()),
                        PlayAttribute.ofWindow(rules.window())),
                CoverageGoal.of(Topic.ANGLE, PlayAttribute.of(turn.outcome())),
                CoverageGoal.of(Topic.ANGLE, place));
    }

    /** Returns the goals of a valid line that a slightly wrong angle test would reject. */
    List<CoverageGoal> ofNearMisses() {
        List<CoverageGoal> goals = new ArrayList<>();
        Direction own = line.direction();
        for (Turn turn : earlier) {
            if (!hasADirection(turn)) {
                continue;
            }
            Direction barred = barredBy(turn);
            if (!barred.equals(own)) {
                if (counts(turn) && !hasLapsed(turn)) {
                    addSimilarAngles(own, barred, goals);
                }
            } else if (!counts(turn) && !hasLapsed(turn)) {
                goals.add(CoverageGoal.of(Topic.LIKE_A_REJECTED_LINE, PlayAttribute.of(turn.outcome())));
            } else if (counts(turn) && playsAgo(turn) == rules.window() + 1) {
                goals.add(CoverageGoal.of(Topic.LAPSED, PlayAttribute.ANGLE, PlayAttribute.ofWindow(rules.window())));
            }
        }
        return goals;
    }

    private void addSimilarAngles(Direction own, Direction barred, List<CoverageGoal> goals) {
        PlayAttribute shape = PlayAttribute.shapeOf(line);
        goals.add(CoverageGoal.of(
                Topic.LINE, shape, PlayAttribute.shapeOf(new Line(0, 0, barred.down(), barred.right()))));
        if (own.down() == barred.down() && own.right() == -barred.right()) {
            goals.add(CoverageGoal.of(Topic.MIRRORED, shape));
        } else if (own.down() * barred.down() + own.right() * barred.right() == 0) {
            goals.add(CoverageGoal.of(Topic.TURNED, shape));
        } else if (own.down() * barred.down() == own.right() * barred.right()) {
            goals.add(CoverageGoal.of(Topic.MIRRORED, PlayAttribute.CROSSWISE));
        }
        addQuotients(PlayAttribute.ROW, own.down(), own.right(), barred.down(), barred.right(), goals);
        addQuotients(PlayAttribute.COLUMN, own.right(), own.down(), barred.right(), barred.down(), goals);
        boolean neighbours = Math.abs(own.down() * barred.right() - own.right() * barred.down()) == 1;
        if (neighbours && Math.abs(own.right() * barred.right()) > 10) {
            goals.add(CoverageGoal.of(Topic.CLOSE_SLOPE));
        }
    }

    /**
     * Adds a goal if two slopes look equal under integer division. Negative slopes are left out, because Java and C
     * round them toward zero while Python rounds them down.
     */
    private static void addQuotients(
            PlayAttribute over, int top, int bottom, int otherTop, int otherBottom, List<CoverageGoal> goals) {
        boolean bothDefined = bottom != 0 && otherBottom != 0;
        boolean neitherNegative = top * bottom >= 0 && otherTop * otherBottom >= 0;
        if (bothDefined && neitherNegative && top / bottom == otherTop / otherBottom) {
            goals.add(CoverageGoal.of(
                    Topic.WHOLE_DIVISION, over, top / bottom == 0 ? PlayAttribute.SHALLOW : PlayAttribute.STEEP));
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

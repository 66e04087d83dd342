package lineardom.domination.generating;

import java.util.ArrayList;
import java.util.List;
import lineardom.domination.rules.Direction;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Outcome;
import lineardom.domination.rules.Rules;
import lineardom.domination.rules.Turn;

/**
 * Works out what a line would test about the angle rule, so that the generator of test files can choose lines that
 * catch students' mistakes. By default an earlier line <i>bars</i> (forbids) all lines that are parallel to it. Each
 * thing tested is a {@link CoverageGoal}. A parallel line that is typed in the opposite direction, for example, catches
 * a program that takes (2 down, 1 right) and (2 up, 1 left) for different slopes.
 *
 * @param earlier the plays made so far, none of which is a pass
 * @param line the line that is considered as the next play, whose ends must differ
 */
record AngleGoals(Rules rules, List<Turn> earlier, Line line) {

    /**
     * Returns the goals of a line that is invalid only because of its angle. The detailed goals need exactly one
     * earlier line to forbid that angle, since a second would hide a mistake about the first.
     */
    List<CoverageGoal> ofRejection() {
        List<Turn> barring = earlier.stream()
                .filter(turn -> hasADirection(turn) && canBarAnAngle(turn) && !hasExpired(turn))
                .filter(turn -> barredBy(turn).equals(line.direction()))
                .toList();
        if (barring.size() != 1) {
            return List.of(CoverageGoal.of(Topic.ANGLE));
        }
        Turn turn = barring.get(0);
        Line other = (Line) turn.play();
        PlayAttribute shape = PlayAttribute.shapeOf(line);
        boolean parallel = rules.angle() == Rules.Angle.PARALLEL;
        // The sign of this dot or cross product tells which way along the barred direction the line was typed.
        int sense = parallel ? down(line) * down(other) + right(line) * right(other) : cross(line, other);
        int longer = Math.max(steps(line), steps(other));
        int shorter = Math.min(steps(line), steps(other));
        PlayAttribute length = longer == shorter
                ? PlayAttribute.SAME_LENGTH
                : longer % shorter == 0 ? PlayAttribute.MULTIPLE : PlayAttribute.NO_MULTIPLE;
        List<Turn> counted = earlier.stream().filter(this::canBarAnAngle).toList();
        PlayAttribute place = turn == counted.get(counted.size() - 1)
                ? PlayAttribute.LAST
                : turn == counted.get(0) ? PlayAttribute.FIRST : PlayAttribute.INSIDE;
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
                if (canBarAnAngle(turn) && !hasExpired(turn)) {
                    addSimilarAngles(own, barred, goals);
                }
            } else if (!canBarAnAngle(turn) && !hasExpired(turn)) {
                goals.add(CoverageGoal.of(Topic.LIKE_A_REJECTED_LINE, PlayAttribute.of(turn.outcome())));
            } else if (canBarAnAngle(turn) && playsAgo(turn) == rules.window() + 1) {
                goals.add(CoverageGoal.of(
                        Topic.BAR_EXPIRED, PlayAttribute.ANGLE, PlayAttribute.ofWindow(rules.window())));
            }
        }
        return goals;
    }

    private void addSimilarAngles(Direction own, Direction barred, List<CoverageGoal> goals) {
        PlayAttribute shape = PlayAttribute.shapeOf(line);
        goals.add(CoverageGoal.of(
                Topic.VALID_LINE, shape, PlayAttribute.shapeOf(new Line(0, 0, barred.down(), barred.right()))));
        boolean mirrored = own.down() == barred.down() && own.right() == -barred.right();
        boolean perpendicular = own.down() * barred.down() + own.right() * barred.right() == 0;
        boolean transposed = own.down() * barred.down() == own.right() * barred.right();
        if (mirrored) {
            goals.add(CoverageGoal.of(Topic.MIRRORED, shape));
        } else if (perpendicular) {
            goals.add(CoverageGoal.of(Topic.QUARTER_TURN, shape));
        } else if (transposed) {
            goals.add(CoverageGoal.of(Topic.MIRRORED, PlayAttribute.TRANSPOSED));
        }
        addIfSameQuotient(PlayAttribute.ROW, own.down(), own.right(), barred.down(), barred.right(), goals);
        addIfSameQuotient(PlayAttribute.COLUMN, own.right(), own.down(), barred.right(), barred.down(), goals);
        // The slopes of such neighbours differ by 1 / (right * right'), so here by less than a tenth. That catches a
        // program that compares slopes with too wide a tolerance.
        boolean neighbours = Math.abs(own.down() * barred.right() - own.right() * barred.down()) == 1;
        if (neighbours && Math.abs(own.right() * barred.right()) > 10) {
            goals.add(CoverageGoal.of(Topic.CLOSE_SLOPE));
        }
    }

    /**
     * Adds a goal if two slopes look equal under integer division. Negative slopes are left out, because Java and C
     * round them toward zero while Python rounds them down.
     */
    private static void addIfSameQuotient(
            PlayAttribute dividend, int top, int bottom, int otherTop, int otherBottom, List<CoverageGoal> goals) {
        boolean bothDefined = bottom != 0 && otherBottom != 0;
        boolean neitherNegative = top * bottom >= 0 && otherTop * otherBottom >= 0;
        if (bothDefined && neitherNegative && top / bottom == otherTop / otherBottom) {
            goals.add(CoverageGoal.of(
                    Topic.INTEGER_DIVISION, dividend, top / bottom == 0 ? PlayAttribute.SHALLOW : PlayAttribute.STEEP));
        }
    }

    private boolean canBarAnAngle(Turn turn) {
        return turn.outcome() instanceof Outcome.Drawn || rules.rejectedLinesBarAngles();
    }

    private boolean hasExpired(Turn turn) {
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

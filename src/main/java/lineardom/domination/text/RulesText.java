package lineardom.domination.text;

import java.util.ArrayList;
import java.util.List;
import lineardom.domination.rules.Ending;
import lineardom.domination.rules.Rules;
import lineardom.domination.rules.Setting;
import lineardom.io.Words;

/**
 * Describes the rules of one game in plain English, as its settings have them. The whole text is the help in a game at
 * the keyboard, and {@link Explanation} uses single phrases of it.
 */
public final class RulesText {
    private RulesText() {}

    public static String of(Rules rules) {
        List<String> lines = new ArrayList<>();
        lines.add("Draw a line by typing its two ends: row column row column, such as 1 1 3 2.");
        lines.add("It takes " + cellsTaken(rules) + ",");
        lines.add("your opponent's too. More cells wins.");
        lines.add("A line is invalid, and costs your turn, unless:");
        lines.add("  - its ends are two different " + (rules.needsEmptyEnds() ? "empty " : "") + "cells on the board");
        if (rules.window() > 0 || !rules.anglesLapse()) {
            lines.add("  - it is not " + Words.of(rules.angle()) + " to " + linesThatBar(rules));
        }
        if (rules.window() > 0) {
            lines.add("  - " + ban(rules));
        }
        if (rules.window() > 0 && rules.barsMidpoints()) {
            lines.add("  - its midpoint is not that of " + recent(rules));
        }
        if (rules.endsOnAFullBoard()) {
            lines.add("The game ends on a full board, on " + Ending.TWO_FAULTS.reason(rules) + ",");
        }
        lines.add((rules.endsOnAFullBoard() ? "or on " : "The game ends on ") + Ending.PASSES.reason(rules) + ".");
        if (rules.reading().choiceOf(Setting.ORDER) == Rules.Order.ANGLE_LAST) {
            lines.add("A line that also fails another test does not count as " + Words.of(rules.angle()) + ".");
        }
        return String.join("\n", lines);
    }

    public static String cellsTaken(Rules rules) {
        return switch (rules.stroke()) {
            case NEAREST -> "the nearest cell at each step along its longer axis";
            case NEAR -> "every cell whose centre is within half a cell of it";
            case CROSSED -> "every cell whose inside it passes through";
        };
    }

    /** Names the earlier lines that the angle test looks at, such as "a line drawn so far". */
    public static String linesThatBar(Rules rules) {
        return "a line " + (rules.rejectedLinesBarAngles() ? "tried " : "drawn ")
                + (rules.anglesLapse() ? "in " + recent(rules) : "so far");
    }

    /** States the rule that keeps a line from starting or ending where the last K plays did. */
    public static String ban(Rules rules) {
        return switch (rules.ban()) {
            case ROWS_AND_COLUMNS -> "no end is in a row or column where " + recent(rules) + " had an end";
            case CELLS -> "no end is on a cell where " + recent(rules) + " had an end";
            case SAME_END -> "it neither starts nor ends where " + recent(rules) + " did";
        };
    }

    public static String recent(Rules rules) {
        return rules.window() == 1 ? "the last play" : "one of the last " + rules.window() + " plays";
    }
}

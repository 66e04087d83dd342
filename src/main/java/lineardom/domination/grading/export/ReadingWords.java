package lineardom.domination.grading.export;

import static java.util.stream.Collectors.joining;

import java.util.Map;
import lineardom.domination.rules.Reading;
import lineardom.domination.rules.Rules;

/**
 * Tells a student in plain words how their program's interpretation of the rules differs from the course's. An
 * interpretation, or {@link Reading}, is one choice for every rule setting.
 */
final class ReadingWords {
    /** Each completes the sentence "Your program seems to ...". */
    private static final Map<Enum<?>, String> WORDS = Map.ofEntries(
            Map.entry(Rules.Angle.PARALLEL, "reject lines that are parallel to earlier ones"),
            Map.entry(Rules.Angle.PERPENDICULAR, "reject perpendicular lines in place of parallel ones"),
            Map.entry(Rules.Ban.ROWS_AND_COLUMNS, "forbid the whole rows and columns of recent ends"),
            Map.entry(Rules.Ban.CELLS, "forbid only the very cells of recent ends, and not their rows and columns"),
            Map.entry(Rules.Ban.SAME_END, "compare a start only with recent starts, and an end only with recent ends"),
            Map.entry(Rules.EndOn.ANGLE, "end the game only after two plays in a row at a forbidden angle"),
            Map.entry(Rules.EndOn.INVALID, "end the game after any two invalid plays in a row"),
            Map.entry(
                    Rules.EndOn.EACH_ANGLE,
                    "end the game once each player has played at a forbidden angle, however far apart"),
            Map.entry(
                    Rules.EndOn.EACH_INVALID,
                    "end the game once each player has made an invalid play, however far apart"),
            Map.entry(Rules.EndOn.NEVER, "play on when the game is over"),
            Map.entry(Rules.Ties.END, "round an exact half toward the end with the larger row number"),
            Map.entry(Rules.Ties.START, "round an exact half toward the end with the smaller row number"),
            Map.entry(Rules.Ties.TYPED, "round an exact half toward the end that is written second"),
            Map.entry(Rules.Stroke.NEAREST, "draw one cell for each step along the line"),
            Map.entry(Rules.Stroke.NEAR, "draw every cell whose centre is within half a cell of the line"),
            Map.entry(Rules.Stroke.CROSSED, "draw every cell that the line passes through"),
            Map.entry(Rules.Ends.EMPTY, "require both ends of a line to be empty"),
            Map.entry(Rules.Ends.ANY, "let a line start or end on a marked cell"),
            Map.entry(Rules.Against.DRAWN, "compare angles only with lines that were drawn"),
            Map.entry(Rules.Against.TRIED, "compare angles with rejected lines too"),
            Map.entry(Rules.Memory.ALL, "compare angles with every earlier line"),
            Map.entry(Rules.Memory.LAST_K, "compare angles only with the last K plays, or not at all"),
            Map.entry(Rules.Midpoint.FREE, "make no test of midpoints"),
            Map.entry(Rules.Midpoint.BARRED, "reject a line that has the midpoint of a recent play"),
            Map.entry(Rules.Order.ANGLE_FIRST, "test the angle before the other rules"),
            Map.entry(Rules.Order.ANGLE_LAST, "test the angle only after the other rules"));

    private ReadingWords() {}

    /** Returns words such as {@code your program seems to play on when the game is over}. The readings must differ. */
    static String of(Reading reading, Reading course) {
        return reading.changesFrom(course).stream()
                .map(setting -> WORDS.get(reading.choiceOf(setting)))
                .collect(joining(", and to ", "your program seems to ", ""));
    }
}

package lineardom.othello.records;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Tells moves from other words, by their look alone. */
final class MoveRuns {
    /** A run with so many moves is a game, where a shorter one may only name an opening. */
    static final int OF_A_GAME = 10;

    private static final String SQUARE = "[a-h][1-8]";
    private static final String PASS = "pass|pa|ps";
    private static final String BETWEEN = "[\\h\\d.,;\"'“”‘’()!?*/–-]";

    /** It takes in a mistyped move that follows, so that the game is refused and not cut short. */
    private static final Pattern RUN = Pattern.compile("(?i)(?<![\\p{L}\\d])" + SQUARE + "(?=(?:" + BETWEEN + "|" + PASS
            + "){0,12}" + SQUARE + "(?!\\p{L}{5}))(?:(?:" + BETWEEN + "{0,8}\n?" + BETWEEN
            + "{0,8})(?:[a-z]\\d|(?:" + PASS + "|[a-h](?=\\h*(?:\n|$)))(?=[a-h]\\d|\\P{L}|$))){1,99}+\\w*");

    private static final Pattern ANY_SQUARE = Pattern.compile("(?i)" + SQUARE);
    private static final Pattern MOVE = Pattern.compile("(?i)[a-h][\\h,]*[1-8]|" + PASS);
    private static final Pattern LETTER = Pattern.compile("\\p{L}");

    private MoveRuns() {}

    /** Each stretch of two moves or more, which may go on over a line's end. */
    static List<MatchResult> in(String text) {
        return RUN.matcher(text).results().toList();
    }

    static long countIn(String text) {
        return ANY_SQUARE.matcher(text).results().count();
    }

    static boolean hasWords(String text) {
        return LETTER.matcher(MOVE.matcher(text).replaceAll("")).find();
    }

    static boolean isOnlyMoves(String text) {
        return ANY_SQUARE.matcher(text).find() && !hasWords(text);
    }

    /** Whether a line is meant for a game or a position, rightly written or not. */
    static boolean beginsAGame(String line) {
        return line.matches("(?i)[\\P{L}]*[a-h][1-8]([\\P{L}]*|[\\P{L}]*[a-hp][1-8as].*)") || PositionText.begins(line);
    }
}

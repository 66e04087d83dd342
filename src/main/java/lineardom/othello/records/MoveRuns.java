package lineardom.othello.records;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Finds runs of Othello moves in free text, such as {@code f5 d6 c3} in "We opened f5 d6 c3 again". The file readers
 * use it to tell games from other words. It goes only by spelling, and does not check that the moves are legal.
 */
final class MoveRuns {
    /** A run of at least this length is taken for a game. A shorter one may only be naming an opening. */
    static final int FEWEST_IN_A_GAME = 10;

    private static final String SQUARE = "[a-h][1-8]";
    private static final String PASS = "pass|pa|ps";
    private static final String BETWEEN = "[\\h\\d.,;\"'“”‘’()!?*/–-]";

    /** A run starts with a square that is not the end of a longer word or number. */
    private static final String FIRST_MOVE = "(?<![\\p{L}\\d])" + SQUARE;

    /** A second square must come soon on the same line, and must not be the start of a long word. */
    private static final String SECOND_MOVE_AHEAD =
            "(?=(?:" + BETWEEN + "|" + PASS + "){0,12}" + SQUARE + "(?!\\p{L}{5}))";

    /** Two moves may be separated by a few spaces, numbers or punctuation marks, and by at most one line end. */
    private static final String GAP = BETWEEN + "{0,8}\n?" + BETWEEN + "{0,8}";

    /** Any letter is accepted, so that a game with a mistyped move is refused and not silently cut short. */
    private static final String LETTER_AND_DIGIT = "[a-z]\\d";

    /** A column letter at the end of a line is a move that has been cut in half. */
    private static final String COLUMN_AT_LINE_END = "[a-h](?=\\h*(?:\n|$))";

    /** This keeps the start of a word such as "passage" from being read as a pass. */
    private static final String NO_WORD_AHEAD = "(?=[a-h]\\d|\\P{L}|$)";

    private static final String LATER_MOVE =
            "(?:" + LETTER_AND_DIGIT + "|(?:" + PASS + "|" + COLUMN_AT_LINE_END + ")" + NO_WORD_AHEAD + ")";

    /** Matches a run. It includes any letters or digits attached to its last move, so that the parser refuses them. */
    private static final Pattern RUN =
            Pattern.compile("(?i)" + FIRST_MOVE + SECOND_MOVE_AHEAD + "(?:" + GAP + LATER_MOVE + "){1,99}+\\w*");

    private static final Pattern ANY_SQUARE = Pattern.compile("(?i)" + SQUARE);
    private static final Pattern MOVE = Pattern.compile("(?i)[a-h][\\h,]*[1-8]|" + PASS);
    private static final Pattern LETTER = Pattern.compile("\\p{L}");

    private MoveRuns() {}

    /** Returns each run of two or more moves. A run may continue over a line end. */
    static List<MatchResult> in(String text) {
        return RUN.matcher(text).results().toList();
    }

    /** Counts the names of squares anywhere in the text. */
    static long countIn(String text) {
        return ANY_SQUARE.matcher(text).results().count();
    }

    /** Tells whether the text has a letter that is not part of a move or a pass. */
    static boolean hasWords(String text) {
        return LETTER.matcher(MOVE.matcher(text).replaceAll("")).find();
    }

    static boolean isOnlyMoves(String text) {
        return ANY_SQUARE.matcher(text).find() && !hasWords(text);
    }

    /** Tells whether the line is meant as a move list or a position, even if it has mistakes. */
    static boolean beginsAGame(String line) {
        return line.matches("(?i)[\\P{L}]*[a-h][1-8]([\\P{L}]*|[\\P{L}]*[a-hp][1-8as].*)") || PositionText.begins(line);
    }
}

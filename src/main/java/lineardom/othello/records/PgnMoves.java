package lineardom.othello.records;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lineardom.io.UserError;
import lineardom.io.Words;

/**
 * What follows a PGN game's tags, as far as its result or the next game. Comments in braces or after a semicolon are
 * set aside, and variations in parentheses are dropped.
 */
final class PgnMoves {
    private static final Pattern RESULT = Pattern.compile("(?<![\\w.])(?:\\*|1/2-1/2|\\d\\d?-\\d\\d?(?![\\d.]))");
    private static final Pattern GGF = Pattern.compile("\\(;\\h*[A-Z]{2}\\[|;?GM\\[");
    private static final Pattern WHOLE_TAG = Pattern.compile("\\[\\w+ \".*\"]|[\\d ]*\\(;GM\\[.*");
    private static final Pattern FIRST_MOVES = Pattern.compile("(?i)(?:c4|d3|e6|f5)(?:[\\h,-]*[a-h][1-8]){2}");
    private static final Pattern UNNUMBERED = Pattern.compile("(?i)(?:[a-h][1-8][\\h,-]*){4}");

    private final Cursor cursor;
    private final StringBuilder moves = new StringBuilder();
    private final List<String> comments = new ArrayList<>();
    private Optional<String> fault = Optional.empty();
    private String result = "";
    private int length;
    private int depth;
    private boolean afterBlank;

    PgnMoves(Cursor cursor) {
        this.cursor = cursor;
        while (!cursor.isAtTheEnd() && !isAtAnotherGame()) {
            if (cursor.isAtLineEnd() || cursor.isAtRemark()) {
                afterBlank = cursor.isAtLineStart();
                keep("\n");
                cursor.nextLine();
            } else if (cursor.isAtLineStart() && depth == 0 && result.isEmpty() && isPlain(cursor.rest())) {
                keep(cursor.takeTo(cursor.rest().length()));
            } else if (cursor.peek() == '{' || cursor.peek() == ';') {
                readComment();
            } else if (!readResult()) {
                if (!result.isEmpty() && !Words.isSpace(cursor.peek())) {
                    break;
                }
                readCharacter();
            }
        }
    }

    /** One that is damaged is a {@link UserError}. */
    String text() {
        if (length > MixedGames.LONGEST) {
            throw new UserError("it is longer than the limit of 1 MiB");
        }
        if (fault.isPresent() || depth > 0) {
            throw new UserError(fault.orElse("it is cut off inside a variation"));
        }
        if (result.isEmpty() && comments.isEmpty() && moves.toString().isBlank()) {
            throw new UserError("it is cut off: no moves follow its tags");
        }
        return moves.toString();
    }

    /** Each in braces. */
    List<String> comments() {
        return comments;
    }

    /** As written after the moves; empty if none is. */
    String result() {
        return result;
    }

    private boolean isAtAnotherGame() {
        if (cursor.isAtLineEnd()) {
            return false;
        }
        char next = cursor.peek();
        if (next == '[' || next == '(' || next == ';' || next == 'G') {
            if (next == '[' ? PgnGame.beginsAt(cursor) : cursor.matcher(GGF).lookingAt()) {
                return true;
            }
        }
        return cursor.isAtLineStart() && (depth == 0 || !cursor.rest().contains(")")) && beginsAnotherGame();
    }

    /** For a game with no result to end it: the line begins at move 1, or is written in quite another way. */
    private boolean beginsAnotherGame() {
        if (Character.isDigit(cursor.peek()) && cursor.isBefore(".)", 2)) {
            return !moves.isEmpty() && (cursor.sees("1.") || cursor.sees("1)"));
        }
        String line = cursor.rest().split("[{;(]", 2)[0];
        boolean numbered = moves.indexOf(".") >= 0;
        boolean beginsWithWords = MoveRuns.hasWords(line) && !MoveRuns.beginsAGame(line);
        return afterBlank
                        && !moves.isEmpty()
                        && (beginsWithWords || FIRST_MOVES.matcher(line).lookingAt())
                || numbered && UNNUMBERED.matcher(line).find()
                || beginsWithWords
                        && (line.endsWith("]")
                                || line.contains("BO[")
                                || !MoveRuns.in(line).isEmpty());
    }

    private void readCharacter() {
        char next = cursor.peek();
        depth += next == '(' ? 1 : next == ')' && depth > 0 ? -1 : 0;
        keep(depth > 0 ? " " : String.valueOf(next));
        cursor.skip(1);
    }

    /** Nearly every line of a base is so, and taking those whole halves the time to read it. */
    private static boolean isPlain(String line) {
        for (char c : line.toCharArray()) {
            if (c != ' ' && c != '.' && !Character.isLetterOrDigit(c)) {
                return false;
            }
        }
        return true;
    }

    /** Nothing is kept of the space before the first move. */
    private void keep(String text) {
        if (length <= MixedGames.LONGEST && (!moves.isEmpty() || !text.isBlank())) {
            length += text.length();
            moves.append(text);
        }
    }

    private boolean readResult() {
        char next = cursor.peek();
        boolean possible = depth == 0 && (next == '*' || Character.isDigit(next) && cursor.isBefore("-/", 2));
        Matcher written = possible ? cursor.matcher(RESULT) : null;
        if (!possible || !written.lookingAt()) {
            return false;
        }
        String taken = cursor.takeTo(written.end());
        result = result.isEmpty() ? taken : result;
        return true;
    }

    /** A brace that is never closed must not swallow the games after it. */
    private void readComment() {
        boolean braced = cursor.peek() == '{';
        cursor.skip(1);
        StringBuilder comment = new StringBuilder();
        while (braced && !cursor.rest().contains("}")) {
            int line = cursor.lineNumber();
            comment.append(length > MixedGames.LONGEST ? "" : cursor.rest() + " ");
            length = Math.min(MixedGames.LONGEST + 1, length + cursor.rest().length());
            cursor.nextLine();
            if (cursor.isAtTheEnd() || cursor.matcher(WHOLE_TAG).matches()) {
                fault = Optional.of("it is cut off inside a comment, which runs to line " + line);
                return;
            }
        }
        String rest = cursor.rest();
        comment.append(braced ? rest.substring(0, rest.indexOf('}')) : rest.replace('}', ')'));
        cursor.skip(braced ? rest.indexOf('}') + 1 : rest.length());
        length = Math.min(MixedGames.LONGEST + 1, length + comment.length());
        if (length <= MixedGames.LONGEST) {
            comments.add("{" + comment + "}");
        }
        keep(" ");
    }
}

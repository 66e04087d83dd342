package lineardom.othello.records;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lineardom.io.UserError;
import lineardom.io.Words;

/**
 * Reads the part of a PGN game that follows its tags, such as {@code 1. f5 d6 2. c3 34-30}, and separates the moves,
 * the comments and the result. Comments are in braces or after a semicolon. Variations in parentheses are dropped. Real
 * files often omit the result, so much of this class decides where the next game begins.
 */
final class PgnMovetext {
    private static final Pattern RESULT = Pattern.compile("(?<![\\w.])(?:\\*|1/2-1/2|\\d\\d?-\\d\\d?(?![\\d.]))");
    private static final Pattern GGF_START = Pattern.compile("\\(;\\h*[A-Z]{2}\\[|;?GM\\[");
    private static final Pattern RECORD_START_LINE = Pattern.compile("\\[\\w+ \".*\"]|[\\d ]*\\(;GM\\[.*");
    /** Matches three moves, of which the first is one of the four that can begin a standard game. */
    private static final Pattern OPENING_MOVES = Pattern.compile("(?i)(?:c4|d3|e6|f5)(?:[\\h,-]*[a-h][1-8]){2}");

    private static final Pattern FOUR_UNNUMBERED_MOVES = Pattern.compile("(?i)(?:[a-h][1-8][\\h,-]*){4}");

    private final TextCursor cursor;
    private final StringBuilder moves = new StringBuilder();
    private final List<String> comments = new ArrayList<>();
    private Optional<String> fault = Optional.empty();
    private String result = "";
    private int length;
    private int variationDepth;
    private boolean afterBlankLine;

    /** Reads from the cursor to the end of the game. */
    PgnMovetext(TextCursor cursor) {
        this.cursor = cursor;
        while (!cursor.isAtTheEnd() && !isAtAnotherGame()) {
            if (cursor.isAtLineEnd() || cursor.isAtCommentLine()) {
                afterBlankLine = cursor.isAtLineStart();
                keep("\n");
                cursor.nextLine();
            } else if (isAtAPlainLineOfMoves()) {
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

    /** Returns the moves, without comments or variations. Damaged movetext is a {@link UserError}. */
    String text() {
        if (length > PgnGgfReader.MOST_CHARACTERS) {
            throw new UserError("it is longer than the limit of 1 MiB");
        }
        if (fault.isPresent() || variationDepth > 0) {
            throw new UserError(fault.orElse("it is cut off inside a variation"));
        }
        if (result.isEmpty() && comments.isEmpty() && moves.toString().isBlank()) {
            throw new UserError("it is cut off: no moves follow its tags");
        }
        return moves.toString();
    }

    /** Returns the comments, each in braces. */
    List<String> comments() {
        return comments;
    }

    /** Returns the result that is written after the moves, or the empty string. */
    String result() {
        return result;
    }

    private boolean isAtAPlainLineOfMoves() {
        boolean inMainLine = variationDepth == 0 && result.isEmpty();
        return cursor.isAtLineStart() && inMainLine && isPlain(cursor.rest());
    }

    private boolean isAtAnotherGame() {
        if (cursor.isAtLineEnd()) {
            return false;
        }
        char next = cursor.peek();
        boolean atPgn = next == '[' && PgnParser.beginsAt(cursor);
        boolean mayBeGgf = next == '(' || next == ';' || next == 'G';
        if (atPgn || mayBeGgf && cursor.matcher(GGF_START).lookingAt()) {
            return true;
        }
        return cursor.isAtLineStart() && (variationDepth == 0 || !cursor.rest().contains(")")) && beginsAnotherGame();
    }

    /**
     * Tells whether this line begins another game, which matters when no result ends this one. The line does so if it
     * starts again at move 1, or if it is written in a different style.
     */
    private boolean beginsAnotherGame() {
        if (Character.isDigit(cursor.peek()) && cursor.hasAhead(".)", 2)) {
            return !moves.isEmpty() && (cursor.sees("1.") || cursor.sees("1)"));
        }
        String line = cursor.rest().split("[{;(]", 2)[0];
        boolean numbered = moves.indexOf(".") >= 0;
        boolean beginsWithWords = MoveRuns.hasWords(line) && !MoveRuns.beginsAGame(line);
        boolean afterAGap = afterBlankLine && !moves.isEmpty();
        if (afterAGap && (beginsWithWords || OPENING_MOVES.matcher(line).lookingAt())) {
            return true;
        }
        if (numbered && FOUR_UNNUMBERED_MOVES.matcher(line).find()) {
            return true;
        }
        boolean looksLikeARecord = line.endsWith("]") || line.contains("BO[");
        return beginsWithWords && (looksLikeARecord || !MoveRuns.in(line).isEmpty());
    }

    private void readCharacter() {
        char next = cursor.peek();
        if (next == '(') {
            variationDepth++;
        } else if (next == ')' && variationDepth > 0) {
            variationDepth--;
        }
        keep(variationDepth > 0 ? " " : String.valueOf(next));
        cursor.skip(1);
    }

    /**
     * Tells whether the line has only letters, digits, spaces and dots. Nearly every line of a database does, and
     * taking such lines whole halves the time to read it.
     */
    private static boolean isPlain(String line) {
        for (char c : line.toCharArray()) {
            if (c != ' ' && c != '.' && !Character.isLetterOrDigit(c)) {
                return false;
            }
        }
        return true;
    }

    /** Appends to the moves, leaving out any space before the first move. */
    private void keep(String text) {
        if (length <= PgnGgfReader.MOST_CHARACTERS && (!moves.isEmpty() || !text.isBlank())) {
            length += text.length();
            moves.append(text);
        }
    }

    private boolean readResult() {
        char next = cursor.peek();
        boolean mayBeAResult = next == '*' || Character.isDigit(next) && cursor.hasAhead("-/", 2);
        if (variationDepth > 0 || !mayBeAResult) {
            return false;
        }
        Matcher written = cursor.matcher(RESULT);
        if (!written.lookingAt()) {
            return false;
        }
        String taken = cursor.takeTo(written.end());
        result = result.isEmpty() ? taken : result;
        return true;
    }

    /** Reads a comment. It stops at the next tag, so that an unclosed brace does not swallow the later games. */
    private void readComment() {
        boolean braced = cursor.peek() == '{';
        cursor.skip(1);
        StringBuilder comment = new StringBuilder();
        while (braced && !cursor.rest().contains("}")) {
            int line = cursor.lineNumber();
            comment.append(length > PgnGgfReader.MOST_CHARACTERS ? "" : cursor.rest() + " ");
            length = Math.min(
                    PgnGgfReader.MOST_CHARACTERS + 1, length + cursor.rest().length());
            cursor.nextLine();
            if (cursor.isAtTheEnd() || cursor.matcher(RECORD_START_LINE).matches()) {
                fault = Optional.of("it is cut off inside a comment, which runs to line " + line);
                return;
            }
        }
        String rest = cursor.rest();
        comment.append(braced ? rest.substring(0, rest.indexOf('}')) : rest.replace('}', ')'));
        cursor.skip(braced ? rest.indexOf('}') + 1 : rest.length());
        length = Math.min(PgnGgfReader.MOST_CHARACTERS + 1, length + comment.length());
        if (length <= PgnGgfReader.MOST_CHARACTERS) {
            comments.add("{" + comment + "}");
        }
        keep(" ");
    }
}

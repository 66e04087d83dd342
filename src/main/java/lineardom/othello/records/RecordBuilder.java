package lineardom.othello.records;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import lineardom.io.Echo;
import lineardom.io.UserError;
import lineardom.io.Words;
import lineardom.othello.rules.Piece;
import lineardom.othello.rules.Square;

/**
 * Builds a {@link GameRecord} for the file parsers, and checks each move against the rules. It takes moves one by one,
 * or as text such as {@code 1. f5 d6 2. c3}. An illegal or misspelt move is a {@link UserError} that gives its number.
 */
final class RecordBuilder {
    /** People put this punctuation between and after moves, so it is skipped. */
    private static final String FILLER = ".\n,;\"'“”‘’()[]!?$*/-–";

    private static final String BEFORE_A_MOVE = " \n\"[](";
    private static final String PART_OF_A_NUMBER = "0123456789.)/-";
    private static final Pattern THEN_MORE_MOVES = Pattern.compile("(?i)[^a-h]{0,9}[a-h][1-8]");

    private final Snapshot start;
    private final List<Square> made = new ArrayList<>(60);
    private Snapshot now;

    RecordBuilder(Snapshot start) {
        this.start = start;
        this.now = start;
    }

    void play(Square move) {
        try {
            now = now.after(move);
            made.add(move);
        } catch (UserError illegal) {
            throw atNextMove(illegal.getMessage());
        }
    }

    void pass() {
        if (now.canMove()) {
            throw atNextMove("a pass is illegal: " + now.toMove().colour() + " has a move");
        }
        now = now.isOver() ? now : now.afterAnyForfeit();
    }

    /** Checks whose turn it is. GGF names the colour of each move, which reveals a missing move. */
    void expect(Piece mover) {
        if (!now.isOver()
                && mover != now.toMove()
                && mover != now.afterAnyForfeit().toMove()) {
            throw atNextMove("it is " + now.toMove().colour() + "'s turn, not " + mover.colour() + "'s");
        }
    }

    /** Plays the squares in the text, in either letter case. Move numbers, punctuation and passes may lie between. */
    void read(String text) {
        for (int at = 0; at < text.length(); ) {
            char c = text.charAt(at);
            if (c == '-' && text.startsWith("--", at)) {
                pass();
                at += 2;
            } else if (isHalfASquare(text, at)) {
                throw atNextMove(Echo.quoted(String.valueOf(c)) + " is not a square; expected a1 to h8");
            } else if (isSkipped(c)) {
                at++;
            } else {
                at = Character.toLowerCase(c) == 'p' ? readPass(text, at) : readSquare(text, at);
            }
        }
    }

    int count() {
        return made.size();
    }

    UserError atNextMove(String cause) {
        return new UserError("move " + (made.size() + 1) + ": " + cause);
    }

    GameRecord toRecord(Map<Tag, String> tags, Optional<Result> result, List<String> annotations) {
        return new GameRecord(start, made, now, tags, result, annotations);
    }

    /**
     * Tells whether the character is a row digit that has lost its column letter, like the 6 in {@code f5 6 c3}. A lone
     * digit is taken for a move number instead if it fits the count of moves, or is within one of the count of pairs.
     */
    private boolean isHalfASquare(String text, int at) {
        int row = text.charAt(at) - '0';
        boolean isRow = row >= 1 && row <= Square.SIDE;
        boolean followsAMove = at > 0 && !made.isEmpty();
        if (!isRow || !followsAMove || BEFORE_A_MOVE.indexOf(text.charAt(at - 1)) < 0) {
            return false;
        }
        boolean isMoveNumber = row == made.size() + 1 || Math.abs(row - (made.size() / 2 + 1)) <= 1;
        return !isMoveNumber
                && at + 1 < text.length()
                && PART_OF_A_NUMBER.indexOf(text.charAt(at + 1)) < 0
                && THEN_MORE_MOVES.matcher(text).region(at + 1, text.length()).lookingAt();
    }

    private static boolean isSkipped(char c) {
        return !Character.isLetter(c) && (Words.isSpace(c) || Character.isDigit(c) || FILLER.indexOf(c) >= 0);
    }

    private int readPass(String text, int at) {
        for (String word : List.of("pass", "pa", "ps")) {
            if (text.regionMatches(true, at, word, 0, word.length())) {
                pass();
                return at + word.length();
            }
        }
        return readSquare(text, at);
    }

    private int readSquare(String text, int at) {
        int digit = at + 1;
        while (digit < text.length() && (Words.isSpace(text.charAt(digit)) || text.charAt(digit) == ',')) {
            digit++;
        }
        int column = Character.toLowerCase(text.charAt(at)) - 'a';
        int row = digit < text.length() ? text.charAt(digit) - '1' : -1;
        int end = Math.min(digit + 1, text.length());
        int number = end;
        while (number < text.length() && Character.isDigit(text.charAt(number))) {
            number++;
        }
        // Extra digits are a typing error, unless they are the next move's number.
        boolean extraDigits = number > end && !text.startsWith(".", number);
        boolean onTheBoard = column >= 0 && column < Square.SIDE && row >= 0 && row < Square.SIDE;
        if (!onTheBoard || extraDigits) {
            String written = text.substring(at, extraDigits ? number : end);
            throw atNextMove(Echo.quoted(written) + " is not a square; expected a1 to h8");
        }
        play(Square.ALL.get(row * Square.SIDE + column));
        return end;
    }
}

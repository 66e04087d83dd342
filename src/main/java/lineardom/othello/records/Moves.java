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

/** A game's moves as they are read, each checked against the rules. */
final class Moves {
    /** What people put between moves, and after them as marks. */
    private static final String FILLER = ".\n,;\"'“”‘’()[]!?$*/-–";

    private static final String BEFORE_A_MOVE = " \n\"[](";
    private static final String PART_OF_A_NUMBER = "0123456789.)/-";
    private static final Pattern THEN_MORE_MOVES = Pattern.compile("(?i)[^a-h]{0,9}[a-h][1-8]");

    private final Snapshot start;
    private final List<Square> made = new ArrayList<>(60);
    private Snapshot now;

    Moves(Snapshot start) {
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

    /** GGF says whose each move is, which shows up a move that has been lost. */
    void expect(Piece mover) {
        if (!now.isOver()
                && mover != now.toMove()
                && mover != now.afterAnyForfeit().toMove()) {
            throw atNextMove("it is " + now.toMove().colour() + "'s turn, not " + mover.colour() + "'s");
        }
    }

    /** Squares in either case, with or without numbers, filler and written passes between them. */
    void read(String text) {
        for (int at = 0; at < text.length(); ) {
            char c = text.charAt(at);
            if (c == '-' && text.startsWith("--", at)) {
                pass();
                at += 2;
            } else if (isHalfASquare(text, at)) {
                throw atNextMove(Echo.quoted(String.valueOf(c)) + " is not a square; expected a1 to h8");
            } else if (!Character.isLetter(c) && (Words.isSpace(c) || Character.isDigit(c) || FILLER.indexOf(c) >= 0)) {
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

    GameRecord toRecord(Map<Tag, String> tags, Optional<Result> result, List<String> asides) {
        return new GameRecord(start, made, now, tags, result, asides);
    }

    /** A row alone, in the midst of the moves, which cannot be the number of the move or of its pair. */
    private boolean isHalfASquare(String text, int at) {
        int row = text.charAt(at) - '0';
        if (row < 1
                || row > Square.SIDE
                || at == 0
                || made.isEmpty()
                || BEFORE_A_MOVE.indexOf(text.charAt(at - 1)) < 0) {
            return false;
        }
        boolean isNumber = row == made.size() + 1 || Math.abs(row - (made.size() / 2 + 1)) <= 1;
        return !isNumber
                && at + 1 < text.length()
                && PART_OF_A_NUMBER.indexOf(text.charAt(at + 1)) < 0
                && THEN_MORE_MOVES.matcher(text).region(at + 1, text.length()).lookingAt();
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
        // More digits are a slip, unless they are the next move's number.
        boolean slip = number > end && !text.startsWith(".", number);
        if (column < 0 || column >= Square.SIDE || row < 0 || row >= Square.SIDE || slip) {
            throw atNextMove(
                    Echo.quoted(text.substring(at, slip ? number : end)) + " is not a square; expected a1 to h8");
        }
        play(Square.ALL.get(row * Square.SIDE + column));
        return end;
    }
}

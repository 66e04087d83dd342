package lineardom.domination.text;

import java.util.List;
import java.util.Optional;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Play;
import lineardom.io.Echo;
import lineardom.io.UserError;
import lineardom.io.Words;

/**
 * Parses the plays of a move file or of a typed game, one from each line. A play is {@code pass}, or four numbers such
 * as {@code 1 1 3 2}. The assignment calls these {@code sr sc er ec}: start row, start column, end row and end column.
 * Whether the play is valid is left to the referee.
 */
public final class PlayReader {
    public static final int MAX_PLAYS = 1_000_000;
    private static final String EXPECTED = "four numbers expected (sr sc er ec)";

    private boolean headingAllowed = true;

    /** Returns the line's play, or nothing for a blank line, a comment, or the heading row above the first play. */
    public Optional<Play> read(String line) {
        List<String> words = Tokens.of(line);
        if (words.isEmpty()) {
            return Optional.empty();
        }
        if (headingAllowed && "sr sc er ec".equalsIgnoreCase(String.join(" ", words))) {
            headingAllowed = false;
            return Optional.empty();
        }
        Play play = words.size() == 1 && "pass".equalsIgnoreCase(words.get(0)) ? Play.PASS : lineOf(words);
        headingAllowed = false;
        return Optional.of(play);
    }

    public static UserError tooManyPlays() {
        return new UserError("more plays than the limit of 1,000,000");
    }

    private static Line lineOf(List<String> words) {
        int numbers = Tokens.leadingNumbers(words);
        boolean labelled =
                words.size() > 2 && "=".equals(words.get(1)) && words.get(0).matches("[NnKk]");
        boolean looksLikeAHeader =
                labelled || numbers == 2 && Settings.lookLikeSettings(words.subList(2, words.size()));
        if (looksLikeAHeader) {
            throw new UserError(
                    EXPECTED + ", two found: this is a short play, or looks like a second N K (one game a file)");
        }
        if (numbers < words.size()) {
            throw new UserError(Echo.quoted(words.get(numbers)) + " is not a number; " + EXPECTED + ", or pass");
        }
        if (numbers != 4) {
            String found =
                    numbers < 6 ? List.of("one", "two", "three", "four", "five").get(numbers - 1) : "" + numbers;
            throw new UserError(EXPECTED + ", " + found + " found");
        }
        return new Line(
                coordinate(words.get(0)), coordinate(words.get(1)), coordinate(words.get(2)), coordinate(words.get(3)));
    }

    private static int coordinate(String word) {
        long value = Words.wholeNumber(word);
        if (value != (int) value) {
            throw new UserError(
                    "the number " + Echo.shortened(word) + " is too large; a coordinate is a 32-bit integer");
        }
        return (int) value;
    }
}

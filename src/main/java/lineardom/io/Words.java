package lineardom.io;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Parses and formats the small pieces of text that every command uses: spaces, numbers, plurals and enum choices. */
public final class Words {
    private static final char LAST_ASCII = 0x7F;
    private static final char ZERO_WIDTH_SPACE = 0x200B;
    private static final char ZERO_WIDTH_NO_BREAK_SPACE = 0xFEFF;

    private static final int DIGITS_THAT_FIT_A_LONG = 18;

    private Words() {}

    /** Tells whether the character is a space, including the no-break and zero-width ones in text from a web page. */
    public static boolean isSpace(char c) {
        return c == ' ' || c == '\t' || c > LAST_ASCII && isUnicodeSpace(c);
    }

    private static boolean isUnicodeSpace(char c) {
        return Character.isSpaceChar(c) || c == ZERO_WIDTH_SPACE || c == ZERO_WIDTH_NO_BREAK_SPACE;
    }

    public static String trim(String text) {
        int start = 0;
        while (start < text.length() && isSpace(text.charAt(start))) {
            start++;
        }
        return trimEnd(text.substring(start));
    }

    public static String trimEnd(String text) {
        int end = text.length();
        while (end > 0 && isSpace(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(0, end);
    }

    public static String withoutComment(String line) {
        return line.split("#", 2)[0];
    }

    /** Tells whether the word is made of digits, perhaps with a sign and a decimal point. */
    public static boolean isNumber(String word) {
        int digits = 0;
        for (char c : word.toCharArray()) {
            digits += c >= '0' && c <= '9' ? 1 : 0;
        }
        int sign = word.startsWith("+") || word.startsWith("-") ? 1 : 0;
        return digits > 0 && sign + digits + (word.contains(".") ? 1 : 0) == word.length();
    }

    /**
     * Reads a whole number such as {@code 5}, {@code 05}, {@code +5} or {@code 5.0}. If it is out of range, the error
     * calls it {@code what}.
     */
    public static int number(String word, String what, int least, int most) {
        long value = wholeNumber(word);
        if (value < least || value > most) {
            throw new UserError(what + " must be from " + least + " to " + most + ", not " + Echo.shortened(word));
        }
        return (int) value;
    }

    /** Reads a whole number. One too large for a long is clamped, so a check for the range of an int still fails. */
    public static long wholeNumber(String word) {
        if (!isNumber(word)) {
            throw new UserError(Echo.quoted(word) + " is not a number");
        }
        // Loading the parser of doubles would slow the start of a small game.
        if (word.length() <= DIGITS_THAT_FIT_A_LONG && !word.contains(".")) {
            return Long.parseLong(word);
        }
        double value = Double.parseDouble(word);
        if (value != Math.rint(value)) {
            throw new UserError(Echo.shortened(word) + " is not a whole number");
        }
        return (long) value;
    }

    /** Returns a choice as it is typed: {@code ROWS_AND_COLUMNS} is {@code rows-and-columns}. */
    public static String of(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Returns the choice that the word names, in any letter case. */
    public static <E extends Enum<?>> Optional<E> find(String word, E[] choices) {
        return Arrays.stream(choices).filter(e -> of(e).equalsIgnoreCase(word)).findAny();
    }

    /** Returns the choice that the word names, or throws an error that lists the choices. */
    public static <E extends Enum<?>> E choice(String word, String what, E[] choices) {
        String names = either(Arrays.stream(choices).map(Words::of).toList());
        String mistake = what + " must be " + names + ", not " + Echo.quoted(word);
        return find(word, choices).orElseThrow(() -> new UserError(mistake));
    }

    /** Joins the names as {@code a, b or c}. */
    public static String either(List<String> names) {
        int last = names.size() - 1;
        return last == 0 ? names.get(0) : String.join(", ", names.subList(0, last)) + " or " + names.get(last);
    }

    /** Returns the number with its noun, such as {@code 1 play} or {@code 2 plays}. */
    public static String count(long number, String one, String many) {
        return number + " " + (number == 1 ? one : many);
    }

    public static String signed(int number) {
        return (number < 0 ? "" : "+") + number;
    }
}

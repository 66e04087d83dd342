package lineardom.othello.text;

import static java.util.stream.Collectors.joining;

import java.util.Locale;
import lineardom.io.Words;
import lineardom.othello.computer.Expert;
import lineardom.othello.rules.Square;

/** Values in discs, always signed: whole if they are exact, and else to a tenth. */
public final class Values {
    private Values() {}

    public static String of(double discs, boolean exact) {
        long tenths = Math.round(10 * discs);
        return exact ? Words.signed((int) discs) : String.format(Locale.ROOT, "%+.1f", tenths / 10.0);
    }

    /** Such as {@code d3 (+1.5 discs, expecting c5 f6)}. */
    public static String described(Expert.Judgement judgement) {
        String line = judgement.line().stream().skip(1).map(Square::toString).collect(joining(" "));
        return judgement.move() + " (" + (judgement.exact() ? "exactly " : "")
                + of(judgement.value(), judgement.exact()) + " discs" + (line.isEmpty() ? "" : ", expecting " + line)
                + ")";
    }
}

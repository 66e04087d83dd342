package lineardom.domination.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import lineardom.domination.rules.Rules;
import lineardom.io.Echo;
import lineardom.io.TextLines;
import lineardom.io.UserError;
import lineardom.io.Words;

/**
 * Reads the header of a move file or of a typed game, a line at a time, and turns it into {@link Rules}. The header
 * gives the board size N, the number K of recent plays that restrict the next, and perhaps rule settings, as in {@code
 * 5 3 ban=cells}. N and K may also be labelled ({@code N=5}), or stand on two lines. Other text above them is taken for
 * a <i>title</i>, and is skipped with a note.
 */
public final class HeaderReader {
    /** The limit is enough for any real file, and bounds the memory used by one that has nothing but titles. */
    private static final int MOST_TITLES_NOTED = 1000;

    private final TextLines source;
    private final List<String> notes = new ArrayList<>();
    private int titles;
    private int lastTitleLine;
    private String lastTitle;
    /** This holds an earlier line that gave only one of N and K, and is null otherwise. */
    private Numbers incomplete;

    private Numbers lastGiven;

    /**
     * What one line gives of N ({@code size}) and K ({@code window}), or null for each that it lacks, and its other
     * words.
     */
    private record Numbers(int line, String size, String window, List<String> rest) {
        boolean hasBoth() {
            return size != null && window != null;
        }
    }

    public HeaderReader(TextLines source) {
        this.source = source;
    }

    /**
     * Takes the line just read, and returns the rules once N and K are both known. After an error, a lone N or K from
     * an earlier line is forgotten.
     */
    public Optional<Rules> accept(String line) {
        List<String> words = Tokens.of(line);
        if (words.isEmpty()) {
            return Optional.empty();
        }
        Numbers earlier = incomplete;
        incomplete = null;
        Numbers found = numbersIn(words, earlier != null && earlier.size() != null);
        lastGiven = found;
        if (earlier != null) {
            return Optional.of(rulesOf(joined(earlier, found)));
        }
        int leading = Tokens.leadingNumbers(words);
        if (leading > 2) {
            throw missingBeforePlay(leading);
        }
        if (found.hasBoth() && (leading == 2 || Settings.lookLikeSettings(found.rest()))) {
            return Optional.of(rulesOf(found));
        }
        if (found.rest().isEmpty()) {
            // The number is checked now, so that an error names this line and not the next.
            rulesOf(found);
            incomplete = found;
        } else {
            skipTitle(line);
        }
        return Optional.empty();
    }

    /** Rewrites the line that completed N and K, with the given rules' settings in place of its own. */
    String withSettings(Rules rules) {
        String size = lastGiven.size() == null ? "" : "N=" + rules.size() + " ";
        String window = lastGiven.window() == null ? "" : "K=" + rules.window();
        return (lastGiven.hasBoth() ? rules.size() + " " + rules.window() : (size + window).strip())
                + Settings.write(rules, " ");
    }

    /** Returns "N" or "K" if only the other has been read so far. */
    public Optional<String> awaited() {
        return incomplete == null ? Optional.empty() : Optional.of(incomplete.size() == null ? "N" : "K");
    }

    /** Returns a note for each title that was skipped since the last call. */
    public List<String> takeNotes() {
        List<String> taken = new ArrayList<>(notes);
        if (titles > notes.size()) {
            taken.add(Echo.name(source.name()) + ": skipped " + (titles - notes.size()) + " more titles");
        }
        notes.clear();
        titles = 0;
        return taken;
    }

    /** Reads the source as far as N and K. */
    Rules readAll() {
        for (String line = source.readLine(); line != null; line = source.readLine()) {
            try {
                Optional<Rules> rules = accept(line);
                if (rules.isPresent()) {
                    return rules.get();
                }
            } catch (UserError mistake) {
                throw source.locate(mistake);
            }
        }
        throw unfinished();
    }

    private UserError unfinished() {
        if (incomplete != null) {
            return otherNumberMissing(incomplete);
        }
        String cause = "no N K line; a move file starts with the board size and K, such as \"5 3\"";
        return source.locate(new UserError(cause));
    }

    /** Reads N and K, or one of them, from the start of a line. Each may be bare, or labelled as in {@code k = 3}. */
    private Numbers numbersIn(List<String> words, boolean bareNumberIsK) {
        String size = null;
        String window = null;
        int i = 0;
        while (i < words.size()) {
            boolean labelled = i + 2 < words.size() && "=".equals(words.get(i + 1));
            String impliedLabel = size == null && !bareNumberIsK ? "N" : "K";
            String label = labelled ? words.get(i) : impliedLabel;
            String value = words.get(labelled ? i + 2 : i);
            if (Words.isNumber(value) && "N".equalsIgnoreCase(label) && size == null) {
                size = value;
            } else if (Words.isNumber(value) && "K".equalsIgnoreCase(label) && window == null) {
                window = value;
            } else {
                break;
            }
            i += labelled ? 3 : 1;
        }
        return new Numbers(source.number(), size, window, words.subList(i, words.size()));
    }

    private Numbers joined(Numbers first, Numbers second) {
        boolean sizeFirst = first.size() != null;
        String size = (sizeFirst ? first : second).size();
        String window = (sizeFirst ? second : first).window();
        boolean hasExtraNumbers = second.hasBoth() || Tokens.leadingNumbers(second.rest()) > 0;
        if (size == null || window == null || hasExtraNumbers) {
            throw otherNumberMissing(first);
        }
        return new Numbers(second.line(), size, window, second.rest());
    }

    private static Rules rulesOf(Numbers numbers) {
        int size = numbers.size() == null ? 1 : Words.number(numbers.size(), "N", 1, Rules.MAX_SIZE);
        int window = numbers.window() == null ? 0 : Words.number(numbers.window(), "K", 0, Integer.MAX_VALUE);
        return Settings.read(Rules.of(size, window), numbers.rest());
    }

    private void skipTitle(String line) {
        lastTitle = line;
        lastTitleLine = source.number();
        if (++titles <= MOST_TITLES_NOTED) {
            notes.add(Echo.name(source.name()) + ":" + lastTitleLine + ": skipped the title "
                    + Echo.quoted(Words.trim(line)));
        }
    }

    private UserError missingBeforePlay(int numbers) {
        if (titles == 0) {
            return new UserError("N K must come first: two numbers such as \"5 3\", but found " + numbers + " numbers");
        }
        return new UserError("N K is missing before line " + source.number() + ", and line " + lastTitleLine + " ("
                + Echo.quoted(Words.trim(lastTitle)) + ") was not it");
    }

    private UserError otherNumberMissing(Numbers given) {
        return new UserError((given.size() == null ? "N" : "K") + " is missing; expected N K, such as \"5 3\"")
                .at(source.name(), given.line());
    }
}

package lineardom.domination.grading.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The text that a student's program printed before, between or after its boards. It is searched for crash messages,
 * scores, and headings such as "Game 2". Of a long text, only the start and the end are kept.
 */
public final class SurroundingText {
    private static final int MOST_LINES = 80;
    private static final int LONGEST_LINE = 300;

    /** These match real crash messages, even after a prompt or a tool's prefix, but not prose about a crash. */
    private static final Pattern CRASH = Pattern.compile(String.join(
            "|",
            "Exception in thread \"|\\bat [\\w$.<>/]+\\([\\w$]+\\.(java|kt):\\d+\\)",
            "Could not find or load main class|error: compilation failed",
            "Traceback \\(most recent call last\\)|^\\s*File \".*\", line \\d",
            "Unhandled [eE]xception[.:]|\\.cs:line \\d|^\\s*at [\\w$<>/]+\\.[\\w$.<>]+ ?\\(.*\\)",
            "terminate called |terminating (with|due to) uncaught|Assertion (.+ )?failed|\\(core dumped\\)",
            "(^|\\d |: )\\s*([sS]egmentation [fF]ault|Floating point exception|Bus error|Abort(ed| trap)|Killed)\\b",
            "stack smashing detected|AddressSanitizer|double free|(free|malloc)\\(\\): ",
            "exit(ed with)? code:? (?!0\\b)-?\\d"));

    /** A program may also print an exception that it has caught, so this counts only as the last line. */
    private static final Pattern EXCEPTION = Pattern.compile("^\\s*[\\w.]*\\w(Exception|Error)\\b(:|\\s*$)");

    private static final List<String> HEADING_WORDS = List.of("game", "test", "case", "file", "input", "output");
    private static final Pattern HEADING = Pattern.compile("(?i)(?<![\\w-])[\\w-]++\\.txt\\b" + "|\\b("
            + String.join("|", HEADING_WORDS) + ")[ _#-]{0,2}\\d++(?=\\W*+((output|results?)\\W*+)?$)");

    private static final Pattern GAME_OVER =
            Pattern.compile("(?i)\\b(wins|won|winner|game over|final scores?)\\b|\\b(a tie|a draw|tie game)\\b");

    private final List<String> lines = new ArrayList<>(0);

    /** The answer of {@link #showsACrash} is kept, since its pattern is slow and several stages ask. */
    private Boolean crash;

    private SurroundingText(List<String> lines) {
        this.lines.addAll(lines);
    }

    /** Lines with no letter or digit, such as ruled lines, are left out. */
    public static SurroundingText of(List<String> text) {
        SurroundingText kept = new SurroundingText(List.of());
        text.forEach(kept::add);
        return kept;
    }

    public List<String> lines() {
        return lines;
    }

    /** Tells whether there is a stack trace or the like. */
    public boolean showsACrash() {
        if (crash == null) {
            crash = lines.stream().anyMatch(SurroundingText::isOfACrash)
                    || !lines.isEmpty()
                            && EXCEPTION.matcher(lines.get(lines.size() - 1)).find();
        }
        return crash;
    }

    /** Returns this text followed by the given lines, and flagged as a crash whatever they say. */
    SurroundingText followedByACrash(List<String> errors) {
        SurroundingText all = new SurroundingText(lines);
        errors.forEach(all::add);
        all.crash = true;
        return all;
    }

    /** Tells whether it declares a result, or shows a crash. */
    boolean endsAGame() {
        return lines.stream().anyMatch(line -> GAME_OVER.matcher(line).find()) || showsACrash();
    }

    /** Returns the last name that it gives to a game: {@code 2.txt}, {@code Game 2}. */
    public Optional<String> heading() {
        for (int at = lines.size() - 1; at >= 0; at--) {
            Optional<String> heading = headingIn(lines.get(at));
            if (heading.isPresent()) {
                return heading;
            }
        }
        return Optional.empty();
    }

    /** Returns the text cut before each heading. The first section has no heading, and may be empty. */
    List<SurroundingText> sections() {
        List<SurroundingText> sections = new ArrayList<>();
        int start = 0;
        for (int at = 0; at <= lines.size(); at++) {
            if (at == lines.size() || headingIn(lines.get(at)).isPresent()) {
                sections.add(new SurroundingText(lines.subList(start, at)));
                start = at;
            }
        }
        return sections;
    }

    /** Returns the part of the text between two games that belongs to the first: up to a heading or a first play. */
    SurroundingText closing() {
        List<String> text = sections().get(0).lines;
        int end = 0;
        while (end < text.size() && !ScoreCheck.opensAGame(text.get(end))) {
            end++;
        }
        return new SurroundingText(text.subList(0, end));
    }

    /** Returns the part of the text between two games that belongs to the second. */
    SurroundingText opening() {
        List<SurroundingText> sections = sections();
        return sections.size() > 1
                ? sections.get(sections.size() - 1)
                : new SurroundingText(lines.subList(closing().lines.size(), lines.size()));
    }

    static boolean isOfACrash(String line) {
        return CRASH.matcher(line).find();
    }

    boolean namesAnotherGameThan(SurroundingText earlier) {
        Optional<String> heading = heading();
        return heading.isPresent() && earlier.heading().isPresent() && !heading.equals(earlier.heading());
    }

    /** Adds the line if it has a letter or a digit. When the text is full, a line from its middle is dropped. */
    void add(String line) {
        for (int at = 0; at < line.length(); at++) {
            if (LineShape.isLetter(line.charAt(at)) || LineShape.isDigit(line.charAt(at))) {
                if (lines.size() == MOST_LINES) {
                    lines.remove(MOST_LINES / 2);
                }
                lines.add(line.substring(0, Math.min(line.length(), LONGEST_LINE)));
                crash = null;
                return;
            }
        }
    }

    /** This is a cheap filter before the slow pattern, since every line between two boards is checked. */
    private static boolean mayBeAHeading(String line) {
        for (String word : HEADING_WORDS) {
            if (line.contains(word)) {
                return true;
            }
        }
        return line.contains(".txt");
    }

    private static Optional<String> headingIn(String line) {
        if (!mayBeAHeading(line.toLowerCase(Locale.ROOT))) {
            return Optional.empty();
        }
        Matcher heading = HEADING.matcher(line);
        return heading.find() && !line.contains("Exception") && !line.contains("Error")
                ? Optional.of(heading.group())
                : Optional.empty();
    }
}

package lineardom.domination.grading.match;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lineardom.domination.grading.expected.KnownGames;
import lineardom.domination.grading.expected.TestCase;
import lineardom.domination.grading.match.NameHint.Strength;
import lineardom.domination.grading.parse.PrintedGame;

/**
 * Guesses from the name of a student's output which move file it belongs to. It looks for a move file's name in it, and
 * then for its number, so {@code hw3_output2.txt} points to {@code 2.txt}. Words such as "mytest" point to a move file
 * that the student wrote (an "own" test) instead of one of the course's.
 */
final class NameHints {
    private static final Pattern EXTENSIONS = Pattern.compile("(?<=.)(\\.\\p{Alpha}\\w{0,4}){1,4}$");

    /** These numbers are not a game's: the assignment's, a version, a copy, a size, a date and a student's id. */
    private static final Pattern UNRELATED_NUMBER = Pattern.compile("(?<![a-z])(p|pa|prog|program|proj|project"
            + "|assignment|hw|lab|cs|v|ver|version|copy|try|attempt)[ _-]?\\d+"
            + "|(program|project|assignment)[ _-]?\\d+|\\(\\d+\\)|\\d+x\\d+|\\d+(?:[-_.]\\d++){2,9}|\\d{4,}");

    /** Canvas adds this to a second upload. With no other number in the name, it may be the game's after all. */
    private static final Pattern REUPLOAD_SUFFIX = Pattern.compile("-\\d+$");

    private static final Pattern LAST_NUMBER = Pattern.compile("(?<!\\d)0*(\\d+)\\D*+$");
    private static final Pattern OWN_TEST_WORD = Pattern.compile(
            "(?<![a-z])(my[ _-]?(own|test|game|move|input|case|file|play)|own|custom|extra|mine(?![a-z]))");
    static final Pattern AN_OUTPUT = Pattern.compile("(?i)out|result|log");

    /** This matches the name of an error log, which must not be taken for an empty output when it is empty. */
    static final Pattern ERROR_LOG = Pattern.compile("(?i)(?<![a-z])(std)?err(ors?)?(?![a-z])[^/]*$");

    private static final int SHORTEST_NAME_INSIDE_A_WORD = 3;

    private final List<TestCase> course;
    private final List<TestCase> own;
    /** If the course's own files have names such as "custom1", those words say nothing about a student's tests. */
    private final boolean courseHasOwnWords;

    /** This has each move file's stem: its name in lower case, without folder or extension. */
    private final Map<TestCase, String> stems = new HashMap<>();

    private final Map<String, TestCase> courseByStem = new HashMap<>();

    NameHints(KnownGames known) {
        this.course = known.courseTests();
        this.own = known.ownTests();
        known.all()
                .forEach(test -> stems.put(
                        test,
                        stemOf(test.name()
                                .substring(test.name().lastIndexOf('/') + 1)
                                .toLowerCase(Locale.ROOT))));
        course.forEach(test -> courseByStem.putIfAbsent(stems.get(test), test));
        this.courseHasOwnWords = course.stream()
                .anyMatch(test -> OWN_TEST_WORD.matcher(stems.get(test)).find());
    }

    /** A file named on the command line has no path within a submission, so its shown name is used. */
    NameHint of(String shown, String path, Optional<TestCase> known) {
        return known.map(test -> NameHint.of(test, Strength.FIRM)).orElseGet(() -> of(path.isEmpty() ? shown : path));
    }

    /**
     * Combines the hints of a game's heading and of its file. The file's name is weak evidence if the file has several
     * games, and a heading is weak because programs often hard-code it.
     */
    NameHint of(PrintedGame game, NameHint ofFile, int gamesInFile) {
        if (gamesInFile == 1 && ofFile.strength() != Strength.NONE) {
            return ofFile;
        }
        Optional<String> heading = game.size() == 0
                ? game.after().heading().filter(found -> game.crashed())
                : game.boards().get(0).before().heading();
        NameHint hint = heading.map(this::of).orElse(NameHint.NONE);
        boolean namesAFile =
                gamesInFile > 1 && heading.isPresent() && heading.get().contains(".");
        return (namesAFile ? hint : hint.loosened()).or(ofFile.loosened());
    }

    /** The file's own name is tried first, and then each folder's, from the nearest. */
    private NameHint of(String path) {
        List<String> parts =
                new ArrayList<>(List.of(path.toLowerCase(Locale.ROOT).split("/")));
        Collections.reverse(parts);
        boolean namedAsOwn = !courseHasOwnWords
                && OWN_TEST_WORD.matcher(String.join("/", parts)).find();
        NameHint hint = NameHint.NONE;
        for (String part : parts) {
            hint = hint.or(ofPart(stemOf(part), namedAsOwn));
        }
        if (namedAsOwn) {
            return hint.or(NameHint.OWN_TEST);
        }
        if (course.size() == 1 && AN_OUTPUT.matcher(parts.get(0)).find()) {
            hint = hint.or(NameHint.of(course.get(0), Strength.FIRM));
        }
        boolean isCalledATest = parts.get(0).contains("test")
                && hint.test().filter(test -> !stems.get(test).contains("test")).isPresent();
        return isCalledATest ? new NameHint(hint.test(), Strength.PERHAPS_OWN_TEST) : hint;
    }

    private NameHint ofPart(String stem, boolean namedAsOwn) {
        if (!namedAsOwn && courseByStem.containsKey(stem)) {
            return NameHint.of(courseByStem.get(stem), Strength.FIRM);
        }
        List<TestCase> games = new ArrayList<>(namedAsOwn ? own : course);
        games.addAll(namedAsOwn ? List.of() : own);
        TestCase longest = null;
        for (TestCase game : games) {
            if (contains(stem, stems.get(game))
                    && (longest == null
                            || stems.get(game).length() > stems.get(longest).length())) {
                longest = game;
            }
        }
        if (longest != null) {
            return NameHint.of(longest, Strength.FIRM);
        }
        String rest = UNRELATED_NUMBER.matcher(stem).replaceAll(" ").strip();
        Optional<String> firm = lastNumberOf(REUPLOAD_SUFFIX.matcher(rest).replaceFirst(""));
        Optional<String> number = firm.or(() -> lastNumberOf(rest));
        for (List<TestCase> among : namedAsOwn ? List.of(own) : List.of(course, own)) {
            List<TestCase> numbered = among.stream()
                    .filter(game -> number.isPresent() && number.equals(lastNumberOf(stems.get(game))))
                    .toList();
            if (numbered.size() == 1) {
                return NameHint.of(numbered.get(0), firm.isPresent() ? Strength.FIRM : Strength.LOOSE);
            }
        }
        // If the course's files are numbered, a number that fits none of them is probably an own test's.
        boolean numberedCourse = lastNumberOf(stems.get(course.get(0))).isPresent() && course.size() > 1;
        return firm.isPresent() && numberedCourse ? NameHint.OWN_TEST : NameHint.NONE;
    }

    /**
     * Tells whether {@code name} occurs in {@code stem} between boundaries. An all-digit name never does, because
     * numbers in a file's name are matched separately.
     */
    private static boolean contains(String stem, String name) {
        for (int at = stem.indexOf(name); at >= 0 && !name.isEmpty(); at = stem.indexOf(name, at + 1)) {
            if (!name.chars().allMatch(Character::isDigit)
                    && isABoundary(stem, at, name)
                    && isABoundary(stem, at + name.length(), name)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isABoundary(String text, int at, String name) {
        if (at == 0 || at == text.length()) {
            return true;
        }
        char before = text.charAt(at - 1);
        char after = text.charAt(at);
        boolean insideANumber = Character.isDigit(before) && Character.isDigit(after);
        boolean insideAWord = Character.isLetter(before) && Character.isLetter(after);
        return !insideANumber && !(insideAWord && name.length() < SHORTEST_NAME_INSIDE_A_WORD);
    }

    private static Optional<String> lastNumberOf(String stem) {
        Matcher number = LAST_NUMBER.matcher(stem);
        return number.find() ? Optional.of(number.group(1)) : Optional.empty();
    }

    private static String stemOf(String name) {
        return EXTENSIONS.matcher(name).replaceFirst("");
    }
}

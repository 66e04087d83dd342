package lineardom.domination.grading;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the name of a file, or of its folder, says of the move file that it is the output of. It is only evidence. */
final class Names {
    private static final Pattern ENDINGS = Pattern.compile("(?<=.)(\\.\\p{Alpha}\\w{0,4})+$");

    /** The assignment's number, a version, a copy, a board's size, a date or a student's number. */
    private static final Pattern NO_GAME = Pattern.compile("(?<![a-z])(p|pa|prog|program|proj|project|assignment|hw|lab"
            + "|cs|v|ver|version|copy|try|attempt)[ _-]?\\d+|(program|project|assignment)[ _-]?\\d+|\\(\\d+\\)"
            + "|\\d+x\\d+|\\d+([-_.]\\d+){2,}|\\d{4,}");

    /** Canvas adds this to a second upload. With no other number in the name, it may be the game's after all. */
    private static final Pattern UPLOAD = Pattern.compile("-\\d+$");

    private static final Pattern LAST_NUMBER = Pattern.compile("(?<!\\d)0*(\\d+)\\D*+$");
    private static final Pattern OWN = Pattern.compile(
            "(?<![a-z])(my[ _-]?(own|test|game|move|input|case|file|play)|own|custom|extra|mine(?![a-z]))");
    private static final Pattern AN_OUTPUT = Pattern.compile("out|result|log");

    private final List<Assignment> course;
    private final List<Assignment> own;

    /** How much a name's word is worth. */
    enum Weight {
        /** It names no move file. */
        NONE,
        /** It names a game that is not the course's. */
        ANOTHER,
        /** It names one, but the student's own tests and second uploads get such names too. */
        LOOSE,
        FIRM
    }

    /** What one name says. There is a game if the weight is loose or firm. */
    record Clue(Optional<Assignment> game, Weight weight) {
        static final Clue NONE = new Clue(Optional.empty(), Weight.NONE);
        static final Clue ANOTHER = new Clue(Optional.empty(), Weight.ANOTHER);

        static Clue of(Assignment game, Weight weight) {
            return new Clue(Optional.of(game), weight);
        }

        boolean names(Assignment other) {
            return game.isPresent() && game.get() == other;
        }

        Clue loosened() {
            return weight == Weight.FIRM ? new Clue(game, Weight.LOOSE) : this;
        }

        Clue or(Clue other) {
            return weight == Weight.NONE ? other : this;
        }
    }

    Names(List<Assignment> course, List<Assignment> own) {
        this.course = course;
        this.own = own;
    }

    /** The file's name speaks first, then each folder from the nearest. */
    Clue of(String path) {
        List<String> parts =
                new ArrayList<>(List.of(path.toLowerCase(Locale.ROOT).split("/")));
        Collections.reverse(parts);
        boolean ownish = hasUnlikeTheCourse(OWN, String.join("/", parts));
        Clue clue = Clue.NONE;
        for (String part : parts) {
            clue = clue.or(ofPart(stemOf(part), ownish));
        }
        if (ownish) {
            return clue.or(Clue.ANOTHER);
        }
        if (course.size() == 1 && AN_OUTPUT.matcher(parts.get(0)).find()) {
            clue = clue.or(Clue.of(course.get(0), Weight.FIRM));
        }
        boolean aTest = parts.get(0).contains("test")
                && clue.game().filter(Names::isNoTest).isPresent();
        return aTest ? clue.loosened() : clue;
    }

    private Clue ofPart(String stem, boolean ownish) {
        List<Assignment> games = new ArrayList<>(ownish ? own : course);
        games.addAll(ownish ? List.of() : own);
        Assignment longest = null;
        for (Assignment game : games) {
            if (contains(stem, stemOf(game))
                    && (longest == null
                            || stemOf(game).length() > stemOf(longest).length())) {
                longest = game;
            }
        }
        if (longest != null) {
            return Clue.of(longest, Weight.FIRM);
        }
        String rest = NO_GAME.matcher(stem).replaceAll(" ").strip();
        Optional<String> firm = lastNumberOf(UPLOAD.matcher(rest).replaceFirst(""));
        Optional<String> number = firm.or(() -> lastNumberOf(rest));
        for (List<Assignment> among : ownish ? List.of(own) : List.of(course, own)) {
            List<Assignment> numbered = among.stream()
                    .filter(game -> number.isPresent() && number.equals(lastNumberOf(stemOf(game))))
                    .toList();
            if (numbered.size() == 1) {
                return Clue.of(numbered.get(0), firm.isPresent() ? Weight.FIRM : Weight.LOOSE);
            }
        }
        boolean numberedCourse = lastNumberOf(stemOf(course.get(0))).isPresent() && course.size() > 1;
        return firm.isPresent() && numberedCourse ? Clue.ANOTHER : Clue.NONE;
    }

    private boolean hasUnlikeTheCourse(Pattern words, String path) {
        return words.matcher(path).find()
                && course.stream().noneMatch(game -> words.matcher(stemOf(game)).find());
    }

    private static boolean isNoTest(Assignment game) {
        return !stemOf(game).contains("test");
    }

    /** A name that is only a number is matched as one; a short one must be a word of its own. */
    private static boolean contains(String stem, String name) {
        for (int at = stem.indexOf(name); at >= 0 && !name.isEmpty(); at = stem.indexOf(name, at + 1)) {
            if (!name.chars().allMatch(Character::isDigit)
                    && isABreak(stem, at, name)
                    && isABreak(stem, at + name.length(), name)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isABreak(String text, int at, String name) {
        if (at == 0 || at == text.length()) {
            return true;
        }
        char before = text.charAt(at - 1);
        char after = text.charAt(at);
        return !(Character.isDigit(before) && Character.isDigit(after))
                && !(name.length() < 3 && Character.isLetter(before) && Character.isLetter(after));
    }

    private static Optional<String> lastNumberOf(String stem) {
        Matcher number = LAST_NUMBER.matcher(stem);
        return number.find() ? Optional.of(number.group(1)) : Optional.empty();
    }

    private static String stemOf(Assignment game) {
        return stemOf(game.name().substring(game.name().lastIndexOf('/') + 1).toLowerCase(Locale.ROOT));
    }

    private static String stemOf(String name) {
        return ENDINGS.matcher(name).replaceFirst("");
    }
}

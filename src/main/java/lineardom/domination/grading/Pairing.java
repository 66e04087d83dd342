package lineardom.domination.grading;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lineardom.io.FileNames;

/** Tells from a file's name which move file it is the output of. */
final class Pairing {
    private static final Pattern LAST_NUMBER = Pattern.compile("0*(\\d+)\\D*$");

    private final List<Assignment> assignments;
    private final Map<String, Optional<Assignment>> known = new HashMap<>();

    Pairing(List<Assignment> assignments) {
        this.assignments = assignments;
    }

    /** The one with its name; else the one whose name it contains; else the one with the same last number. */
    Optional<Assignment> ownerOf(Path file) {
        return known.computeIfAbsent(FileNames.show(file.getFileName()), this::ownerOf);
    }

    private Optional<Assignment> ownerOf(String name) {
        String stem = stemOf(name);
        Optional<Assignment> containing = assignments.stream()
                .filter(one -> placeIn(stem, one) >= 0)
                // A whole name is the longest that it can contain. In p2-1, the game is the later number.
                .max(Comparator.comparingInt(
                                (Assignment one) -> stemOf(one.name()).length())
                        .thenComparingInt(one -> placeIn(stem, one)));
        List<Assignment> numbered = assignments.stream()
                .filter(one ->
                        lastNumberOf(stem).isPresent() && lastNumberOf(stem).equals(lastNumberOf(stemOf(one.name()))))
                .toList();
        return containing.or(() -> numbered.size() == 1 ? Optional.of(numbered.get(0)) : Optional.empty());
    }

    /** Where the move file's name last stands in the stem without running into a longer number; else -1. */
    private static int placeIn(String stem, Assignment assignment) {
        String name = stemOf(assignment.name());
        for (int at = stem.lastIndexOf(name); at >= 0; at = stem.lastIndexOf(name, at - 1)) {
            if (!splitsANumber(stem, at) && !splitsANumber(stem, at + name.length())) {
                return at;
            }
        }
        return -1;
    }

    private static boolean splitsANumber(String text, int at) {
        return at > 0
                && at < text.length()
                && Character.isDigit(text.charAt(at - 1))
                && Character.isDigit(text.charAt(at));
    }

    private static Optional<String> lastNumberOf(String stem) {
        Matcher number = LAST_NUMBER.matcher(stem);
        return number.find() ? Optional.of(number.group(1)) : Optional.empty();
    }

    private static String stemOf(String name) {
        return name.toLowerCase(Locale.ROOT).replaceFirst("(?<=.)\\.\\p{Alpha}\\w*$", "");
    }
}

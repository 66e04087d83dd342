package lineardom.domination.grading.submission;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells a Canvas or Moodle download by the names of its items, which say whose each is. */
final class Download {
    /** A student who typed text or a link in place of a file has no file id. */
    private static final Pattern CANVAS = Pattern.compile("(?is)(?<name>.+?)_(?<late>late_)?(?<id>\\d+)_"
            + "(?:(?<fileId>\\d+)_|(?=(?:text|link)\\.html$))(?<file>.+)");

    /** Without folders, Moodle puts the file's own name after the same words. */
    private static final Pattern MOODLE =
            Pattern.compile("(?s)(?<name>.+)_(?<id>\\d+)_assignsubmission_(?:file|onlinetext)(?:_|$)(?<file>.*)");

    private Download() {}

    static Optional<Submissions> among(List<Item> items) {
        return read(items, MOODLE, Origin.MOODLE)
                .or(() -> read(items, CANVAS, Origin.CANVAS).filter(roll -> isReallyCanvas(roll, items)));
    }

    /** An item that is nobody's is a stray; where most are, it is no download. */
    private static Optional<Submissions> read(List<Item> items, Pattern names, Origin source) {
        Map<List<String>, Student> students = new LinkedHashMap<>();
        Map<List<String>, List<Part>> parts = new LinkedHashMap<>();
        List<Item> strays = new ArrayList<>();
        for (Item item : items) {
            Matcher name = names.matcher(item.name());
            if (name.matches()) {
                List<String> who = List.of(name.group("name"), name.group("id"));
                boolean late = source == Origin.CANVAS && name.group("late") != null;
                students.merge(who, new Student(who.get(0), who.get(1), late), (was, now) -> late ? now : was);
                parts.computeIfAbsent(who, unseen -> new ArrayList<>())
                        .add(new Part(item, item.name(), name.group("file")));
            } else {
                strays.add(item);
            }
        }
        if (students.isEmpty() || students.size() == 1 && 2 * strays.size() > items.size()) {
            return Optional.empty();
        }
        List<Submission> submissions = students.keySet().stream()
                .map(who -> new Submission(students.get(who), parts.get(who)))
                .toList();
        return Optional.of(new Submissions(source, submissions, Submissions.namesOf(strays)));
    }

    /** One student's {@code game_5_3_output.txt} and {@code smith_7_0_output.txt} have the same shape. */
    private static boolean isReallyCanvas(Submissions roll, List<Item> items) {
        long people = roll.submissions().stream()
                .map(submission -> submission.student().name())
                .filter(name -> !ProjectWords.makeUp(name))
                .distinct()
                .count();
        return people > 1
                || people == 1
                        && items.stream()
                                .map(item -> CANVAS.matcher(item.name()))
                                .anyMatch(name -> name.matches()
                                        && String.valueOf(name.group("fileId")).length() > 2);
    }
}

package lineardom.domination.grading.submission;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import lineardom.io.Echo;
import lineardom.io.FileNames;
import lineardom.io.UserError;

/**
 * Tells one student's work from a class's. Names are weak evidence, so it looks inside: two folders with outputs of the
 * same move file are two students.
 */
public final class SubmissionFinder {
    /** How far down a class is sought, among folders that would otherwise be one student's. */
    private static final int MOST_LEVELS = 3;

    /** So many wrappers are a link that leads round in a circle. */
    private static final int MOST_WRAPPERS = 50;

    private final Path output;
    private final Item root;
    private final Unpacker unpacker;
    private final Function<Submission, Set<String>> gamesIn;
    private final Map<List<Item>, Set<String>> games = new HashMap<>();

    private enum Seems {
        STUDENT,
        EITHER,
        CLASS
    }

    /** {@code gamesIn} gives the names of the move files that a submission has outputs of. */
    public SubmissionFinder(Path output, Unpacker unpacker, Function<Submission, Set<String>> gamesIn) {
        this.output = output;
        this.root = OnDisk.of(output);
        this.unpacker = unpacker;
        this.gamesIn = gamesIn;
    }

    /** Whether it is a folder or a zip, and so not one output. */
    public static boolean holdsFiles(Path output) {
        return OnDisk.of(output).opens();
    }

    public Submissions ofOneStudent() {
        return new Submissions(Origin.STUDENT, List.of(Submission.in(root)), List.of());
    }

    /** For programs, which have no outputs to tell a class by. One file may be a whole program. */
    public Submissions ofDownloadOrStudent() {
        return root.opens()
                ? Download.among(within(root)).orElseGet(this::ofOneStudent)
                : new Submissions(
                        Origin.STUDENT,
                        List.of(new Submission(Student.named(root.name()), List.of(Part.of(root)))),
                        List.of());
    }

    public Submissions ofClass() {
        try {
            List<Item> top = unpacker.entriesOf(root);
            List<Item> items = within(root);
            // A class of one is not looked through.
            boolean wrapped =
                    Download.among(items).isPresent() || peopleAmong(items).size() > 1;
            Submissions roll = classOf(wrapped ? items : top);
            if (roll.submissions().isEmpty()) {
                throw refusal("a class is a folder or a zip for each student, and this has none");
            }
            return roll;
        } catch (IOException failure) {
            throw UserError.failed("read", FileNames.show(output), failure);
        }
    }

    /** Refuses what could be either. */
    public Submissions ofWhateverItIs() {
        return rollOf(within(root), 0);
    }

    private Submissions rollOf(List<Item> items, int level) {
        if (Download.among(items).isPresent()) {
            return classOf(items);
        }
        List<Item> bundles = only(items, SubmissionFinder::isBundle);
        List<Item> classes = new ArrayList<>();
        // Only the first few are looked into, unless they turn out to be classes.
        for (int i = 0; i < bundles.size() && i < 2 * classes.size() + 10; i++) {
            if (holdsAClass(bundles.get(i), level + 1)) {
                classes.add(bundles.get(i));
            }
        }
        List<Item> rest = only(items, item -> !classes.contains(item));
        if (classes.size() == 1 && gamesOf(rest).isEmpty() && peopleAmong(rest).isEmpty()) {
            Submissions inner = rollOf(within(classes.get(0)), level + 1);
            List<String> strays = Stream.concat(Submissions.namesOf(rest).stream(), inner.strays().stream())
                    .toList();
            return new Submissions(inner.origin(), inner.submissions(), strays);
        }
        if (!classes.isEmpty() && classes.size() >= peopleAmong(rest).size()) {
            throw refusal(Echo.quoted(classes.get(0).name()) + " in it looks like a class, as a course's sections do;"
                    + " grade each by itself, or say --student or --class");
        }
        return switch (seemsOf(items)) {
            case STUDENT -> ofOneStudent();
            case CLASS -> classOf(items);
            case EITHER -> throw refusal("this could be one student or a class; say which with --student or --class");
        };
    }

    private Seems seemsOf(List<Item> items) {
        List<Item> people = peopleAmong(items);
        if (people.size() < 2) {
            return Seems.STUDENT;
        }
        List<Item> files = only(items, item -> !isBundle(item));
        boolean outputsBeside = !gamesOf(files).isEmpty();
        if (twoShareAGame(people)) {
            return outputsBeside && people.size() == 2 ? Seems.EITHER : Seems.CLASS;
        }
        List<Item> withOutputs = only(people, item -> !gamesOf(List.of(item)).isEmpty());
        List<Item> parts = only(items, item -> isBundle(item) && !people.contains(item));
        if (withOutputs.size() > 1) {
            return withOutputs.stream().allMatch(this::isNamedForItsGame) ? Seems.STUDENT : Seems.EITHER;
        }
        if (outputsBeside || !gamesOf(parts).isEmpty()) {
            return withOutputs.isEmpty() ? Seems.STUDENT : Seems.EITHER;
        }
        boolean likeAProject = !parts.isEmpty() || files.stream().anyMatch(file -> file.kind() == Kind.PROGRAM);
        return likeAProject && people.size() <= parts.size() + 2 ? Seems.EITHER : Seems.CLASS;
    }

    private boolean holdsAClass(Item bundle, int level) {
        List<Item> items = within(bundle);
        return isPlainlyAClass(items)
                || level < MOST_LEVELS
                        && only(items, Item::isFolder).stream()
                                .limit(10)
                                .anyMatch(inner -> holdsAClass(inner, level + 1));
    }

    private boolean isPlainlyAClass(List<Item> items) {
        List<Item> people = peopleAmong(items);
        return Download.among(items)
                        .filter(roll -> roll.submissions().size() > 1)
                        .isPresent()
                || people.size() > 1 && twoShareAGame(people);
    }

    private boolean twoShareAGame(List<Item> people) {
        Set<String> seen = new HashSet<>();
        return people.stream()
                .anyMatch(person -> gamesOf(List.of(person)).stream().anyMatch(game -> !seen.add(game)));
    }

    private boolean isNamedForItsGame(Item folder) {
        return gamesOf(List.of(folder)).stream().allMatch(game -> game.startsWith(folder.name() + "."));
    }

    private Set<String> gamesOf(List<Item> items) {
        return games.computeIfAbsent(
                items,
                unseen -> gamesIn.apply(new Submission(
                        Student.named(""), items.stream().map(Part::of).toList())));
    }

    /** What a folder or a zip holds, looking through any that holds only another. Nothing, if it cannot be read. */
    private List<Item> within(Item bundle) {
        List<Item> items = List.of(bundle);
        try {
            for (int wrappers = 0; wrappers < MOST_WRAPPERS; wrappers++) {
                boolean wrapper = items.size() == 1
                        && items.get(0).opens()
                        && (wrappers == 0 || Download.among(items).isEmpty());
                if (!wrapper) {
                    return items;
                }
                items = unpacker.entriesOf(items.get(0));
            }
            return List.of();
        } catch (IOException | Unpacker.TooMuch toldInItsOwnRow) {
            return List.of();
        }
    }

    private UserError refusal(String cause) {
        return new UserError(cause).in(FileNames.show(output));
    }

    private static Submissions classOf(List<Item> items) {
        Optional<Submissions> download = Download.among(items);
        return download.orElseGet(() -> new Submissions(
                Origin.CLASS,
                only(items, SubmissionFinder::isBundle).stream()
                        .map(Submission::in)
                        .toList(),
                Submissions.namesOf(only(items, item -> !isBundle(item)))));
    }

    /** The folders and archives whose names could be students'. A zip beside its unpacked copy counts once. */
    private static List<Item> peopleAmong(List<Item> items) {
        Set<String> names = new HashSet<>();
        return only(
                items,
                item -> isBundle(item)
                        && !ProjectWords.makeUp(item.name())
                        && names.add(Submission.in(item).student().name()));
    }

    /** Whether it could be all of one student's work, readable or not. */
    private static boolean isBundle(Item item) {
        return item.opens()
                || item.kind() == Kind.OTHER_ARCHIVE
                || item instanceof OnDisk disk && !item.name().contains(".") && disk.isDangling();
    }

    private static List<Item> only(List<Item> items, Predicate<Item> wanted) {
        return items.stream().filter(wanted).toList();
    }
}

package lineardom.domination.grading.submission;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import lineardom.io.Echo;
import lineardom.io.FileNames;
import lineardom.io.UserError;

/**
 * Decides whether the path given to {@code grade} holds one student's work or a whole class's, and splits it into
 * submissions. A course site's {@link Download} is known by its file names. Other names are weak evidence, so it looks
 * inside: two folders with outputs of the same move file are two students.
 *
 * <p>Here a "folder" may be an archive, "people" are the folders whose names are not project words such as {@code src},
 * and a folder's "games" are the move files that it has outputs of.
 */
public final class SubmissionFinder {
    /** A class is sought this many levels down, among folders that would otherwise be one student's. */
    private static final int MOST_LEVELS = 3;

    /** More folders than this, each holding only the next, are taken for a link that leads round in a circle. */
    private static final int MOST_WRAPPERS = 50;

    private static final int FOLDERS_SAMPLED = 10;

    private final Path path;
    private final Entry root;
    private final Unpacker unpacker;
    private final Function<Submission, Set<String>> gamesIn;
    private final Map<List<Entry>, Set<String>> games = new HashMap<>();

    /** A folder that may be one student's work. Its copies, such as the zip that it came from, are listed after it. */
    private record Folder(String name, List<Entry> copies) {
        Submission submission() {
            List<LocatedEntry> all = new ArrayList<>(List.of(LocatedEntry.root(copies.get(0))));
            copies.stream()
                    .skip(1)
                    .forEach(copy -> all.add(LocatedEntry.root(copy).named()));
            return new Submission(Student.named(name), all, all.subList(0, 1));
        }
    }

    /** The function {@code gamesIn} gives the names of the move files that a submission has outputs of. */
    public SubmissionFinder(Path path, Unpacker unpacker, Function<Submission, Set<String>> gamesIn) {
        this.path = path;
        this.root = DiskEntry.of(path);
        this.unpacker = unpacker;
        this.gamesIn = gamesIn;
    }

    /** Tells a folder or a zip from a single output. */
    public static boolean holdsFiles(Path path) {
        return DiskEntry.of(path).isFolderOrZip();
    }

    public Submissions ofOneStudent() {
        Submission submission = new Folder(withoutExtension(root), List.of(root)).submission();
        return new Submissions(Origin.STUDENT, List.of(submission), List.of());
    }

    /**
     * Finds submissions that are to be run. They have no outputs by which to recognise a class, so only a course site's
     * download counts as one. A single file may be a whole program.
     */
    public Submissions ofDownloadOrStudent() {
        Submission singleFile = Submission.of(root.name(), List.of(LocatedEntry.of(root)));
        return root.isFolderOrZip()
                ? Download.among(contentsOf(root)).orElseGet(this::ofOneStudent)
                : new Submissions(Origin.STUDENT, List.of(singleFile), List.of());
    }

    /**
     * Reads the path as a class. If it holds a single folder, that is the only student, unless the folder's content
     * could itself be a class.
     */
    public Submissions ofClass() {
        try {
            List<Entry> top = unpacker.entriesOf(root);
            List<Entry> inner = contentsOf(root);
            List<Folder> folders = foldersAmong(inner);
            boolean useInner = top.size() > 1
                    || Download.among(inner).isPresent()
                    || peopleAmong(folders).size() > 1;
            Submissions found = classOf(useInner || couldBeTwoStudents(folders) ? inner : top);
            if (found.submissions().isEmpty()) {
                throw refusal("a class is a folder or a zip for each student, and this has none");
            }
            return found;
        } catch (IOException failure) {
            throw UserError.failed("read", FileNames.show(path), failure);
        }
    }

    /** Decides between one student and a class, and throws a {@link UserError} if it could be either. */
    public Submissions ofStudentOrClass() {
        return find(contentsOf(root), 0);
    }

    private Submissions find(List<Entry> entries, int level) {
        Optional<Submissions> download = Download.among(entries);
        if (download.isPresent()) {
            return download.get();
        }
        List<Folder> folders = foldersAmong(entries);
        List<Folder> classes = new ArrayList<>();
        // To save time only the first few folders are searched, unless they turn out to be classes.
        for (int i = 0; i < folders.size() && i < 2 * classes.size() + FOLDERS_SAMPLED; i++) {
            if (holdsAClass(folders.get(i).copies().get(0), level + 1)) {
                classes.add(folders.get(i));
            }
        }
        int otherPeople =
                only(peopleAmong(folders), folder -> !classes.contains(folder)).size();
        if (classes.size() == 1 && otherPeople == 0) {
            List<Entry> rest = only(entries, entry -> !classes.get(0).copies().contains(entry));
            if (gamesOf(rest).isEmpty()) {
                Submissions inner = find(contentsOf(classes.get(0).copies().get(0)), level + 1);
                List<String> strays = new ArrayList<>(Submissions.namesOf(rest));
                strays.addAll(inner.strays());
                return new Submissions(inner.origin(), inner.submissions(), strays);
            }
        }
        if (!classes.isEmpty() && classes.size() >= otherPeople) {
            throw refusal(Echo.quoted(classes.get(0).copies().get(0).name()) + " in it looks like a class, as a"
                    + " course's sections do; grade each by itself, or say --student or --class");
        }
        return isAClass(folders, only(entries, entry -> !isFolderOrArchive(entry))) ? classOf(entries) : ofOneStudent();
    }

    /** Weighs the evidence from the strongest to the weakest, and refuses where it points both ways. */
    private boolean isAClass(List<Folder> folders, List<Entry> looseFiles) {
        List<Folder> people = peopleAmong(folders);
        if (areSurelyTwoStudents(folders)) {
            refuseIf(people.size() == 2 && !gamesOf(looseFiles).isEmpty());
            return true;
        }
        refuseIf(couldBeTwoStudents(folders));
        if (people.size() < 2) {
            return false;
        }
        List<Folder> withOutputs = only(people, this::hasOutputs);
        if (withOutputs.size() > 1) {
            refuseIf(!withOutputs.stream().allMatch(this::isNamedForItsGame));
            return false;
        }
        List<Folder> projectParts = only(folders, folder -> !people.contains(folder));
        if (!gamesOf(looseFiles).isEmpty() || projectParts.stream().anyMatch(this::hasOutputs)) {
            refuseIf(!withOutputs.isEmpty());
            return false;
        }
        boolean likeAProject = !projectParts.isEmpty()
                || looseFiles.stream().anyMatch(file -> file.type().isProgram());
        // Among project files, a few other folders may be either students or oddly named parts of the project.
        refuseIf(likeAProject && people.size() <= projectParts.size() + 2);
        return true;
    }

    private boolean holdsAClass(Entry folder, int level) {
        List<Entry> entries = contentsOf(folder);
        int downloaded =
                Download.among(entries).map(found -> found.submissions().size()).orElse(0);
        if (downloaded > 1 || areSurelyTwoStudents(foldersAmong(entries))) {
            return true;
        }
        return level < MOST_LEVELS
                && entries.stream()
                        .filter(Entry::isFolder)
                        .limit(FOLDERS_SAMPLED)
                        .anyMatch(inner -> holdsAClass(inner, level + 1));
    }

    /** Two folders that are named for different people share a move file, and neither is the course's material. */
    private boolean areSurelyTwoStudents(List<Folder> folders) {
        List<Folder> people =
                only(peopleAmong(folders), folder -> !folder.name().matches("(?i).*(expected|handout).*"));
        return people.size() > 1 && shareAGame(people, FolderNames::ownerOf);
    }

    /** Two folders share a move file, and neither is plainly a part of one project, as {@code expected} is. */
    private boolean couldBeTwoStudents(List<Folder> folders) {
        List<Folder> possible = only(folders, folder -> !FolderNames.namesARole(folder.name()));
        return possible.size() > 1 && shareAGame(possible, List::of);
    }

    private boolean shareAGame(List<Folder> folders, Function<String, List<String>> ownerOf) {
        Map<String, List<String>> firstOwners = new HashMap<>();
        for (Folder folder : folders) {
            List<String> owner = ownerOf.apply(folder.name());
            for (String game : gamesOf(folder.copies())) {
                if (!firstOwners.computeIfAbsent(game, unseen -> owner).equals(owner)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean hasOutputs(Folder folder) {
        return !gamesOf(folder.copies()).isEmpty();
    }

    private boolean isNamedForItsGame(Folder folder) {
        return gamesOf(folder.copies()).stream().allMatch(game -> game.startsWith(folder.name() + "."));
    }

    /** A fault in one student's files must not end the class. It comes up again, and is reported, in their grading. */
    private Set<String> gamesOf(List<Entry> entries) {
        return games.computeIfAbsent(entries, unseen -> {
            try {
                return gamesIn.apply(
                        Submission.of("", entries.stream().map(LocatedEntry::of).toList()));
            } catch (RuntimeException | Error reportedWhenGraded) {
                return Set.of();
            }
        });
    }

    /** Lists a folder, looking through any that holds only one other. A folder that cannot be read counts as empty. */
    private List<Entry> contentsOf(Entry folder) {
        List<Entry> entries = List.of(folder);
        for (int wrappers = 0; wrappers < MOST_WRAPPERS; wrappers++) {
            boolean single = entries.size() == 1 && entries.get(0).isFolderOrZip();
            if (!single || wrappers > 0 && Download.among(entries).isPresent()) {
                return entries;
            }
            entries = childrenOf(entries.get(0));
        }
        return List.of();
    }

    private List<Entry> childrenOf(Entry folder) {
        try {
            return unpacker.entriesOf(folder);
        } catch (IOException | RuntimeException | Error reportedWhenGraded) {
            return List.of();
        }
    }

    private Submissions classOf(List<Entry> entries) {
        return Download.among(entries)
                .orElseGet(() -> new Submissions(
                        Origin.CLASS,
                        foldersAmong(entries).stream().map(Folder::submission).toList(),
                        Submissions.namesOf(only(entries, entry -> !isFolderOrArchive(entry)))));
    }

    /** Makes one folder of {@code ada}, {@code ada.zip} and {@code ada_old}, and of a zip and the project it wraps. */
    private List<Folder> foldersAmong(List<Entry> entries) {
        Map<String, List<Entry>> byName = new LinkedHashMap<>();
        only(entries, SubmissionFinder::isFolderOrArchive)
                .forEach(entry -> byName.computeIfAbsent(withoutExtension(entry), unseen -> new ArrayList<>())
                        .add(entry));
        for (String name : List.copyOf(byName.keySet())) {
            mergeInto(FolderNames.withoutCopySuffix(name), name, byName);
        }
        List<Entry> zips = only(entries, entry -> entry.type() == FileType.ZIP);
        List<Entry> zipped = zips.size() == 1 && byName.size() > 1 ? childrenOf(zips.get(0)) : List.of();
        if (zipped.size() == 1 && FolderNames.isProjectName(zipped.get(0).name())) {
            mergeInto(withoutExtension(zips.get(0)), zipped.get(0).name(), byName);
        }
        return byName.keySet().stream()
                .map(name -> new Folder(name, byName.get(name)))
                .toList();
    }

    private static void mergeInto(String original, String copy, Map<String, List<Entry>> byName) {
        if (!original.equals(copy) && byName.containsKey(original) && byName.containsKey(copy)) {
            byName.get(original).addAll(byName.remove(copy));
        }
    }

    private void refuseIf(boolean couldBeEither) {
        if (couldBeEither) {
            throw refusal("this could be one student or a class; say which with --student or --class");
        }
    }

    private UserError refusal(String cause) {
        return new UserError(cause).in(FileNames.show(path));
    }

    private static List<Folder> peopleAmong(List<Folder> folders) {
        return only(folders, folder -> !FolderNames.isProjectName(folder.name()));
    }

    private static String withoutExtension(Entry entry) {
        return entry.isFolder() ? entry.name() : entry.name().replaceFirst("(?i)(?<=.)(\\.tar)?\\.\\w+$", "");
    }

    /** An archive that cannot be opened, or a link to a folder that is gone, may still be all of a student's work. */
    private static boolean isFolderOrArchive(Entry entry) {
        boolean lostFolder = entry instanceof DiskEntry disk && !entry.name().contains(".") && disk.isDangling();
        return entry.isFolderOrZip() || entry.type() == FileType.OTHER_ARCHIVE || lostFolder;
    }

    private static <T> List<T> only(List<T> all, Predicate<T> wanted) {
        return all.stream().filter(wanted).toList();
    }
}

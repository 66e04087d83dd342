package lineardom.domination.grading;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lineardom.domination.text.MoveFile;
import lineardom.io.Echo;
import lineardom.io.FileNames;
import lineardom.io.TextFiles;
import lineardom.io.TextLines;
import lineardom.io.UserError;

/** What one student handed in: every file that could be an output, and the folders that could not be read. */
record Submission(String student, Path folder, List<Path> files, List<String> troubles) {
    private static final int MOST_FILES = 100_000;

    private static final Pattern PROGRAM = Pattern.compile(
            "(?i).*\\.(java|class|jar|py|pyc|ipynb|c|cc|cpp|cxx|h|hpp|cs|js|ts|m|r|rs|go|kt|rb|sh|bat|o|obj|exe|iml)");

    /** Refuses a whole class with too many files before any of it is graded. */
    static List<Submission> inEach(List<Path> folders) {
        List<Submission> submissions = new ArrayList<>();
        int room = MOST_FILES;
        for (Path folder : folders) {
            Path name = folder.toAbsolutePath().normalize().getFileName();
            Submission submission = new Submission(
                    name == null ? "/" : FileNames.show(name), folder, new ArrayList<>(), new ArrayList<>());
            room = submission.gather(folder, room);
            submissions.add(submission);
        }
        return submissions;
    }

    /** Sorted by name, without what tools hide there. */
    static List<Path> entriesOf(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> !isHidden(entry.getFileName().toString()))
                    .sorted()
                    .toList();
        } catch (IOException failure) {
            throw UserError.failed("read", FileNames.show(folder), failure);
        }
    }

    static boolean mayBeAnOutput(Path file) {
        return Files.isRegularFile(file)
                && !PROGRAM.matcher(file.getFileName().toString()).matches();
    }

    /** Students hand in the course's move files too, under the very names that their outputs might have. */
    static boolean isMoveFile(Path file) {
        try (TextLines lines = TextFiles.open(file)) {
            MoveFile moves = MoveFile.read(lines);
            return !moves.plays().isEmpty() || moves.notes().isEmpty();
        } catch (UserError notOne) {
            return false;
        }
    }

    String nameOf(Path file) {
        return Echo.name(FileNames.show(folder.relativize(file)));
    }

    private static boolean isHidden(String name) {
        return name.startsWith(".") || "__MACOSX".equals(name);
    }

    private int gather(Path from, int roomBefore) {
        List<Path> entries;
        try {
            entries = entriesOf(from);
        } catch (UserError failure) {
            troubles.add(failure.getMessage());
            return roomBefore;
        }
        int room = roomBefore;
        for (Path entry : entries) {
            room = Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS) ? gather(entry, room) : room - 1;
            if (room < 0) {
                throw new UserError("this brings the files to more than the limit of 100,000")
                        .in(FileNames.show(folder));
            }
            if (mayBeAnOutput(entry)) {
                files.add(entry);
            }
        }
        return room;
    }
}

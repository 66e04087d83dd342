package lineardom.domination.grading.submission;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import lineardom.io.FileNames;
import lineardom.io.UserError;

/**
 * Copies a student's submission into the folder {@code root} and unpacks its zips, so that their program can run there.
 * Each folder that is made from a zip among other files is added to {@code unzippedFolders}.
 */
record SubmissionCopier(Unpacker unpacker, Path root, List<Path> unzippedFolders) {
    /**
     * Copies the entries. If one folder, say {@code hw2}, wraps all the rest, its content goes into the root and {@code
     * hw2} becomes a link to the root, so that both {@code main.py} and {@code hw2/main.py} work in a command.
     */
    void copyProject(List<LocatedEntry> entries) throws IOException {
        if (entries.size() == 1 && entries.get(0).entry().type() == FileType.OTHER_ARCHIVE) {
            throw failed(entries.get(0), new IOException("of archives, only a zip is opened"));
        }
        List<LocatedEntry> top = entries;
        List<String> wrappers = new ArrayList<>();
        while (isOneFolderOrZip(top) && (top == entries || !top.get(0).entry().isLink())) {
            if (top != entries && top.get(0).entry().isFolder()) {
                wrappers.add(top.get(0).path());
            }
            top = childrenOf(top.get(0));
        }
        copyTopLevel(top);
        for (String wrapper : wrappers) {
            Path link = root.resolve(FileNames.path(wrapper));
            if (!Files.exists(link, NOFOLLOW_LINKS)
                    && "/".equals(root.getFileSystem().getSeparator())) {
                Files.createSymbolicLink(link, Path.of("."));
            }
        }
    }

    /** A single zip with no program beside it, as when it comes with a design document, is the project itself. */
    private void copyTopLevel(List<LocatedEntry> entries) throws IOException {
        List<LocatedEntry> containers = entries.stream()
                .filter(located -> located.entry().isFolderOrZip())
                .toList();
        boolean singleZip = containers.size() == 1 && !containers.get(0).entry().isFolder();
        boolean isProject = singleZip
                && entries.stream().noneMatch(located -> located.entry().type().isProgram());
        entries.stream()
                .filter(located -> !isProject || located != containers.get(0))
                .forEach(located -> copy(located, root));
        if (isProject) {
            copyProject(containers);
        }
    }

    /** A zip is unpacked into a folder of its name, unless the student has already put something of that name there. */
    private void copy(LocatedEntry located, Path folder) {
        Entry entry = located.entry();
        Path target = folder.resolve(FileNames.path(located.path())).normalize();
        Path unzipped = folder.resolve(FileNames.path(located.path().replaceFirst("(?i)\\.zip$", "")));
        try {
            if (!(entry.isFolder() ? target : target.getParent()).startsWith(root)) {
                throw new IOException("its name leads out of the folder");
            } else if (entry.isFolder() || entry.type() == FileType.ZIP && !Files.exists(unzipped)) {
                Path inner = Files.createDirectories(entry.isFolder() ? target : unzipped);
                if (!entry.isFolder()) {
                    unzippedFolders.add(inner);
                }
                // A link to a folder is left empty, since it may lead round in a circle or to another student's work.
                if (!entry.isFolder() || !entry.isLink()) {
                    childrenOf(located).forEach(child -> copy(child, inner));
                }
            } else {
                unpacker.count(entry, entry.size());
                try (InputStream in = unpacker.open(entry)) {
                    Files.copy(in, target, REPLACE_EXISTING);
                }
                target.toFile().setExecutable(true);
            }
        } catch (IOException failure) {
            throw failed(located, failure);
        }
    }

    /** Each child's path is only its own name, since it is resolved against the folder that it is copied into. */
    private List<LocatedEntry> childrenOf(LocatedEntry parent) {
        try {
            return unpacker.entriesOf(parent.entry()).stream()
                    .map(child -> new LocatedEntry(child, parent.child(child).shown(), child.name()))
                    .toList();
        } catch (IOException failure) {
            throw failed(parent, failure);
        }
    }

    private static boolean isOneFolderOrZip(List<LocatedEntry> entries) {
        return entries.size() == 1 && entries.get(0).entry().isFolderOrZip();
    }

    private static UserError failed(LocatedEntry located, IOException failure) {
        return UserError.failed("copy", located.named().shown(), failure);
    }
}

package lineardom.domination.grading.submission;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import lineardom.io.FileNames;
import lineardom.io.UserError;

/** Lays a submission out in a folder, unzipped, as the student had it, so that their program can be run there. */
final class Copy {
    private final Unpacker unpacker;
    private final Path root;

    private Copy(Unpacker unpacker, Path root) {
        this.unpacker = unpacker;
        this.root = root;
    }

    /** A folder that holds only one is looked through. A link in its name keeps a command that names it working. */
    static void of(List<Part> parts, Unpacker unpacker, Path root) throws IOException {
        Copy copy = new Copy(unpacker, root);
        if (parts.size() == 1 && parts.get(0).item().kind() == Kind.OTHER_ARCHIVE) {
            throw new IOException("of archives, only a zip is opened");
        }
        List<Part> top = parts;
        List<String> wrappers = new ArrayList<>();
        while (top.size() == 1
                && top.get(0).item().opens()
                && (top == parts || !isALink(top.get(0).item()))) {
            wrappers.addAll(
                    top != parts && top.get(0).item().isFolder()
                            ? List.of(top.get(0).path())
                            : List.of());
            top = unpacker.entriesOf(top.get(0).item()).stream().map(Part::of).toList();
        }
        copy.addAll(top, root);
        for (String wrapper : wrappers) {
            Path link = root.resolve(FileNames.path(wrapper));
            if (!Files.exists(link, LinkOption.NOFOLLOW_LINKS)
                    && "/".equals(root.getFileSystem().getSeparator())) {
                Files.createSymbolicLink(link, Path.of("."));
            }
        }
    }

    /** A zip at the top, such as one handed in beside a design document, is the project itself. */
    private void addAll(List<Part> parts, Path folder) throws IOException {
        List<Part> bundles = parts.stream().filter(part -> part.item().opens()).toList();
        boolean project = folder.equals(root)
                && bundles.size() == 1
                && (bundles.get(0).item().kind() == Kind.ZIP
                        || bundles.get(0).path().isEmpty())
                && parts.stream().noneMatch(part -> part.item().kind() == Kind.PROGRAM);
        for (Part part : parts) {
            if (!project || part != bundles.get(0)) {
                add(part, folder);
            }
        }
        if (project) {
            of(bundles, unpacker, folder);
        }
    }

    /** Whatever cannot be copied is left out, since the program may not need it. */
    private void add(Part part, Path folder) {
        Item item = part.item();
        // Canvas numbers a second upload, which a compiler would not forgive.
        String name = part.shown().equals(part.path())
                ? part.path()
                : part.path().replaceFirst("-\\d+(?=\\.java$|\\.py$|\\.c(pp|c|s)?$|\\.h$)", "");
        try {
            Path target = folder.resolve(
                            FileNames.path(item.kind() == Kind.ZIP ? name.substring(0, name.length() - 4) : name))
                    .normalize();
            if (!target.startsWith(root) || item.isFolder() && isALink(item)) {
                return;
            }
            if (item.opens()) {
                addAll(unpacker.entriesOf(item).stream().map(Part::of).toList(), Files.createDirectories(target));
            } else {
                unpacker.count(item, item.size());
                try (InputStream in = unpacker.open(item)) {
                    Files.copy(in, target);
                }
                target.toFile().setExecutable(true);
            }
        } catch (IOException | UserError leftOut) {
            return;
        }
    }

    private static boolean isALink(Item item) {
        return item instanceof OnDisk disk && disk.isLink();
    }
}

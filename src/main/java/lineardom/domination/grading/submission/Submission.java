package lineardom.domination.grading.submission;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What one student handed in. */
public final class Submission {
    private static final int MOST_FILES = 100_000;

    private final Student student;
    private final List<Part> parts;

    Submission(Student student, List<Part> parts) {
        this.student = student;
        this.parts = parts;
    }

    /** A student who is a folder or an archive, and has its name. */
    static Submission in(Item item) {
        String name = item.isFolder() ? item.name() : item.name().replaceFirst("(?i)(?<=.)(\\.tar)?\\.\\w+$", "");
        return new Submission(Student.named(name), List.of(Part.around(item)));
    }

    public Student student() {
        return student;
    }

    /** Of the folder, or of the first few files of a download. */
    public List<String> names() {
        return parts.stream().limit(5).map(part -> part.item().name()).toList();
    }

    /** Every file, with folders and zips opened. */
    public List<SubmittedFile> files(Unpacker unpacker) {
        List<SubmittedFile> files = new ArrayList<>();
        parts.forEach(part -> gather(part, unpacker, files));
        return files;
    }

    /** For running. It fails only if the student's own zip or folder cannot be read. */
    public void copyInto(Path folder, Unpacker unpacker) throws IOException {
        Copy.of(parts, unpacker, folder);
    }

    private void gather(Part part, Unpacker unpacker, List<SubmittedFile> files) {
        Item item = part.item();
        if (!item.opens()) {
            files.add(new SubmittedFile(part, unpacker, Optional.empty()));
        } else {
            try {
                // Such a link may lead round in a circle, or into another student's work.
                if (item.isFolder() && item instanceof OnDisk disk && disk.isLink() && !parts.contains(part)) {
                    throw new IOException("a link to a folder is not followed");
                }
                for (Item entry : unpacker.entriesOf(item)) {
                    gather(part.inner(entry), unpacker, files);
                }
            } catch (IOException failure) {
                Part named = part.shown().isEmpty() ? new Part(item, item.name(), "") : part;
                files.add(new SubmittedFile(named, unpacker, Optional.of(failure)));
            }
        }
        if (files.size() > MOST_FILES) {
            throw new Unpacker.TooMuch("what was handed in has more than the limit of 100,000 files");
        }
    }
}

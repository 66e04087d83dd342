package lineardom.domination.grading.submission;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import lineardom.io.UserError;

/** The files, folders and zips that one student handed in. They can be listed for grading, or copied to be run. */
public final class Submission {
    private static final int MOST_FILES = 100_000;
    private static final int MOST_NAMES_SHOWN = 5;

    private final Student student;
    private final List<LocatedEntry> entries;

    /** These are the entries that are copied for a run, which leaves out older copies and text typed into a site. */
    private final List<LocatedEntry> program;

    Submission(Student student, List<LocatedEntry> entries, List<LocatedEntry> program) {
        this.student = student;
        this.entries = entries;
        this.program = program;
    }

    static Submission of(String student, List<LocatedEntry> entries) {
        return new Submission(Student.named(student), entries, entries);
    }

    public Student student() {
        return student;
    }

    /** Returns the name of the student's folder, or of their first few files in a download, for use in a message. */
    public List<String> names() {
        return topEntries().stream().limit(MOST_NAMES_SHOWN).map(Entry::name).toList();
    }

    /** Lists every file, including those inside folders and zips. */
    public List<SubmittedFile> files(Unpacker unpacker) {
        List<SubmittedFile> files = new ArrayList<>();
        entries.forEach(located -> gather(located, unpacker, files));
        return files;
    }

    public boolean hasSourceCode() {
        try (Unpacker unpacker = new Unpacker()) {
            return files(unpacker).stream().anyMatch(SubmittedFile::isSourceCode);
        } catch (Unpacker.LimitExceeded reportedWhenTheStudentIsGraded) {
            return false;
        }
    }

    /**
     * Unpacks the program into a folder where it can be run, and returns the folders that were zips beside other files.
     * If a file cannot be copied, the exception names it.
     */
    public List<Path> copyInto(Path folder, Unpacker unpacker) throws IOException {
        try {
            List<Path> unzipped = new ArrayList<>();
            new SubmissionCopier(unpacker, folder, unzipped).copyProject(program);
            return unzipped;
        } catch (UserError failure) {
            throw new IOException(failure.getMessage(), failure);
        }
    }

    List<Entry> topEntries() {
        return entries.stream().map(LocatedEntry::entry).toList();
    }

    private void gather(LocatedEntry located, Unpacker unpacker, List<SubmittedFile> files) {
        Entry entry = located.entry();
        if (!entry.isFolderOrZip()) {
            files.add(new SubmittedFile(located, unpacker, Optional.empty()));
        } else {
            try {
                // A link to a folder may lead round in a circle, or into another student's work.
                if (entry.isFolder() && entry.isLink() && !entries.contains(located)) {
                    throw new IOException("a link to a folder is not followed");
                }
                for (Entry child : unpacker.entriesOf(entry)) {
                    gather(located.child(child), unpacker, files);
                }
            } catch (IOException failure) {
                files.add(new SubmittedFile(located.named(), unpacker, Optional.of(failure)));
            }
        }
        if (files.size() > MOST_FILES) {
            throw new Unpacker.LimitExceeded("what was handed in has more than the limit of 100,000 files");
        }
    }
}

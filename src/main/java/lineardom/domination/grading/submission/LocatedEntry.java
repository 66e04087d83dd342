package lineardom.domination.grading.submission;

/**
 * A handed-in file or folder with two paths: one to show in messages, and one to search for a move file's name.
 *
 * @param shown the path by which a grader finds the entry
 * @param path that path without the student's name and a download's ids, which could be mistaken for a game's name
 */
record LocatedEntry(Entry entry, String shown, String path) {
    /** Locates the folder or zip that is a student's whole submission, so its name is left out of the path. */
    static LocatedEntry root(Entry entry) {
        return new LocatedEntry(entry, entry.isFolder() ? "" : entry.name(), "");
    }

    static LocatedEntry of(Entry entry) {
        return new LocatedEntry(entry, entry.name(), entry.name());
    }

    LocatedEntry child(Entry child) {
        return new LocatedEntry(child, joined(shown, child.name()), joined(path, child.name()));
    }

    /** A message cannot show the empty path of a student's own folder, so this gives it the folder's name. */
    LocatedEntry named() {
        return shown.isEmpty() ? new LocatedEntry(entry, entry.name(), path) : this;
    }

    private static String joined(String folder, String name) {
        return folder.isEmpty() ? name : folder + "/" + name;
    }
}

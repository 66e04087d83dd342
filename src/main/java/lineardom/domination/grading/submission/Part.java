package lineardom.domination.grading.submission;

/**
 * An item in its place among one student's files.
 *
 * @param shown where a grader finds it
 * @param path the same without what a download adds, and without the student's name, which says nothing of a game
 */
record Part(Item item, String shown, String path) {
    /** A student's own folder or zip. */
    static Part around(Item item) {
        return new Part(item, item.isFolder() ? "" : item.name(), "");
    }

    static Part of(Item item) {
        return new Part(item, item.name(), item.name());
    }

    Part inner(Item entry) {
        return new Part(entry, joined(shown, entry.name()), joined(path, entry.name()));
    }

    private static String joined(String folder, String name) {
        return folder.isEmpty() ? name : folder + "/" + name;
    }
}

package lineardom.powergrid.setup;

import lineardom.io.UserError;

/**
 * An error which says that a set-up file lacks something, such as the city that a link names. It tells which line would
 * have supplied that, so that {@link FileErrors} can leave the error out if such a line has already been refused.
 */
final class MissingEntry extends UserError {
    private static final long serialVersionUID = 1L;

    private final String keyword;
    private final String subject;

    /** Any line with this keyword could have supplied what is missing. */
    MissingEntry(String cause, String keyword) {
        this(cause, keyword, "");
    }

    /** Only a line with this keyword and this first field, such as a city's name, could have supplied it. */
    MissingEntry(String cause, String keyword, String subject) {
        super(cause);
        this.keyword = keyword;
        this.subject = subject;
    }

    String keyword() {
        return keyword;
    }

    String subject() {
        return subject;
    }
}

package lineardom.powergrid.rules;

import java.util.List;
import java.util.Locale;

/** The four kinds of token on the resource market. */
public enum Resource {
    COAL,
    OIL,
    GARBAGE,
    URANIUM;

    public static final List<Resource> ALL = List.of(values());

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}

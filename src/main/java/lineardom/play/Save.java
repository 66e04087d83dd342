package lineardom.play;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * A game that is ready to be written to a file.
 *
 * @param text gives the content for a file, since the file's name may choose the format
 * @param positions the positions that are saved, which show whether a later save to the same file would lose moves
 * @param changesFormat tells whether the text is in a different format from the one that a file's name calls for.
 *     Replacing that file could then lose something, as when a bare board replaces a record of the moves.
 */
public record Save(Function<Path, String> text, List<?> positions, Predicate<Path> changesFormat) {
    public Save(Function<Path, String> text, List<?> positions) {
        this(text, positions, file -> false);
    }

    /** Tells whether this save starts with the given positions, and so has all of their moves. */
    public boolean includes(List<?> line) {
        return line.size() <= positions.size()
                && positions.subList(0, line.size()).equals(line);
    }
}

package lineardom.play;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * A game to be written to a file.
 *
 * @param text gives the file's content, which may depend on its name
 * @param positions the positions that it holds, which tell whether a later save over it would lose moves
 * @param changesFormat tells whether the text is in another format than a file's name calls for, and so may hold less
 */
public record Save(Function<Path, String> text, List<?> positions, Predicate<Path> changesFormat) {
    public Save(Function<Path, String> text, List<?> positions) {
        this(text, positions, file -> false);
    }

    /** Tells whether this save has every move of the given line, and perhaps more after them. */
    public boolean includes(List<?> line) {
        return line.size() <= positions.size()
                && positions.subList(0, line.size()).equals(line);
    }
}

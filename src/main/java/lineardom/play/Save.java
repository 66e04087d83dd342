package lineardom.play;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/**
 * A game to be written to a file.
 *
 * @param text the file's content, which may depend on its name
 * @param positions the positions that it holds, by which it is known whether a later save would cut it
 */
public record Save(Function<Path, String> text, List<?> positions) {
    /** Whether this has every move of the given line, and perhaps more after them. */
    public boolean includes(List<?> line) {
        return line.size() <= positions.size()
                && positions.subList(0, line.size()).equals(line);
    }
}

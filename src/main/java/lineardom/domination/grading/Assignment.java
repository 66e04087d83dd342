package lineardom.domination.grading;

import java.nio.file.Path;
import java.util.BitSet;
import java.util.function.Supplier;
import lineardom.console.Progress;
import lineardom.domination.Script;
import lineardom.domination.rules.Reading;
import lineardom.io.Echo;
import lineardom.io.TextFiles;
import lineardom.io.TextLines;
import lineardom.io.UserError;

/** One of the course's move files, under the name that students' outputs are paired with. */
public final class Assignment {
    private final String name;
    private final Script game;
    private ReadingIndex index;

    public Assignment(String name, Script game) {
        this.name = name;
        this.game = game;
    }

    String name() {
        return name;
    }

    Script game() {
        return game;
    }

    Reading reading() {
        return game.rules().reading();
    }

    /** Never fails: what cannot be read is a printout with no board, and the cause. */
    Printout read(Supplier<TextLines> output) {
        try (TextLines lines = output.get()) {
            return BoardFinder.find(lines, game.rules().size(), game.plays().size() + 3);
        } catch (UserError failure) {
            return Printout.unreadable(failure.getMessage());
        }
    }

    Printout read(Path output) {
        return read(() -> TextFiles.open(output));
    }

    /** None if the game is too large to search, or the printout has no board. */
    BitSet readingsThatReproduce(Printout printout, Progress progress) {
        if (printout.boards().isEmpty() || !ReadingIndex.canSearch(game)) {
            return new BitSet();
        }
        if (index == null) {
            index = new ReadingIndex(
                    game,
                    done -> progress.update(() -> "Playing %s under reading %,d of %,d"
                            .formatted(Echo.shortened(name), done, ReadingIndex.READINGS.size())));
        }
        return index.reproducing(printout);
    }
}

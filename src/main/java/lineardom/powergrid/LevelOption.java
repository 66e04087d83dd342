package lineardom.powergrid;

import java.util.List;
import lineardom.powergrid.setup.Roster;
import lineardom.search.Level;
import picocli.CommandLine.Option;

/** The {@code --level} option, which sets how well the computers play. It also applies to a loaded game. */
final class LevelOption {
    @Option(
            names = "--level",
            paramLabel = "LEVEL",
            split = ",",
            description = "easy, medium (default), hard or expert: one for all the computers, or one each.")
    private List<Level> levels = List.of();

    boolean isGiven() {
        return !levels.isEmpty();
    }

    Roster applyTo(Roster roster) {
        return roster.at(levels);
    }
}

package lineardom.domination;

import lineardom.domination.rules.Rules;
import picocli.CommandLine.Option;

/** The four settings as options. One that is given wins over the move file. */
final class ReadingOptions {
    @Option(
            names = "--angle",
            paramLabel = "WORD",
            description = "Lines that a drawn line bars: parallel (default) or perpendicular.")
    private Rules.Angle angle;

    @Option(
            names = "--ban",
            paramLabel = "WORD",
            description = "What the last K plays bar: rows-and-columns (default) or cells.")
    private Rules.Ban ban;

    @Option(
            names = "--end-on",
            paramLabel = "WORD",
            description = "Two of which faults in a row end the game: angle (default) or invalid.")
    private Rules.EndOn endOn;

    @Option(
            names = "--ties",
            paramLabel = "WORD",
            description = "Where an exact half is drawn: toward the end (default) or the start.")
    private Rules.Ties ties;

    Rules over(Rules file) {
        return new Rules(
                file.size(),
                file.window(),
                angle == null ? file.angle() : angle,
                ban == null ? file.ban() : ban,
                endOn == null ? file.endOn() : endOn,
                ties == null ? file.ties() : ties);
    }
}

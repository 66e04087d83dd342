package lineardom.domination;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import lineardom.console.ExitCode;
import lineardom.console.Terminal;
import lineardom.domination.keyboard.GameReview;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Referee;
import lineardom.io.UserError;
import lineardom.io.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code lineardom review}: where a game was won and lost. */
@Command(
        name = "review",
        header = "Judge each play of a game.",
        description = "Shows each play's value beside the best play's, then the worst plays and a graph of the lead."
                + " A value is"
                + " the mover's lead in cells, and is exact where the solver finishes quickly.",
        footer = {"%nExamples:", "  lineardom review 1.txt", "  lineardom review 1.txt --move 4"})
public final class ReviewCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "FILE", description = "A move file; - is standard input.")
    private Path file;

    @Option(names = "--move", paramLabel = "N", description = "List the best plays in the position after N plays.")
    private String move;

    @Mixin
    private ReadingOptions readings;

    ReviewCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Script script = Script.read(file, readings, terminal);
        List<Play> plays = Referee.after(script.rules(), script.plays()).plays();
        script.noteLeftOver(script.plays().size() - plays.size(), terminal);
        int before = move == null ? 0 : Words.number(move, "--move", 0, plays.size());
        GameReview review = new GameReview(script.rules(), terminal);
        try {
            terminal.out()
                    .line(
                            move == null && !plays.isEmpty()
                                    ? review.of(plays, () -> false).text()
                                    : review.ofPosition(plays.subList(0, before), () -> false));
        } catch (UserError tooLarge) {
            throw tooLarge.in(script.name());
        }
        return ExitCode.DONE;
    }
}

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

/** {@code lineardom review}: compares each play with the best one, to show where a game was won or lost. */
@Command(
        name = "review",
        header = "Compare each play of a game with the best play.",
        description = "Shows the value of each play beside the value of the best play, and then the worst plays and a"
                + " graph of the lead. A value is the number of cells by which the player who made the play can expect"
                + " to lead. It is exact where the game can be solved quickly, and is otherwise an estimate.",
        footer = {"%nExamples:", "  lineardom review 1.txt", "  lineardom review 1.txt --move 4", RulesHelp.POINTER})
public final class ReviewCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "FILE", description = "A move file; - is standard input.")
    private Path file;

    @Option(names = "--move", paramLabel = "N", description = "List the best plays in the position after N plays.")
    private String move;

    @Mixin
    private RuleSettingOptions ruleSettings;

    ReviewCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        LoadedMoveFile moveFile = LoadedMoveFile.read(file, ruleSettings, terminal);
        List<Play> plays = Referee.after(moveFile.rules(), moveFile.plays()).plays();
        moveFile.noteLeftOver(moveFile.plays().size() - plays.size(), terminal);
        int before = move == null ? 0 : Words.number(move, "--move", 0, plays.size());
        GameReview review = new GameReview(moveFile.rules(), terminal);
        try {
            terminal.out()
                    .line(
                            move == null && !plays.isEmpty()
                                    ? review.of(plays, () -> false).text()
                                    : review.ofPosition(plays.subList(0, before), () -> false));
        } catch (UserError tooLarge) {
            throw tooLarge.in(moveFile.name());
        }
        return ExitCode.DONE;
    }
}

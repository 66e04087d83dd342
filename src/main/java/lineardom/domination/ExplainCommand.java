package lineardom.domination;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import lineardom.console.ExitCode;
import lineardom.console.Terminal;
import lineardom.domination.rules.Referee;
import lineardom.domination.text.Explanation;
import lineardom.io.UserError;
import lineardom.io.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code lineardom explain}: shows how one play was judged and drawn, for a student who disputes a grade. */
@Command(
        name = "explain",
        header = "Show step by step how one play is judged and drawn.",
        description = "Prints the board before the play, each rule that the play is tested against with its"
                + " arithmetic, how each cell of the line is chosen, and the board after the play.",
        footer = {"%nExample:", "  lineardom explain 1.txt 7", RulesHelp.POINTER})
public final class ExplainCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(index = "0", paramLabel = "FILE", description = "A move file; - is standard input.")
    private Path file;

    @Parameters(index = "1", paramLabel = "PLAY", description = "Which play to explain; the first is 1.")
    private String play;

    @Mixin
    private RuleSettingOptions ruleSettings;

    ExplainCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        LoadedMoveFile moveFile = LoadedMoveFile.read(file, ruleSettings, terminal);
        if (moveFile.plays().isEmpty()) {
            throw new UserError("the file has no play to explain").in(moveFile.name());
        }
        int number = Words.number(play, "PLAY", 1, moveFile.plays().size());
        Referee before = Referee.after(moveFile.rules(), moveFile.plays().subList(0, number - 1));
        if (before.isOver()) {
            throw new UserError("play " + number + " was not played: the game was over after play "
                            + before.plays().size() + " (" + before.ending().reason(moveFile.rules()) + ")")
                    .in(moveFile.name());
        }
        Explanation.of(moveFile.plays().get(number - 1), before, terminal.out()::line);
        return ExitCode.DONE;
    }
}

package lineardom.domination;

import java.nio.file.Path;
import java.util.List;
import java.util.function.ToIntFunction;
import lineardom.console.ColorOption;
import lineardom.console.ExitCode;
import lineardom.console.Palette;
import lineardom.console.Show;
import lineardom.console.Terminal;
import lineardom.domination.keyboard.KeyboardGame;
import lineardom.domination.keyboard.NewGameQuestions;
import lineardom.io.UserError;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * The main command, which is {@code lineardom} with no subcommand. Given move files, as in {@code lineardom 1.txt}, it
 * referees the game in each and prints it. Given none, it starts a game of Linear Domination at the keyboard.
 */
public final class PlayCommand {
    private final Terminal terminal;

    @Parameters(paramLabel = "FILE", description = "Move files, or folders of them; - is standard input.")
    private List<Path> files = List.of();

    @Option(names = "--show", paramLabel = "WORD", description = "Print all boards (default), final, plays or score.")
    private Show show = Show.ALL;

    @Option(names = "--out", paramLabel = "DIR", description = "Write each game to DIR, under its move file's name.")
    private Path outFolder;

    @Mixin
    private final RuleSettingOptions ruleSettings = new RuleSettingOptions();

    @Mixin
    private KeyboardOptions keyboard;

    @Mixin
    private ColorOption color;

    public PlayCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    /** @deprecated Use {@link #run(ToIntFunction)}, which can also start the other games. */
    @Deprecated
    public int run() {
        return run(game -> {
            throw new UserError("start that game as: lineardom " + game);
        });
    }

    /**
     * Runs with the arguments that picocli has filled in. If the player types the name of another game when asked for N
     * and K, {@code otherGames} starts that game and returns its exit code.
     */
    public int run(ToIntFunction<String> otherGames) {
        if (!files.isEmpty()) {
            keyboard.refuseIfGiven();
            return play(files, color.forced());
        }
        if (outFolder != null) {
            throw new UserError("--out needs at least one move file");
        }
        NewGameQuestions questions = new NewGameQuestions(terminal);
        keyboard.gameStart(ruleSettings, terminal, questions)
                .ifPresent(start -> new KeyboardGame(
                                terminal,
                                start,
                                keyboard.seed(),
                                questions.choseAdvancedPlay() ? Show.PLAYS : show,
                                color)
                        .play());
        return questions.otherGame().map(otherGames::applyAsInt).orElse(ExitCode.DONE);
    }

    /**
     * Plays the files, and returns the exit code. The launcher calls this directly when there is no option to parse.
     */
    public int play(List<Path> moveFiles, Palette palette) {
        MoveFileRunner runner = new MoveFileRunner(terminal, ruleSettings, show);
        return outFolder == null ? runner.print(moveFiles, palette) : runner.writeTo(outFolder, moveFiles);
    }
}

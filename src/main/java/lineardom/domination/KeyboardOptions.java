package lineardom.domination;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import lineardom.console.GivenOptions;
import lineardom.console.Seat;
import lineardom.console.SeedOption;
import lineardom.console.Terminal;
import lineardom.domination.rules.Player;
import lineardom.domination.rules.Rules;
import lineardom.io.UserError;
import lineardom.io.Words;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that apply only to keyboard play. */
final class KeyboardOptions {
    @Spec
    private CommandSpec spec;

    @Option(names = "-n", paramLabel = "N", description = "Keyboard play: the board size, in place of typing N K.")
    private String size;

    @Option(names = "-k", paramLabel = "K", description = "Keyboard play: K, with -n (default 0).")
    private String window;

    @Option(names = "--resume", paramLabel = "FILE", description = "Keyboard play: play this move file first.")
    private Path resumed;

    @Option(names = "--x", paramLabel = "WHO", description = "Keyboard play: human (default), easy, medium or hard.")
    private Seat x = Seat.HUMAN;

    @Option(names = "--o", paramLabel = "WHO", description = "The same, for O.")
    private Seat o = Seat.HUMAN;

    @Mixin
    private SeedOption seed;

    void refuseIfGiven() {
        GivenOptions.first(spec).ifPresent(option -> {
            throw new UserError(
                    option + " applies only to keyboard play, not to FILE; to go on from a file, use --resume FILE");
        });
    }

    Seat seatOf(Player player) {
        return player == Player.X ? x : o;
    }

    Random randomFor(int play) {
        return seed.forTurn(play);
    }

    Optional<Path> resumed() {
        return Optional.ofNullable(resumed);
    }

    /** The game to start from: a file, the size given, or the size typed. Empty if the player leaves first. */
    Optional<Script> opening(ReadingOptions readings, Terminal terminal) {
        if (resumed != null && (size != null || window != null)) {
            throw new UserError("-n and -k do not apply with --resume, whose file gives N and K");
        }
        if (resumed != null) {
            return Optional.of(Script.read(resumed, readings, terminal));
        }
        if (size == null && window != null) {
            throw new UserError("-k needs -n");
        }
        Optional<Rules> rules = size == null
                ? new HeaderPrompt(terminal).ask()
                : Optional.of(Rules.of(
                        Words.number(size, "-n", 1, Rules.MAX_SIZE),
                        window == null ? 0 : Words.number(window, "-k", 0, Integer.MAX_VALUE)));
        return rules.map(typed -> new Script(terminal.keyboard().lines().name(), readings.over(typed), List.of()));
    }
}

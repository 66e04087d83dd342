package lineardom.domination;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import lineardom.console.GivenOptions;
import lineardom.console.Seat;
import lineardom.console.SeedOption;
import lineardom.console.Terminal;
import lineardom.domination.keyboard.GameStart;
import lineardom.domination.keyboard.NewGameQuestions;
import lineardom.domination.keyboard.Seats;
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
    private String k;

    @Option(
            names = {"--load", "--resume"},
            paramLabel = "FILE",
            description = "Keyboard play: go on from this move file, with the computer in the seats that it had.")
    private Path resumed;

    @Option(
            names = "--x",
            paramLabel = "WHO",
            description = "Keyboard play: human (default), easy, medium, hard or expert.")
    private Seat x;

    @Option(names = "--o", paramLabel = "WHO", description = "The same, for O.")
    private Seat o;

    @Mixin
    private SeedOption seed;

    void refuseIfGiven() {
        GivenOptions.first(spec).ifPresent(option -> {
            throw new UserError(
                    option + " applies only to keyboard play, not to FILE; to go on from a file, use --resume FILE");
        });
    }

    SeedOption seed() {
        return seed;
    }

    /**
     * Returns the game to start from, which comes from a saved file, from {@code -n} and {@code -k}, or from the
     * player's answers to questions. It is empty if the player leaves before answering.
     */
    Optional<GameStart> opening(RuleSettingOptions ruleSettings, Terminal terminal, NewGameQuestions questions) {
        if (resumed != null && (size != null || k != null)) {
            throw new UserError("-n and -k do not apply with --resume, whose file gives N and K");
        }
        if (resumed != null) {
            LoadedMoveFile moveFile = LoadedMoveFile.read(resumed, ruleSettings, terminal);
            Optional<Path> file = Optional.of(resumed).filter(Files::isRegularFile);
            return Optional.of(new GameStart(
                    moveFile.name(),
                    moveFile.rules(),
                    moveFile.plays(),
                    file,
                    seatsOverriding(file.map(Seats::savedIn).orElse(Seats.PEOPLE))));
        }
        if (size == null && k != null) {
            throw new UserError("-k needs -n");
        }
        Function<Rules, GameStart> opening = rules -> new GameStart(
                terminal.keyboard().lines().name(),
                ruleSettings.appliedTo(rules),
                List.of(),
                Optional.empty(),
                seatsOverriding(Seats.PEOPLE));
        if (size != null) {
            return Optional.of(opening.apply(Rules.of(
                    Words.number(size, "-n", 1, Rules.MAX_SIZE),
                    k == null ? 0 : Words.number(k, "-k", 0, Integer.MAX_VALUE))));
        }
        Optional<GameStart> typed = questions.askForRules().map(opening);
        return x == null && o == null ? typed.flatMap(questions::askForTheRest) : typed;
    }

    private Seats seatsOverriding(Seats saved) {
        return new Seats(x == null ? saved.x() : x, o == null ? saved.o() : o);
    }
}

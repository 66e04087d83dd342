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

/** The command-line options that start a game at the keyboard: its size or its saved file, and who plays it. */
final class KeyboardOptions {
    @Spec
    private CommandSpec spec;

    @Option(names = "-n", paramLabel = "N", description = "The board size, for a game at the keyboard.")
    private String size;

    @Option(names = "-k", paramLabel = "K", description = "K for that game (default 0); it needs -n.")
    private String k;

    @Option(
            names = {"--load", "--resume"},
            paramLabel = "FILE",
            description = "Continue a saved game or a move file at the keyboard.")
    private Path resumed;

    @Option(names = "--x", paramLabel = "WHO", description = "Who plays X: human (default) or a computer level.")
    private Seat x;

    @Option(names = "--o", paramLabel = "WHO", description = "Who plays O. Levels: easy, medium, hard and expert.")
    private Seat o;

    @Mixin
    private SeedOption seed;

    /** Throws if any of these options was given. It is called when move files are named, where none applies. */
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
    Optional<GameStart> gameStart(RuleSettingOptions ruleSettings, Terminal terminal, NewGameQuestions questions) {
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
        Function<Rules, GameStart> newGame = rules -> new GameStart(
                terminal.keyboard().lines().name(),
                ruleSettings.appliedTo(rules),
                List.of(),
                Optional.empty(),
                seatsOverriding(Seats.PEOPLE));
        if (size != null) {
            return Optional.of(newGame.apply(Rules.of(
                    Words.number(size, "-n", 1, Rules.MAX_SIZE),
                    k == null ? 0 : Words.number(k, "-k", 0, Integer.MAX_VALUE))));
        }
        Optional<GameStart> typed = questions.askForRules().map(newGame);
        return x == null && o == null ? typed.flatMap(questions::askForTheRest) : typed;
    }

    private Seats seatsOverriding(Seats saved) {
        return new Seats(x == null ? saved.x() : x, o == null ? saved.o() : o);
    }
}

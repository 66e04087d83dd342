package lineardom;

import java.lang.reflect.Constructor;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import lineardom.console.ExitCode;
import lineardom.console.Terminal;
import lineardom.io.Echo;
import lineardom.io.FileNames;
import lineardom.io.TextFiles;
import lineardom.io.UserError;
import lineardom.io.Words;
import picocli.CommandLine;
import picocli.CommandLine.IFactory;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.TypeConversionException;

/** Sets picocli up so that every command has the same help, spelling of choices and one-line errors. */
final class Parser implements IFactory {
    private static final int LONGEST_MESSAGE = 200;

    private final Terminal terminal;

    Parser(Terminal terminal) {
        this.terminal = terminal;
    }

    CommandLine build() {
        CommandLine root = new CommandLine(new Launcher(terminal), this);
        // A file's name may begin with @.
        root.setExpandAtFiles(false);
        root.registerConverter(Path.class, name -> converted(() -> pathOf(name)));
        prepare(root, TextFiles.resource(Parser.class, "version.txt").strip());
        return root;
    }

    int execute(String... args) {
        // Commands format numbers, which must come out the same everywhere.
        Locale.setDefault(Locale.ROOT);
        try {
            ParseResult parsed = build().parseArgs(args);
            for (CommandLine command : parsed.asCommandLineList()) {
                if (command.isUsageHelpRequested() || command.isVersionHelpRequested()) {
                    return help(command);
                }
            }
            return call(parsed);
        } catch (ParameterException mistake) {
            String command = mistake.getCommandLine().getCommandSpec().qualifiedName();
            throw new UserError(
                    Echo.shortened(mistake.getMessage(), LONGEST_MESSAGE) + " (see " + command + " --help)");
        }
    }

    /** A command is given the terminal; a group of options needs nothing. */
    @Override
    public <K> K create(Class<K> type) throws Exception {
        if (!Callable.class.isAssignableFrom(type)) {
            return CommandLine.defaultFactory().create(type);
        }
        Constructor<K> constructor = type.getDeclaredConstructor(Terminal.class);
        constructor.setAccessible(true);
        return constructor.newInstance(terminal);
    }

    private static void prepare(CommandLine command, String version) {
        CommandSpec spec = command.getCommandSpec();
        spec.version(version)
                .mixinStandardHelpOptions(true)
                .usageMessage()
                .sortOptions(false)
                .abbreviateSynopsis(true);
        for (OptionSpec option : spec.options()) {
            if (option.type().isEnum()) {
                readAsWords(command, option.type());
            }
        }
        command.getSubcommands().values().forEach(subcommand -> prepare(subcommand, version));
    }

    /** Options spell a choice as files do: {@code rows-and-columns}, not {@code ROWS_AND_COLUMNS}. */
    private static <T> void readAsWords(CommandLine command, Class<T> type) {
        Enum<?>[] choices =
                Arrays.stream(type.getEnumConstants()).map(Enum.class::cast).toArray(Enum<?>[]::new);
        command.registerConverter(type, word -> converted(() -> type.cast(Words.choice(word, "it", choices))));
    }

    private static Path pathOf(String name) {
        if (name.isEmpty()) {
            throw new UserError("a file's name cannot be empty");
        }
        return FileNames.path(name);
    }

    private static <T> T converted(Supplier<T> conversion) {
        try {
            return conversion.get();
        } catch (UserError mistake) {
            throw new TypeConversionException(mistake.getMessage());
        }
    }

    private int help(CommandLine command) {
        String text = command.isUsageHelpRequested()
                ? command.getUsageMessage(CommandLine.Help.Ansi.OFF)
                : command.getCommandSpec().version()[0];
        text.lines().forEach(terminal.out()::line);
        return ExitCode.DONE;
    }

    /** An option typed before a subcommand counts as the subcommand's own, and is an error if it has no such option. */
    private static void handDown(ParseResult parsed) {
        CommandSpec subcommand = parsed.subcommand().commandSpec();
        for (ArgSpec given : parsed.matchedArgs()) {
            String name = given instanceof OptionSpec option ? option.longestName() : given.paramLabel();
            OptionSpec own = subcommand.findOption(name);
            if (own == null || parsed.subcommand().hasSubcommand()) {
                throw new ParameterException(
                        subcommand.commandLine(), name + " does not apply before " + subcommand.name());
            }
            if (!parsed.subcommand().hasMatchedOption(own)) {
                own.setValue(given.getValue());
            }
        }
    }

    private static int call(ParseResult parsed) {
        if (parsed.hasSubcommand()) {
            handDown(parsed);
            return call(parsed.subcommand());
        }
        try {
            return (Integer) ((Callable<?>) parsed.commandSpec().userObject()).call();
        } catch (RuntimeException unchecked) {
            throw unchecked;
        } catch (Exception failure) {
            throw new IllegalStateException(failure);
        }
    }
}

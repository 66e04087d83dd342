package lineardom;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.Constructor;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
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

/**
 * Parses the command line with picocli, and runs the command that it names. It gives every command the same
 * conventions: {@code --help} and {@code --version}, enum choices in lower case, and one-line errors. It is also the
 * factory with which picocli creates the commands, so that each is given the {@link Terminal}.
 */
final class CommandLineParser implements IFactory {
    private static final int LONGEST_MESSAGE = 200;

    private final Terminal terminal;

    CommandLineParser(Terminal terminal) {
        this.terminal = terminal;
    }

    /** Builds the parser. The root is either an object annotated as a command or a {@link CommandSpec}. */
    CommandLine build(Object root, Collection<Class<?>> subcommands) {
        CommandLine line = new CommandLine(root, this);
        subcommands.forEach(type -> line.addSubcommand(new CommandLine(type, this)));
        // A move file's name may begin with @, which picocli would otherwise take for a file of arguments.
        line.setExpandAtFiles(false);
        line.registerConverter(Path.class, name -> converted(() -> pathOf(name)));
        applySharedSettings(
                line, TextFiles.resource(CommandLineParser.class, "version.txt").strip());
        return line;
    }

    /** Runs the command that the arguments name, or prints its help, and returns the exit code. */
    int execute(CommandLine line, String... args) {
        // Numbers must be formatted in the same way whatever the user's locale is.
        Locale.setDefault(Locale.ROOT);
        // Help is collected and printed afterwards, so that it has the same encoding and line ends as other output.
        StringWriter help = new StringWriter();
        int exitCode = line.setOut(new PrintWriter(help))
                .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF))
                .setParameterExceptionHandler(
                        (mistake, unused) -> Failures.exitCodeAfter(asUserError(mistake), terminal))
                .setExecutionExceptionHandler((failure, command, parsed) -> Failures.exitCodeAfter(failure, terminal))
                .setExecutionStrategy(parsed -> Optional.ofNullable(CommandLine.executeHelpRequest(parsed))
                        .orElseGet(() -> {
                            passOptionsToSubcommand(parsed);
                            return new CommandLine.RunLast().execute(parsed);
                        }))
                .execute(args);
        help.toString().lines().forEach(terminal.out()::line);
        return exitCode;
    }

    /** Creates objects for picocli. A command's constructor takes the terminal, and any other takes no argument. */
    @Override
    public <K> K create(Class<K> type) throws Exception {
        if (!Callable.class.isAssignableFrom(type)) {
            return CommandLine.defaultFactory().create(type);
        }
        Constructor<K> constructor = type.getDeclaredConstructor(Terminal.class);
        constructor.setAccessible(true);
        return constructor.newInstance(terminal);
    }

    private static void applySharedSettings(CommandLine command, String version) {
        CommandSpec spec = command.getCommandSpec();
        spec.version(version)
                .mixinStandardHelpOptions(true)
                .usageMessage()
                .sortOptions(false)
                .abbreviateSynopsis(true);
        for (OptionSpec option : spec.options()) {
            Class<?> valueType = option.auxiliaryTypes()[0];
            if (valueType.isEnum()) {
                registerEnumConverter(command, valueType);
            }
        }
        command.getSubcommands().values().forEach(subcommand -> applySharedSettings(subcommand, version));
    }

    /** An option's choice is spelled as in a move file: {@code rows-and-columns}, not {@code ROWS_AND_COLUMNS}. */
    private static <T> void registerEnumConverter(CommandLine command, Class<T> type) {
        command.registerConverter(type, word -> converted(() -> type.cast(Words.choice(word, "it", choicesOf(type)))));
    }

    static Enum<?>[] choicesOf(Class<?> type) {
        return Arrays.stream(type.getEnumConstants()).map(Enum.class::cast).toArray(Enum<?>[]::new);
    }

    private static Path pathOf(String name) {
        if (name.isEmpty()) {
            throw new UserError("a file's name cannot be empty");
        }
        return FileNames.path(name);
    }

    /** Runs a conversion, and rethrows its error in the form that makes picocli name the option. */
    private static <T> T converted(Supplier<T> conversion) {
        try {
            return conversion.get();
        } catch (UserError mistake) {
            throw new TypeConversionException(mistake.getMessage());
        }
    }

    private static UserError asUserError(ParameterException mistake) {
        String command = mistake.getCommandLine().getCommandSpec().qualifiedName();
        return new UserError(Echo.shortened(mistake.getMessage(), LONGEST_MESSAGE) + " (see " + command + " --help)");
    }

    /** An option typed before a subcommand counts as the subcommand's own, and is an error if it has no such option. */
    private static void passOptionsToSubcommand(ParseResult parsed) {
        if (!parsed.hasSubcommand()) {
            return;
        }
        CommandSpec subcommand = parsed.subcommand().commandSpec();
        for (ArgSpec given : parsed.matchedArgs()) {
            String name = given instanceof OptionSpec option ? option.longestName() : given.paramLabel();
            OptionSpec own = subcommand.findOption(name);
            boolean isInnermostCommand = !parsed.subcommand().hasSubcommand();
            if (own == null || !isInnermostCommand) {
                throw new ParameterException(
                        subcommand.commandLine(), name + " does not apply before " + subcommand.name());
            }
            if (!parsed.subcommand().hasMatchedOption(own)) {
                own.setValue(given.getValue());
            }
        }
        passOptionsToSubcommand(parsed.subcommand());
    }
}

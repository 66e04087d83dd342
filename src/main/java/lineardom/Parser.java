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

/** Sets picocli up so that every command has the same help, spelling of choices and one-line errors. */
final class Parser implements IFactory {
    private static final int LONGEST_MESSAGE = 200;

    private final Terminal terminal;

    Parser(Terminal terminal) {
        this.terminal = terminal;
    }

    /** The root is an annotated command, or a bare specification. */
    CommandLine build(Object root, Collection<Class<?>> subcommands) {
        CommandLine line = new CommandLine(root, this);
        subcommands.forEach(type -> line.addSubcommand(new CommandLine(type, this)));
        // A file's name may begin with @.
        line.setExpandAtFiles(false);
        line.registerConverter(Path.class, name -> converted(() -> pathOf(name)));
        prepare(line, TextFiles.resource(Parser.class, "version.txt").strip());
        return line;
    }

    int execute(CommandLine line, String... args) {
        // Commands format numbers, which must come out the same everywhere.
        Locale.setDefault(Locale.ROOT);
        StringWriter help = new StringWriter();
        int exitCode = line.setOut(new PrintWriter(help))
                .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF))
                .setParameterExceptionHandler((mistake, unused) -> Failures.exitCodeAfter(inOneLine(mistake), terminal))
                .setExecutionExceptionHandler((failure, command, parsed) -> Failures.exitCodeAfter(failure, terminal))
                .setExecutionStrategy(parsed -> Optional.ofNullable(CommandLine.executeHelpRequest(parsed))
                        .orElseGet(() -> {
                            handDown(parsed);
                            return new CommandLine.RunLast().execute(parsed);
                        }))
                .execute(args);
        help.toString().lines().forEach(terminal.out()::line);
        return exitCode;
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
            if (option.auxiliaryTypes()[0].isEnum()) {
                readAsWords(command, option.auxiliaryTypes()[0]);
            }
        }
        command.getSubcommands().values().forEach(subcommand -> prepare(subcommand, version));
    }

    /** Options spell a choice as files do: {@code rows-and-columns}, not {@code ROWS_AND_COLUMNS}. */
    private static <T> void readAsWords(CommandLine command, Class<T> type) {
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

    private static <T> T converted(Supplier<T> conversion) {
        try {
            return conversion.get();
        } catch (UserError mistake) {
            throw new TypeConversionException(mistake.getMessage());
        }
    }

    private static UserError inOneLine(ParameterException mistake) {
        String command = mistake.getCommandLine().getCommandSpec().qualifiedName();
        return new UserError(Echo.shortened(mistake.getMessage(), LONGEST_MESSAGE) + " (see " + command + " --help)");
    }

    /** An option typed before a subcommand counts as the subcommand's own, and is an error if it has no such option. */
    private static void handDown(ParseResult parsed) {
        if (!parsed.hasSubcommand()) {
            return;
        }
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
        handDown(parsed.subcommand());
    }
}

package lineardom.console;

import java.util.Optional;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Finds out whether the user typed any of a group of options, so that a command can refuse those that do not apply. */
public final class GivenOptions {
    private GivenOptions() {}

    /** Returns the name of the group's first option that is on the command line. */
    public static Optional<String> first(CommandSpec group) {
        return group.options().stream()
                .filter(option -> !option.originalStringValues().isEmpty())
                .map(OptionSpec::longestName)
                .findFirst();
    }
}

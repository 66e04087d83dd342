package lineardom.console;

import java.util.Optional;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** For refusing a group of options where it does not apply. */
public final class GivenOptions {
    private GivenOptions() {}

    /** The name of the group's first option that is on the command line. */
    public static Optional<String> first(CommandSpec group) {
        return group.options().stream()
                .filter(option -> !option.originalStringValues().isEmpty())
                .map(OptionSpec::longestName)
                .findFirst();
    }
}

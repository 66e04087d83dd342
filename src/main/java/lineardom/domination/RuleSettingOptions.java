package lineardom.domination;

import java.util.ArrayList;
import java.util.List;
import lineardom.domination.rules.Rules;
import lineardom.domination.rules.Setting;
import lineardom.io.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Spec;

/**
 * Gives a command an option for each rule {@link Setting}, such as {@code --ban cells}. An option overrides the same
 * setting in a move file. The options are built in code, so that a new setting needs no change here.
 */
@Command
final class RuleSettingOptions {
    private final List<OptionSpec> options = new ArrayList<>();

    /** The options are hidden, because {@link RulesHelp} describes them once for all commands. */
    @Spec
    void addOptionsTo(CommandSpec command) {
        for (Setting setting : Setting.values()) {
            OptionSpec option = optionFor(setting).hidden(true).build();
            options.add(option);
            command.addOption(option);
        }
    }

    static OptionSpec.Builder optionFor(Setting setting) {
        return OptionSpec.builder("--" + Words.of(setting))
                .paramLabel("WORD")
                .description(setting.question().lines().toArray(String[]::new))
                .type(setting.choices().get(0).getDeclaringClass());
    }

    Rules appliedTo(Rules fromFile) {
        Rules rules = fromFile;
        for (OptionSpec option : options) {
            if (option.getValue() instanceof Enum<?> choice) {
                rules = rules.with(choice);
            }
        }
        return rules;
    }
}

package lineardom.domination;

import lineardom.domination.rules.Setting;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The page that {@code lineardom help rules} prints: the rules in brief, and the option for each {@link Setting}. */
@Command(
        header = "The rules of Linear Domination, and the settings that change them.",
        customSynopsis = "lineardom [COMMAND] --SETTING WORD ...",
        description = {
            "%nX and O take turns to draw a line on an N x N board, and X goes first. A play is sr sc er ec: the row"
                    + " and column of the start, and then of the end, counted from 1 at the top left. A player may also"
                    + " pass, with the word pass in place of the numbers."
                    + " A line takes the cells along it, even the opponent's. Whoever has more cells at the end"
                    + " wins.",
            "%nA line must join two different empty cells, and must not be parallel to a line that was drawn before"
                    + " (the angle test). It may not start or end in a row or column where one of the last K plays"
                    + " did. An invalid play costs the turn. The game ends when the board is full, after two plays in a"
                    + " row fail the angle test, after K+2 passes in a row (12 at most), or when the plays run out.",
            "%nCourses and programs differ on the points below. Every Linear Domination command takes these options. A"
                    + " move file can also give a setting after N and K, and an option overrides it.%n"
        },
        sortOptions = false,
        footer = {
            "%nExamples:",
            "  lineardom 1.txt --ban cells    as an option",
            "  5 2 ban=cells                  as the first line of a move file"
        })
public final class RulesHelp {
    /** The last line in the help of each command that takes the rule settings. */
    static final String POINTER = "%nFor the options that change the rules, see lineardom help rules.";

    private RulesHelp() {}

    /** Returns a command that is never run. It exists so that picocli lays this page out like every other. */
    public static CommandLine page() {
        CommandLine page = new CommandLine(new RulesHelp());
        for (Setting setting : Setting.values()) {
            page.getCommandSpec()
                    .addOption(RuleSettingOptions.optionFor(setting).build());
        }
        return page;
    }
}

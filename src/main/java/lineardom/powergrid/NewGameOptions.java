package lineardom.powergrid;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import lineardom.console.GivenOptions;
import lineardom.console.SeedOption;
import lineardom.powergrid.rules.RuleSet;
import lineardom.powergrid.setup.Atlas;
import lineardom.powergrid.setup.NewGame;
import lineardom.powergrid.setup.Roster;
import lineardom.powergrid.setup.RuleChanges;
import lineardom.powergrid.setup.SetupFiles;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that set up a new game, which playing and {@code simulate} share. */
final class NewGameOptions {
    @Spec
    private CommandSpec spec;

    @Option(
            names = "--rules",
            paramLabel = "WORD",
            description = "house or published (default: as in rules.txt, or house).")
    private RuleSet rules;

    @Option(names = "--map", paramLabel = "WORD", description = "usa (default) or germany.")
    private SetupFiles.BuiltInMap map;

    @Option(
            names = "--regions",
            paramLabel = "LIST",
            description = "The regions in play, such as south,southeast,midwest (default: at random).")
    private String regions;

    @Option(
            names = "--first-order",
            paramLabel = "WORD",
            description = "Round 1's player order: random (default) or seats.")
    private NewGame.FirstOrder firstOrder = NewGame.FirstOrder.RANDOM;

    @Option(names = "--deck", paramLabel = "LIST", description = "The order of the draws, such as 13,32,17,step3,42.")
    private String deck;

    @Option(names = "--setup", paramLabel = "DIR", description = "Read the set-up files that init writes from DIR.")
    private Path setup;

    @Mixin
    private SeedOption seed;

    static List<String> split(String commaList) {
        return commaList == null ? List.of() : List.of(commaList.split(",", -1));
    }

    /** Returns the name of the first of these options that was given, since none of them may go with a loaded game. */
    Optional<String> firstGiven() {
        return GivenOptions.first(spec);
    }

    SetupFiles files(Consumer<String> notes) {
        return new SetupFiles(Optional.ofNullable(setup), notes);
    }

    RuleSet rules(SetupFiles files) {
        return namedRules(files).orElse(RuleSet.HOUSE);
    }

    /** The option wins over the {@code based-on} line of {@code rules.txt}. */
    Optional<RuleSet> namedRules(SetupFiles files) {
        return Optional.ofNullable(rules).or(() -> RuleChanges.basedOn(files));
    }

    void choose(RuleSet chosen) {
        rules = chosen;
    }

    Optional<SetupFiles.BuiltInMap> map() {
        return Optional.ofNullable(map);
    }

    List<String> regions() {
        return split(regions);
    }

    long seed() {
        return seed.value();
    }

    NewGame settings(SetupFiles files, Roster roster) {
        return settings(files, roster, files.atlas(map()), regions());
    }

    NewGame settings(SetupFiles files, Roster roster, Atlas atlas, List<String> inPlay) {
        return new NewGame(files, rules(files), roster, atlas, inPlay, firstOrder, split(deck));
    }
}

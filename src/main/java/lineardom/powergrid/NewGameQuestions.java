package lineardom.powergrid;

import java.util.List;
import java.util.Optional;
import lineardom.console.Keyboard;
import lineardom.io.Words;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.RuleSet;
import lineardom.powergrid.setup.Atlas;
import lineardom.powergrid.setup.NewGame;
import lineardom.powergrid.setup.Roster;
import lineardom.powergrid.setup.SetupFiles;
import lineardom.powergrid.view.Text;

/** Asks at the keyboard for the settings of a new game that the options left out: players, level, rules and map. */
final class NewGameQuestions {
    private final Keyboard keyboard;
    private final NewGameOptions options;
    private final LevelOption level;
    private final SetupFiles files;

    NewGameQuestions(Keyboard keyboard, NewGameOptions options, LevelOption level, SetupFiles files) {
        this.level = level;
        this.keyboard = keyboard;
        this.options = options;
        this.files = files;
    }

    /** Asks the questions and returns the settings, or empty if the input ends first. */
    Optional<NewGame> ask() {
        return askForPlayers()
                .flatMap(this::askForLevel)
                .filter(roster -> askForRules())
                .flatMap(roster -> askForMap()
                        .flatMap(atlas -> askForRegions(atlas, roster)
                                .map(regions -> options.settings(files, roster, atlas, regions))));
    }

    private Optional<Roster> askForPlayers() {
        Optional<List<String>> people = keyboard.ask("Names of the people playing, with commas between: ", answer -> {
            List<String> names = answer.isEmpty() ? List.of() : NewGameOptions.split(answer);
            files.roster().seating(names, 0);
            return names;
        });
        return people.flatMap(names -> {
            int fewest = Math.max(0, RuleSet.FEWEST_PLAYERS - names.size());
            int most = RuleSet.MOST_PLAYERS - names.size();
            return keyboard.ask(
                    "Computer players, " + fewest + " to " + most + " (Enter for " + fewest + "): ",
                    answer -> files.roster()
                            .seating(
                                    names,
                                    answer.isEmpty() ? fewest : Words.number(answer, "the number", fewest, most)));
        });
    }

    private Optional<Roster> askForLevel(Roster roster) {
        boolean asks = keyboard.isInteractive()
                && !level.isGiven()
                && roster.seats().stream().anyMatch(seat -> seat.kind() == Player.Kind.COMPUTER);
        return asks
                ? keyboard.chooseLevel().map(chosen -> roster.at(List.of(chosen)))
                : Optional.of(level.applyTo(roster));
    }

    /** Asks which rules to use, and returns false if the user is leaving. */
    private boolean askForRules() {
        if (keyboard.isInteractive() && options.namedRules(files).isEmpty()) {
            keyboard.choose(
                            "Rules",
                            1,
                            "House: build only next to your own cities; plants run by themselves",
                            "Published")
                    .ifPresent(choice -> options.choose(RuleSet.values()[choice - 1]));
        }
        return !keyboard.isLeaving();
    }

    private Optional<Atlas> askForMap() {
        if (options.map().isPresent() || files.hasOwnMap()) {
            return Optional.of(files.atlas(options.map()));
        }
        return keyboard.choose("Map", 1, "USA", "Germany")
                .map(choice -> files.atlas(Optional.of(SetupFiles.BuiltInMap.values()[choice - 1])));
    }

    private Optional<List<String>> askForRegions(Atlas atlas, Roster roster) {
        int count = atlas.regionsInPlay(
                options.rules(files).limitsFor(roster.seats().size()));
        if (!options.regions().isEmpty() || count == atlas.regions().size()) {
            return Optional.of(options.regions());
        }
        String known = Text.wrapped("Regions: " + String.join(", ", atlas.regions()));
        return keyboard.ask(
                known + "\n" + count + " that adjoin, with commas between (Enter for random): ",
                answer -> answer.isEmpty()
                        ? List.of()
                        : atlas.part(NewGameOptions.split(answer), count).regions());
    }
}

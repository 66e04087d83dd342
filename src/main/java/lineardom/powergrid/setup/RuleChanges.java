package lineardom.powergrid.setup;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import lineardom.io.UserError;
import lineardom.io.Words;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.RuleSet;

/**
 * Reads {@code rules.txt}, in which a user can choose a rule set and change three of its limits: the cities that end
 * the game ({@code end 10}), the cities that begin Step 2, its second stage ({@code step2 5}), and the plants that a
 * player may own ({@code plants 4}). A save records the changed limits in the same words.
 */
public final class RuleChanges {
    private static final String BASED_ON = "based-on";
    private static final String END = "end";
    private static final String STEP_2 = "step2";
    private static final String PLANTS = "plants";

    /** These keywords appear in a save too. */
    static final List<String> FIGURE_KEYWORDS = List.of(END, STEP_2, PLANTS);

    static final List<String> KEYWORDS = List.of(BASED_ON, END, STEP_2, PLANTS);

    private static final int PLAYER_COUNTS = RuleSet.MOST_PLAYERS - RuleSet.FEWEST_PLAYERS + 1;

    /** Choosing fuel and powering try every subset of a player's plants, so each further plant doubles the work. */
    private static final int MOST_PLANTS = 6;

    private final Optional<RuleSet> basedOn;

    // Each of these has a figure for each number of players, or is empty if the file leaves it unchanged.
    private final List<Integer> end;
    private final List<Integer> step2;
    private final List<Integer> plants;

    RuleChanges(StatementFile file) {
        basedOn = file.optional(
                BASED_ON, statement -> Words.choice(statement.words("RULES").get(0), BASED_ON, RuleSet.values()));
        end = figures(file, END, Atlas.MOST_CITIES);
        step2 = figures(file, STEP_2, Atlas.MOST_CITIES);
        plants = figures(file, PLANTS, MOST_PLANTS);
    }

    /** The rule set that the folder's {@code rules.txt} names, if it names one. */
    public static Optional<RuleSet> basedOn(SetupFiles files) {
        return files.ruleChanges().basedOn;
    }

    /** Returns a warning if the map has fewer cities than a player needs to end the game. */
    public static Optional<String> noteIfEndIsOutOfReach(GameMap map) {
        int cities = map.cities().size();
        int needed = map.limits().endCities();
        return cities >= needed
                ? Optional.empty()
                : Optional.of("the map in play has " + Words.count(cities, "city", "cities")
                        + ", too few to reach the end at " + needed + "; set a lower end in " + SetupFiles.RULES);
    }

    /** Returns a line for the save for each of the game's limits that differs from its rule set's. */
    static List<String> statementsFor(GameMap map) {
        RuleSet.Limits usual = map.rules().limitsFor(map.seats().size());
        List<String> lines = new ArrayList<>();
        if (map.limits().endCities() != usual.endCities()) {
            lines.add(END + " " + map.limits().endCities());
        }
        if (map.limits().step2Cities() != usual.step2Cities()) {
            lines.add(STEP_2 + " " + map.limits().step2Cities());
        }
        if (map.limits().ownedPlants() != usual.ownedPlants()) {
            lines.add(PLANTS + " " + map.limits().ownedPlants());
        }
        return lines;
    }

    /** Returns the rule set's limits for this number of players, with the file's changes applied. */
    RuleSet.Limits limitsFor(RuleSet rules, int players) {
        RuleSet.Limits usual = rules.limitsFor(players);
        int column = players - RuleSet.FEWEST_PLAYERS;
        return new RuleSet.Limits(
                usual.regions(),
                usual.removedPlants(),
                plants.isEmpty() ? usual.ownedPlants() : plants.get(column),
                step2.isEmpty() ? usual.step2Cities() : step2.get(column),
                end.isEmpty() ? usual.endCities() : end.get(column));
    }

    private static List<Integer> figures(StatementFile file, String keyword, int most) {
        return file.optional(keyword, statement -> {
                    List<Integer> given = statement.words().stream()
                            .map(word -> Words.number(word, keyword, 1, most))
                            .toList();
                    if (given.size() != 1 && given.size() != PLAYER_COUNTS) {
                        throw new UserError(
                                keyword + " takes one figure, or five for 2 to 6 players, not " + given.size());
                    }
                    return given.size() == 1 ? Collections.nCopies(PLAYER_COUNTS, given.get(0)) : given;
                })
                .orElse(List.of());
    }
}

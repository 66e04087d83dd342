package lineardom.domination.grading.verdict;

import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import lineardom.domination.grading.expected.TestCase;
import lineardom.domination.grading.parse.PrintedGame;
import lineardom.domination.rules.Rules;
import lineardom.domination.rules.Setting;
import lineardom.io.Echo;
import lineardom.io.UserError;
import lineardom.io.Words;

/**
 * The departures from the course's rules that the grader allows with {@code --accept}. The assignment can be
 * interpreted in several ways, and a student who chose another valid way should be able to pass.
 *
 * @param anyRounding whether a program may take either cell where a line passes exactly halfway between two
 * @param choices the other values of rule settings that a program may follow, such as {@code ban=cells}
 */
public record Acceptance(boolean anyRounding, List<Enum<?>> choices) {
    public static final Acceptance NONE = new Acceptance(false, List.of());

    /** This is {@code --accept open}, which allows everything that the assignment's wording leaves open. */
    public static final Acceptance OPEN = new Acceptance(
            true,
            List.of(Rules.Order.ANGLE_LAST, Rules.EndOn.INVALID, Rules.EndOn.EACH_ANGLE, Rules.EndOn.EACH_INVALID));

    /** Reads one value of the option: {@code ties}, {@code open} or {@code SETTING=WORD[,WORD]}. */
    public static Acceptance parse(String value) {
        String[] parts = value.strip().split("=", 2);
        if (parts.length == 1 && "open".equalsIgnoreCase(parts[0])) {
            return OPEN;
        } else if (parts.length == 1 && "ties".equalsIgnoreCase(parts[0])) {
            return new Acceptance(true, List.of());
        } else if (parts.length == 1) {
            throw new UserError(
                    "--accept must be open, ties or a setting such as ban=cells, not " + Echo.quoted(value));
        }
        Setting setting = Words.choice(parts[0].strip(), "the setting of --accept", Setting.values());
        Enum<?>[] known = setting.choices().toArray(new Enum<?>[0]);
        return new Acceptance(
                false,
                Stream.of(parts[1].split(",", -1))
                        .<Enum<?>>map(word -> Words.choice(word.strip(), "--accept " + Words.of(setting), known))
                        .toList());
    }

    public Acceptance and(Acceptance other) {
        return new Acceptance(
                anyRounding || other.anyRounding,
                Stream.concat(choices.stream(), other.choices.stream())
                        .distinct()
                        .toList());
    }

    /**
     * Returns, for each move file with a wrong output, the same file under the accepted rules that fit best. Other
     * settings are taken only if the outputs of all {@code finished} games (those that ended normally) follow them,
     * while rounding is accepted file by file.
     */
    Map<TestCase, TestCase> gamesFor(Map<TestCase, PrintedGame> outputs, List<TestCase> finished) {
        List<TestCase> wrong = outputs.keySet().stream()
                .filter(test -> outputs.get(test).size() == test.size()
                        && !outputs.get(test).shows(test))
                .toList();
        if (wrong.isEmpty() || equals(NONE)) {
            return Map.of();
        }
        // A different rule for ending the game must not excuse a crash or a timeout.
        BiFunction<TestCase, List<Enum<?>>, TestCase> game = (test, combination) -> gameOf(
                test,
                combination.stream()
                        .filter(choice -> finished.contains(test) || Setting.of(choice) != Setting.END_ON)
                        .toList(),
                outputs.get(test));
        BiPredicate<TestCase, List<Enum<?>>> follows =
                (test, combination) -> outputs.get(test).shows(game.apply(test, combination));
        // The wrong outputs are checked first only to save time, since they rule most combinations out.
        List<TestCase> mustFollow = finished.stream()
                .sorted(Comparator.comparing(test -> !wrong.contains(test)))
                .toList();
        List<Enum<?>> best = List.of();
        long mostExplained = -1;
        for (List<Enum<?>> combination : combinations()) {
            if (mustFollow.stream().allMatch(test -> follows.test(test, combination))) {
                long unfinishedExplained = wrong.stream()
                        .filter(test -> !finished.contains(test) && follows.test(test, combination))
                        .count();
                best = unfinishedExplained > mostExplained ? combination : best;
                mostExplained = Math.max(mostExplained, unfinishedExplained);
            }
        }
        List<Enum<?>> changes = best;
        return wrong.stream().collect(toMap(test -> test, test -> game.apply(test, changes)));
    }

    private TestCase gameOf(TestCase test, List<Enum<?>> changes, PrintedGame printedGame) {
        Rules rules = test.rules();
        for (Enum<?> choice : changes) {
            rules = rules.with(choice);
        }
        return new TestCase(
                test.name(),
                rules,
                test.plays(),
                anyRounding ? RoundingSearch.halvesRoundedOtherwise(rules, test.plays(), printedGame) : Set.of());
    }

    /** Returns every way to take at most one choice for each setting, with the fewest changes first. */
    private List<List<Enum<?>>> combinations() {
        List<List<Enum<?>>> combinations = new ArrayList<>(List.of(List.of()));
        for (Enum<?> choice : choices) {
            for (List<Enum<?>> combination : List.copyOf(combinations)) {
                if (combination.stream().noneMatch(other -> Setting.of(other) == Setting.of(choice))) {
                    combinations.add(Stream.concat(combination.stream(), Stream.<Enum<?>>of(choice))
                            .toList());
                }
            }
        }
        combinations.sort(Comparator.comparing(List::size));
        return combinations;
    }
}

package lineardom.powergrid.view;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lineardom.io.Echo;
import lineardom.io.TextFiles;
import lineardom.io.UserError;
import lineardom.io.Words;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.RuleSet;
import lineardom.powergrid.rules.phase.Question;
import lineardom.powergrid.rules.phase.Referee;

/** Looks up the text for {@code help} and {@code rules} in {@code help.txt}, and fills in this game's rules. */
public final class Help {
    private static final int MOST_PAID_FOR = 20;
    private static final int INCOMES_A_ROW = 11;

    private final Map<String, String> topics = new LinkedHashMap<>();

    /**
     * In {@code help.txt}, a line that starts with {@code =} begins a topic and lists the words that find it. A line
     * that starts with a rule set's name is shown only under those rules.
     */
    public Help(GameMap map) {
        String rules = Words.of(map.rules());
        String text = TextFiles.resource(Help.class, "help.txt")
                .replaceAll("(?m)^" + rules + ": ", "")
                .replaceAll("(?m)^(house|published): .*\n", "")
                .replace("{rules}", rules)
                .replace("{owned}", "" + map.limits().ownedPlants())
                .replace("{step2}", "" + map.limits().step2Cities())
                .replace("{end}", "" + map.limits().endCities());
        Stream.of(text.split("(?m)^= "))
                .skip(1)
                .map(topic -> topic.split("\n", 2))
                .forEach(topic -> Stream.of(topic[0].split(" ")).forEach(word -> topics.put(word, topic[1].strip())));
    }

    public List<String> words() {
        return List.copyOf(topics.keySet());
    }

    /**
     * A phrase such as "future market" is looked up by the first of its words that has help, and a plural by its
     * singular. If none has any, that is a {@link UserError}.
     */
    public String about(String phrase) {
        return Stream.of(phrase.toLowerCase(Locale.ROOT).split("\\h+"))
                .flatMap(word -> Stream.of(word, word.replaceFirst("s$", "")))
                .filter(topics::containsKey)
                .map(topics::get)
                .findFirst()
                .orElseThrow(() -> new UserError(
                        "there is no help on " + Echo.quoted(phrase) + "; help terms lists what there is"));
    }

    /** The help for the current phase, followed by the commands that work at any time. */
    public String on(Referee game) {
        if (game.isOver()) {
            return about("help");
        }
        Question.Kind kind = game.phase().question().kind();
        return about(kind == Question.Kind.POWER ? "auto" : Words.of(kind)) + "\n\n" + about("help");
    }

    public static String income() {
        StringBuilder text = new StringBuilder("Income each round, by the cities powered");
        for (int from = 0; from <= MOST_PAID_FOR; from += INCOMES_A_ROW) {
            int[] cities = IntStream.rangeClosed(from, MOST_PAID_FOR)
                    .limit(INCOMES_A_ROW)
                    .toArray();
            text.append("\n  cities").append(row(IntStream.of(cities)));
            text.append("\n  income").append(row(IntStream.of(cities).map(RuleSet::income)));
        }
        return text.toString();
    }

    private static String row(IntStream numbers) {
        return numbers.mapToObj("%5d"::formatted).collect(joining());
    }
}

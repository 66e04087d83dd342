package lineardom.powergrid.setup;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import lineardom.io.Echo;
import lineardom.io.UserError;
import lineardom.io.Words;
import lineardom.powergrid.rules.City;
import lineardom.powergrid.rules.Dice;
import lineardom.powergrid.rules.Links;
import lineardom.powergrid.rules.RuleSet;

/**
 * A map as {@code cities.txt} describes it, in lines such as {@code city Essen, west} and {@code link Essen, Duisburg,
 * 0}. Each city is in a region, and a game is played on a few adjoining regions. This class reads and checks the file,
 * and cuts out the part of the map that a game uses.
 */
public final class Atlas {
    static final List<String> KEYWORDS = List.of("city", "link");
    static final int MOST_CITIES = 500;
    private static final int DEAREST_LINK = 1000;
    private static final int LARGEST_COORDINATE = 100_000;

    private final List<CityLine> cityLines;
    private final Links links;
    /** Each region, in the file's order, with the regions that it has links to. */
    private final Map<String, Set<String>> neighbours = new LinkedHashMap<>();
    /** Caches the part of the map for each set of regions, since a simulation asks for the same few many times. */
    private final Map<Set<String>, Atlas> parts = new ConcurrentHashMap<>();

    private record CityLine(String name, String region, Optional<City.Place> place, int line) {}

    private Atlas(List<CityLine> cityLines, Links links) {
        this.cityLines = cityLines;
        this.links = links;
        for (int city = 0; city < cityLines.size(); city++) {
            Set<String> linked =
                    neighbours.computeIfAbsent(cityLines.get(city).region(), region -> new LinkedHashSet<>());
            for (int other = 0; other < cityLines.size(); other++) {
                if (links.cost(city, other) != Links.NONE) {
                    linked.add(cityLines.get(other).region());
                }
            }
        }
    }

    static Atlas read(StatementFile file) {
        List<CityLine> cityLines = new ArrayList<>();
        Map<String, Integer> indexes = new HashMap<>();
        Map<String, String> regions = new HashMap<>();
        file.each(
                statement -> {
                    List<String> fields = statement.fields(
                            statement.fields().size() > 2 ? "NAME, REGION, EAST, SOUTH" : "NAME, REGION");
                    String name = Names.checked(fields.get(0), "a city's");
                    String region = Names.checked(fields.get(1), "a region's");
                    Optional<City.Place> place = placeIn(fields);
                    Integer earlier = indexes.putIfAbsent(Names.keyOf(name), cityLines.size());
                    if (earlier != null) {
                        String other = cityLines.get(earlier).name();
                        throw new UserError(
                                other.equals(name)
                                        ? "the city " + name + " is repeated"
                                        : "the cities " + other + " and " + name
                                                + " cannot be told apart: case, accents and punctuation do not count");
                    }
                    cityLines.add(new CityLine(
                            name,
                            regions.computeIfAbsent(Names.keyOf(region), key -> region),
                            place,
                            statement.line()));
                },
                "city");
        if (cityLines.isEmpty()) {
            throw file.stopAtEnd(new MissingEntry("there are no cities", "city"));
        }
        if (cityLines.size() > MOST_CITIES) {
            throw file.stopAt(
                    cityLines.get(MOST_CITIES).line(), new UserError("more cities than the limit of " + MOST_CITIES));
        }
        Links links = new Links(cityLines.size());
        file.each(statement -> link(statement.fields("CITY, CITY, COST"), indexes, links), "link");
        reportCutOffParts(file, cityLines, links);
        return new Atlas(cityLines, links);
    }

    public List<String> regions() {
        return List.copyOf(neighbours.keySet());
    }

    /** How many regions are in play: what the rules ask for, or all of a smaller map's. */
    public int regionsInPlay(RuleSet.Limits limits) {
        return Math.min(limits.regions(), neighbours.size());
    }

    /** The part of the map in the named regions. There must be {@code count} of them, and they must adjoin. */
    public Atlas part(List<String> typed, int count) {
        Set<String> chosen = new HashSet<>();
        for (String name : typed) {
            String region = regions().stream()
                    .filter(known -> Names.keyOf(known).equals(Names.keyOf(name)))
                    .findFirst()
                    .orElseThrow(() -> new UserError(Echo.quoted(Words.trim(name)) + " is not a region; the map has "
                            + Echo.shortened(String.join(", ", regions()), 100)));
            if (!chosen.add(region)) {
                throw new UserError("the region " + region + " is repeated");
            }
        }
        if (chosen.size() != count) {
            throw new UserError(
                    "this many players use " + Words.count(count, "region", "regions") + ", not " + chosen.size());
        }
        Atlas part = within(chosen);
        if (part.links.firstCutOff().isPresent()) {
            throw new UserError("the regions must adjoin, and " + String.join(", ", part.regions()) + " do not");
        }
        return part;
    }

    /** Picks adjoining regions at random. It takes more than {@code count} only if their cities do not yet connect. */
    Atlas randomPart(int count, Dice dice) {
        Set<String> chosen = new HashSet<>();
        Set<String> adjoining = new LinkedHashSet<>();
        List<String> choices = regions();
        while (true) {
            String region = choices.get(dice.roll(choices.size()));
            chosen.add(region);
            if (chosen.size() >= count) {
                Atlas part = within(chosen);
                if (part.links.firstCutOff().isEmpty()) {
                    return part;
                }
            }
            adjoining.addAll(neighbours.get(region));
            adjoining.removeAll(chosen);
            choices = List.copyOf(adjoining);
        }
    }

    /** Creates the cities for a new game, with no houses. */
    List<City> cities() {
        return IntStream.range(0, cityLines.size())
                .mapToObj(index -> new City(
                        index,
                        cityLines.get(index).name(),
                        cityLines.get(index).region(),
                        cityLines.get(index).place()))
                .toList();
    }

    Links links() {
        return links;
    }

    private Atlas within(Set<String> regions) {
        return parts.computeIfAbsent(Set.copyOf(regions), key -> {
            int[] kept = IntStream.range(0, cityLines.size())
                    .filter(index -> key.contains(cityLines.get(index).region()))
                    .toArray();
            return new Atlas(Arrays.stream(kept).mapToObj(cityLines::get).toList(), links.among(kept));
        });
    }

    /** The largest connected part is taken to be the map, and each other part is reported at its first city. */
    private static void reportCutOffParts(StatementFile file, List<CityLine> cityLines, Links links) {
        List<List<Integer>> components = new ArrayList<>();
        Set<Integer> reached = new HashSet<>();
        for (int first = 0; first < cityLines.size(); first++) {
            if (reached.add(first)) {
                components.add(componentOf(first, cityLines.size(), links, reached));
            }
        }
        List<Integer> largest = Collections.max(components, Comparator.comparingInt(List::size));
        components.remove(largest);
        for (List<Integer> component : components) {
            CityLine cutOff = cityLines.get(component.get(0));
            String cause = "the map is disconnected: no links lead from " + cutOff.name() + " to "
                    + cityLines.get(largest.get(0)).name();
            file.reportAt(cutOff.line(), new MissingEntry(cause, "link"));
        }
    }

    /** A breadth-first search, which adds the cities that it finds to those reached. */
    private static List<Integer> componentOf(int first, int cities, Links links, Set<Integer> reached) {
        List<Integer> component = new ArrayList<>(List.of(first));
        for (int i = 0; i < component.size(); i++) {
            for (int other = 0; other < cities; other++) {
                if (links.cost(component.get(i), other) != Links.NONE && reached.add(other)) {
                    component.add(other);
                }
            }
        }
        return component;
    }

    private static Optional<City.Place> placeIn(List<String> fields) {
        ToIntFunction<String> distance =
                word -> Words.number(word, "a city's place", -LARGEST_COORDINATE, LARGEST_COORDINATE);
        return fields.size() == 2
                ? Optional.empty()
                : Optional.of(new City.Place(distance.applyAsInt(fields.get(2)), distance.applyAsInt(fields.get(3))));
    }

    private static void link(List<String> fields, Map<String, Integer> indexes, Links links) {
        int cost = Words.number(fields.get(2), "a link's cost", 0, DEAREST_LINK);
        int one = indexOf(fields.get(0), indexes);
        int other = indexOf(fields.get(1), indexes);
        if (one == other) {
            throw new UserError("a link joins two different cities");
        }
        if (links.cost(one, other) != Links.NONE) {
            throw new UserError("the link between " + Echo.quoted(fields.get(0)) + " and " + Echo.quoted(fields.get(1))
                    + " is repeated");
        }
        links.link(one, other, cost);
    }

    private static int indexOf(String name, Map<String, Integer> indexes) {
        Integer index = indexes.get(Names.keyOf(name));
        if (index == null) {
            throw new MissingEntry(
                    "unknown city " + Echo.quoted(name) + "; a link joins two cities that have city lines",
                    "city",
                    name);
        }
        return index;
    }
}
